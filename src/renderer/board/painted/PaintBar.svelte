<!-- @component Under a painted frame: the choice of regions or a brush. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Frame } from '../../../shared/document/frame';
  import { paintedTakes, showingTake } from '../../../shared/teaching/edits';
  import { counted } from '../../../shared/words';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { useBoard } from '../board.svelte';
  import TakeTiles from '../stage/TakeTiles.svelte';
  import { MODES } from './brushes.svelte';

  type Mode = (typeof MODES)[number];
  const HINTS: Record<Mode, string> = {
    regions: 'Drag a character, or its corners.',
    redo: 'Brush over what should be redone.',
    pin: 'Brush over what should stay.',
  };

  const { frame }: { frame: Frame } = $props();
  const { painter } = useEditor();
  const board = useBoard();
  const { brushes } = board;
  const marked = $derived(brushes.mode === 'redo' ? brushes.markedIn(frame.id).length : 0);
  const takes = $derived(frame.painting ? paintedTakes(frame.painting) : []);

  async function take(mode: Mode): Promise<void> {
    brushes.mode = mode;
    await tick();
    document.getElementById('brush')?.focus();
  }
</script>

<div class="bar row grow">
  <div class="modes">
    <Segments label="Painting tools" value={brushes.mode} options={MODES} onchange={take} />
  </div>
  {#if frame.locked}
    <p class="muted">Unlock the frame to change it.</p>
  {:else if marked > 0}
    <Button kind="primary" onclick={() => (brushes.redo(frame.id, painter), take('redo'))}>
      Redo {counted(marked, 'cell')}
    </Button>
  {:else if brushes.mode === 'regions' && takes.length > 1}
    <TakeTiles
      takes={takes.map((each) => ({
        number: each.take + 1,
        frame: showingTake(frame, each),
        isChosen: each.take === frame.painting?.take,
        choose: () => board.changeFrame(showingTake(frame, each)),
      }))}
    />
  {:else}
    <p class="muted">{HINTS[brushes.mode]}</p>
  {/if}
</div>

<style>
  .bar {
    gap: 10px;
  }
  .modes {
    --segment-height: 32px;
    --segment-padding: 10px;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
  p {
    font-size: 12px;
  }
</style>
