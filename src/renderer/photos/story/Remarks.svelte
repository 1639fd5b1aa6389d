<!-- @component The files that were skipped, or that are repeats. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';

  const { intake } = useEditor().album;
</script>

{#if intake.remarks.length > 0}
  <div class="remarks" role="alert">
    <span><TriangleAlert size={16} aria-hidden="true" /></span>
    <ul class="grow">
      {#each intake.remarks as line, at (at)}<li>{line}</li>{/each}
    </ul>
    <span><Button icon={X} label="Dismiss" onclick={() => (intake.remarks = [])} /></span>
  </div>
{/if}

<style>
  .remarks {
    display: flex;
    align-items: start;
    gap: 10px;
    max-height: 132px;
    padding: 5px 6px 5px 14px;
    overflow-y: auto;
    border-radius: var(--radius-large);
    background: var(--caution-soft);
    text-align: start;
  }
  span {
    position: sticky;
    top: 0;
    display: grid;
    align-items: center;
    height: 30px;
  }
  ul {
    display: grid;
    gap: 4px;
    padding: 6px 0;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
