<!-- @component A character's region in a painted frame's plan. `area` is where the picture lies in the frame. -->
<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import type { Frame } from '../../../shared/document/frame';
  import type { Region } from '../../../shared/document/painting';
  import type { Box, Point } from '../../../shared/geometry';
  import { boxToStage } from '../../../shared/picture/scene';
  import { useEditor } from '../../state/editor.svelte';
  import { useBoard } from '../board.svelte';
  import { colourOf } from '../labels';
  import type { Gesture } from '../stage/gestures';
  import Handle from '../stage/Handle.svelte';
  import { movable, overlay } from '../stage/pointer';
  import { focusStage } from '../stage/tools';
  import { moved, resized, withRegion } from './plan';

  /** Balloons and handles lie above this. */
  const TOP_LAYER = 2;
  const CORNERS = [
    { x: 0, y: 0, name: 'top left', cursor: 'nwse-resize' },
    { x: 1, y: 0, name: 'top right', cursor: 'nesw-resize' },
    { x: 0, y: 1, name: 'bottom left', cursor: 'nesw-resize' },
    { x: 1, y: 1, name: 'bottom right', cursor: 'nwse-resize' },
  ];

  const { frame, region, area }: { frame: Frame; region: Region; area: Box } = $props();
  const { store } = useEditor();
  const board = useBoard();
  const { character, pinned } = $derived(region);
  const name = $derived(store.characters[character]?.name ?? 'Someone');
  const box = $derived(boxToStage(area, region.box));

  /** A small region lies over a large one, so that both can be taken hold of. */
  const layer = $derived.by(() => {
    const larger = frame.painting?.regions.filter((other) => sizeOf(other) > sizeOf(region)) ?? [];
    return Math.min(TOP_LAYER, larger.length);
  });

  function sizeOf({ box: { width, height } }: Region): number {
    return width * height;
  }

  function gesture(from: Box, change: (box: Box, by: Point) => Box): Gesture {
    return ({ x, y }) =>
      withRegion(store.project, frame.id, character, change(from, { x: x / area.width, y: y / area.height }));
  }

  function removeOnDelete(event: KeyboardEvent): void {
    if (event.key !== 'Delete' && event.key !== 'Backspace') return;
    event.stopPropagation();
    focusStage();
    board.changeFrame(withRegion(store.project, frame.id, character, null));
  }
</script>

<div
  class="region"
  role="presentation"
  style:--tone="oklch(from {colourOf(character, store.wardrobe)} 0.5 c h)"
  onkeydown={removeOnDelete}
>
  <button
    class={['box', { planned: board.showsPlan }]}
    style={overlay(box)}
    style:z-index={layer}
    aria-label={pinned ? `${name} · pinned` : name}
    {...movable(board, frame, gesture(region.box, moved))}
  >
    <span class={['tag row', { inside: box.y + box.height > 0.93 }]}>
      {name}{#if pinned}<Pin size={11} fill="currentColor" aria-hidden="true" />{/if}
    </span>
  </button>
  <div class="handles">
    {#each CORNERS as corner (corner.name)}
      <Handle
        label="Resize {name} from the {corner.name}"
        at={{ x: box.x + corner.x * box.width, y: box.y + corner.y * box.height }}
        resizes={corner.cursor}
        {frame}
        gesture={gesture(region.box, (from, by) => resized(from, corner, by))}
      />
    {/each}
  </div>
</div>

<style>
  .region,
  .region:focus-within .handles {
    display: contents;
  }
  .handles {
    display: none;
  }
  .box {
    position: absolute;
    width: stretch;
    height: stretch;
    border: 2px dashed transparent;
    border-radius: 6px;
    outline-color: white;
    cursor: grab;
  }
  .planned,
  .box:hover {
    border-color: var(--tone);
  }
  .region:focus-within .box {
    border: 2px solid var(--tone);
  }
  .tag {
    position: absolute;
    top: calc(100% + 6px);
    left: 50%;
    gap: 4px;
    padding: 2px 7px;
    border-radius: 5px;
    background: var(--tone);
    color: white;
    font-size: 11.5px;
    font-weight: 600;
    translate: -50%;
    visibility: hidden;
    white-space: nowrap;
  }
  .inside {
    top: auto;
    bottom: 2px;
  }
  :is(.planned, .box:hover, .region:focus-within) .tag {
    visibility: visible;
  }
</style>
