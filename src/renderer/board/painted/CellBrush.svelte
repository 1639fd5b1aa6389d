<!-- @component Shows a painted frame's pinned cells, and brushes cells to be redone or pinned. -->
<script lang="ts">
  import type { Frame } from '../../../shared/document/frame';
  import type { Painting } from '../../../shared/document/painting';
  import { clamp, distance, type Box, type Point } from '../../../shared/geometry';
  import { toFrame } from '../../../shared/picture/scene';
  import { useEditor } from '../../state/editor.svelte';
  import { cellsPath, outlinePath } from '../../ui/cells';
  import { pointOf, track } from '../../ui/track';
  import { useBoard } from '../board.svelte';
  import { ARROWS } from '../stage/pointer';
  import { withCells } from './plan';

  interface Props {
    frame: Frame;
    painting: Painting;
    /** Where the picture lies in the frame. */
    area: Box;
    columns: number;
    rows: number;
  }
  const { frame, painting, area, columns, rows }: Props = $props();
  const { painter } = useEditor();
  const board = useBoard();
  const { brushes } = board;
  let cursor = $state.raw<Point>({ x: 0, y: 0 });
  const marked = $derived(brushes.markedIn(frame.id));
  const brushed = $derived(brushes.mode === 'pin' ? painting.pinnedCells : marked);
  const isBrushing = $derived(brushes.mode !== 'regions');

  const inGrid = ({ x, y }: Point): Point => ({
    x: clamp(Math.floor(x), 0, columns - 1),
    y: clamp(Math.floor(y), 0, rows - 1),
  });
  const cellAt = ({ x, y }: Point): number => y * columns + x;

  function spotAt(point: Point): Point {
    const { x, y } = toFrame(area, point);
    return inGrid({ x: x * columns, y: y * rows });
  }

  /** Takes in every cell on the way, however fast the pointer went. */
  function brushTo(to: Point, isAdded: boolean): void {
    const steps = Math.ceil(distance(cursor, to)) || 1;
    const cells = Array.from({ length: steps + 1 }, (_, step) => {
      const between = (from: number, end: number): number => Math.round(from + ((end - from) * step) / steps);
      return cellAt({ x: between(cursor.x, to.x), y: between(cursor.y, to.y) });
    });
    cursor = to;
    if (cells.every((cell) => brushed.includes(cell) === isAdded)) return;
    const now = withCells(brushed, cells, isAdded);
    if (brushes.mode === 'pin') board.changeFrame({ painting: { ...painting, pinnedCells: now } }, 'pin');
    else brushes.mark(frame.id, now);
  }

  /** A stroke that begins on a brushed cell rubs out. */
  function onpointerdown(event: PointerEvent): void {
    if (event.button !== 0) return;
    cursor = spotAt(pointOf(event));
    const isAdded = !brushed.includes(cellAt(cursor));
    brushTo(cursor, isAdded);
    track(event, { move: (_event, at) => brushTo(spotAt(at), isAdded) });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const next = arrow && inGrid({ x: cursor.x + arrow.x, y: cursor.y + arrow.y });
    if (next && event.shiftKey) brushTo(next, true);
    else if (next) cursor = next;
    else if (event.key === ' ') brushTo(cursor, !brushed.includes(cellAt(cursor)));
    else if (event.key === 'Enter' && brushes.mode === 'redo') brushes.redo(frame.id, painter);
    else if (event.key === 'Escape') brushes.mode = 'regions';
    else return;
    event.preventDefault();
  }
</script>

{#snippet cells(list: readonly number[], kind: string)}
  <path class="fill {kind}" d={cellsPath(list, columns)} />
  <path class="edge {kind}" d={outlinePath(list, columns)} />
{/snippet}

{#if isBrushing}
  <button
    id="brush"
    aria-label="Brush, at column {cursor.x + 1}, row {cursor.y + 1}"
    {onpointerdown}
    {onkeydown}
  ></button>
{/if}
<svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
  <g transform="translate({area.x} {area.y}) scale({area.width / columns} {area.height / rows})">
    {#if isBrushing}<path class="grid" d={cellsPath([...painting.codes.keys()], columns)} />{/if}
    {#if isBrushing || board.showsPlan}{@render cells(painting.pinnedCells, 'pinned')}{/if}
    {#if brushes.mode === 'redo'}{@render cells(marked, 'marked')}{/if}
    <path class="cursor" d={cellsPath([cellAt(cursor)], columns)} />
  </g>
</svg>

<style>
  button,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  button {
    cursor: crosshair;
  }
  svg {
    pointer-events: none;
  }
  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .grid {
    stroke: #211c2b1f;
  }
  .pinned {
    color: #5843d9;
  }
  .marked {
    color: #e5306f;
  }
  .fill {
    fill: currentColor;
    fill-opacity: 0.12;
  }
  .fill.marked {
    fill-opacity: 0.35;
  }
  .edge {
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
  button:focus-visible + svg .cursor {
    stroke: #211c2b;
    stroke-width: 3;
  }
</style>
