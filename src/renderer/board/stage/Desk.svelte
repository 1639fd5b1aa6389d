<!-- @component The middle of the board: the current frame with its buttons, takes and tools. -->
<script lang="ts">
  import { shownPainting, type Frame } from '../../../shared/document/frame';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import InkChoice from '../../ui/InkChoice.svelte';
  import { useBoard } from '../board.svelte';
  import PaintBar from '../painted/PaintBar.svelte';
  import FrameBar from './FrameBar.svelte';
  import Stage from './Stage.svelte';
  import Takes from './Takes.svelte';
  import Toolbar from './Toolbar.svelte';

  const { frame }: { frame: Frame } = $props();
  const { store } = useEditor();
  const board = useBoard();
</script>

<div class="desk" style:--ratio={store.aspectRatio}>
  <FrameBar {frame} />
  <div class="easel"><Stage {frame} /></div>
  <div class="foot row">
    {#if board.tool === 'select' && shownPainting(frame)}
      <PaintBar {frame} />
    {:else if board.tool === 'select'}
      <Takes {frame} />
    {:else if board.tool === 'camera'}
      <p class="muted grow">Drag or use the arrow keys to pan. Scroll, or press + and −, to zoom.</p>
    {:else}
      <div class="row grow">
        <InkChoice bind:ink={board.ink} widest={0.04} />
        <Button
          kind="quiet"
          disabled={!frame.strokes.length}
          onclick={() => board.changeFrame({ strokes: [] })}
        >
          Clear
        </Button>
      </div>
    {/if}
    <Toolbar />
  </div>
</div>

<style>
  .desk {
    /* All the height that the bar above and the takes below leave. */
    --stage-width: min(100cqw, (100cqh - 122px) * var(--ratio));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    gap: 12px;
    margin: 12px 24px 4px;
    container-type: size;
  }
  .desk > :global(*) {
    width: max(var(--stage-width), min(100cqw, 620px));
  }
  .desk > .easel {
    width: var(--stage-width);
  }
  .foot {
    height: 66px;
    gap: 12px;
  }
</style>
