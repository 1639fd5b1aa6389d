<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';

  import { useEditor } from '../../state/editor.svelte';
  import { selectModeOf } from '../../state/selection.svelte';
  import { useBoard } from '../board.svelte';
  import Thumbnail from './Thumbnail.svelte';

  const PICTURE_HEIGHT = 80;
  const GAP = 12;
  const PAGE = 5;
  const STEPS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    PageUp: -PAGE,
    PageDown: PAGE,
    Home: -Infinity,
    End: Infinity,
  };

  const { store, selection, commands } = useEditor();
  const board = useBoard();
  let list: VListHandle | undefined = $state();
  const pictureWidth = $derived(Math.round(PICTURE_HEIGHT * store.aspectRatio));
  const width = $derived(Math.max(pictureWidth, PICTURE_HEIGHT) + GAP);

  function onkeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    const step = STEPS[key];
    if (step) selection.step(step, selectModeOf(event) === 'range' ? 'range' : 'only');
    else if (key === 'a' && (ctrlKey || metaKey))
      selection.selectAll([selection.frameId ?? '', ...store.frameIds]);
    else if (ctrlKey || metaKey) return;
    else if (key === 'Delete' || key === 'Backspace') commands.run('deleteFrames');
    else if (key === 'Enter') board.caret = { id: selection.frameId ?? '', offset: Infinity };
    else if (key === ' ') commands.run('play');
    else return;
    event.preventDefault();
  }

  /** Most mice have only the one wheel. */
  function onwheel({ deltaX, deltaY }: WheelEvent): void {
    if (deltaX === 0) list?.scrollBy(deltaY);
  }
</script>

<div class="strip" style:--width="{width}px" style:--picture-width="{pictureWidth}px">
  <VList
    bind:this={list}
    data={store.frameIds}
    getKey={(id) => id}
    keepMounted={[selection.index]}
    itemSize={width}
    horizontal
    role="listbox"
    tabindex={0}
    aria-label="Frames"
    aria-orientation="horizontal"
    aria-multiselectable="true"
    aria-activedescendant="frame-{selection.frameId}"
    {onkeydown}
    {onwheel}
  >
    {#snippet children(id, index)}<Thumbnail {id} {index} />{/snippet}
  </VList>
</div>

<style>
  .strip {
    height: 152px;
    padding: 0 18px;
    border-top: 1px solid var(--line);
  }
  .strip > :global(:focus-visible) {
    outline: 0;
    --focus-ring: 0 0 0 6px color-mix(in oklab, var(--accent) 35%, transparent);
  }
</style>
