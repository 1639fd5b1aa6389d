<!-- @component A frame's takes in a row, and side by side in a dialog. -->
<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import type { Frame } from '../../../shared/document/frame';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FramePicture from '../../ui/FramePicture.svelte';
  import Tile from '../../ui/Tile.svelte';
  import Tiles from '../../ui/Tiles.svelte';

  interface Props {
    takes: { number: number; frame: Frame; isChosen: boolean; choose: () => void }[];
  }
  const { takes }: Props = $props();
  const { store } = useEditor();
  let isComparing = $state(false);
</script>

{#snippet tiles(captioned: boolean)}
  {#each takes as { number, frame, isChosen, choose } (number)}
    <Tile
      label="Take {number}"
      chosen={isChosen}
      {captioned}
      onclick={() => isChosen || choose()}
      {@attach (tile) => void (isChosen && tile.scrollIntoView({ block: 'nearest', inline: 'nearest' }))}
    >
      <FramePicture {frame} />
    </Tile>
  {/each}
{/snippet}

<div class="row grow" role="group" aria-label="Takes">
  {#if takes.length > 0}<span class="muted">Takes</span>{/if}
  <div class="takes" style:--tile-ratio={store.aspectRatio}>{@render tiles(false)}</div>
  {#if takes.length > 1}
    <Button icon={Columns} label="Compare takes" onclick={() => (isComparing = true)} />
  {/if}
</div>
{#if isComparing}
  <Dialog title="Compare takes" width={1100} onclose={() => (isComparing = false)}>
    <Tiles columns={store.aspectRatio > 1 && takes.length < 5 ? 2 : 3} ratio={store.aspectRatio}>
      {@render tiles(true)}
    </Tiles>
  </Dialog>
{/if}

<style>
  .takes {
    display: grid;
    grid-auto-columns: calc(48px * var(--tile-ratio));
    grid-auto-flow: column;
    gap: 8px;
    padding: 4px;
    overflow: auto hidden;
    scroll-padding: 4px;
  }
</style>
