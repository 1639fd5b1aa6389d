<!-- @component Lists what the frame's text names that nothing shows. -->
<script lang="ts">
  import ImageOff from '@lucide/svelte/icons/image-off';
  import type { Frame } from '../../../shared/document/frame';
  import { missingArt, type MissingArt } from '../../../shared/edits/missing-art';
  import { useEditor } from '../../state/editor.svelte';
  import { fileDrop } from '../../ui/file-drop';
  import { supplyFile } from './supply';
  import SupplyDialog from './SupplyDialog.svelte';

  const { frame }: { frame: Frame } = $props();
  const editor = useEditor();
  const missing = $derived(missingArt(frame, editor.store.characters));
  let asked = $state.raw<MissingArt | null>(null);
</script>

{#if missing.length > 0}
  <div class="row" role="group" aria-label="No picture for">
    <ImageOff size={14} aria-hidden="true" />
    No picture for
    {#each missing as one (one.character?.id ?? one.noun)}
      <button
        title="Pick, draw or drop a picture"
        onclick={() => (asked = one)}
        {@attach fileDrop(([file]) => supplyFile(editor, one, file))}
      >
        {one.noun}
      </button>
    {/each}
  </div>
{/if}
{#if asked}<SupplyDialog missing={asked} onclose={() => (asked = null)} />{/if}

<style>
  div {
    flex-wrap: wrap;
    padding: 8px 16px;
    border-top: 1px solid var(--line);
    background: var(--caution-soft);
    font-size: 12px;
  }
  button {
    height: 24px;
    padding: 0 9px;
    border: 1px solid var(--line-strong);
    border-radius: 12px;
    background: var(--raised);
    font-weight: 600;
  }
</style>
