<!-- @component The plan box of a figure or prop, with its handles when it is selected. -->
<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import type { Frame } from '../../../shared/document/frame';
  import { isFigure, LIMBS, type Limb } from '../../../shared/document/staging';
  import { flipped, restacked, scaledBy, type PieceChange } from '../../../shared/edits/pieces';
  import { stagingIn } from '../../../shared/edits/setting';
  import { limbHandles, pieceAt, type Scene, type ScenePiece } from '../../../shared/picture/scene';
  import { useEditor } from '../../state/editor.svelte';
  import { pointOf } from '../../ui/track';
  import { useBoard } from '../board.svelte';
  import { colourOf, doing, nameOf } from '../labels';
  import { moveLimb, movePiece, scalePiece } from './gestures';
  import Handle from './Handle.svelte';
  import { drag, nudge, overlay } from './pointer';

  const SCALE_STEP = 1.1;
  const LIMB_NAMES: Record<Limb, string> = {
    nearArm: 'Near hand',
    farArm: 'Far hand',
    nearLeg: 'Near foot',
    farLeg: 'Far foot',
  };

  const { frame, scene, placed }: { frame: Frame; scene: Scene; placed: ScenePiece } = $props();
  const { store, selection } = useEditor();
  const board = useBoard();
  const { piece, box } = $derived(placed);
  const selected = $derived(selection.piece?.id === piece.id);
  const pinned = $derived(piece.pins.length > 0);
  const label = $derived(nameOf(piece, store.wardrobe) + (isFigure(piece) ? ` · ${doing(piece.pose)}` : ''));
  const limbs = $derived(selected ? limbHandles(scene, piece.id) : {});
  const keys: Record<string, () => PieceChange> = {
    f: () => flipped(piece),
    '+': () => scaledBy(piece, SCALE_STEP),
    '=': () => scaledBy(piece, SCALE_STEP),
    '-': () => scaledBy(piece, 1 / SCALE_STEP),
    ']': () => restacked(stagingIn(frame), 'front'),
    '[': () => restacked(stagingIn(frame), 'back'),
  };

  /** Boxes overlap, so what is painted under the pointer wins over the box that is on top. */
  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const hit = (event.target === event.currentTarget && pieceAt(scene, pointOf(event))) || placed;
    event.stopPropagation();
    event.preventDefault();
    document.getElementById(`piece-${hit.piece.id}`)?.focus({ focusVisible: false } as FocusOptions);
    board.selectPart({ piece: hit.piece.id });
    drag(event, board, frame, movePiece(frame, scene, hit));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    const change = keys[event.key];
    if (change) board.changePiece(piece.id, change(), event.key);
    else nudge(event, board, movePiece(frame, scene, placed));
  }
</script>

<div class="piece" style:--tone="oklch(from {colourOf(piece.id, store.wardrobe)} 0.5 c h)">
  <button
    id="piece-{piece.id}"
    class={['box', { selected, pinned, planned: board.showsPlan && (isFigure(piece) || pinned) }]}
    style={overlay(box)}
    aria-label={pinned ? `${label} · pinned` : label}
    onfocus={() => board.selectPart({ piece: piece.id })}
    {onpointerdown}
    {onkeydown}
  >
    <span class={['tag row', { inside: box.y + box.height > 0.95, right: box.x > 0.7 }]}>
      {label}{#if pinned}<Pin size={11} fill="currentColor" aria-hidden="true" />{/if}
    </span>
  </button>
  {#if selected}
    {#each [{ x: 1, y: -1 }, { x: -1, y: -1 }] as side (side.x)}
      <Handle
        label="Resize from the {side.x > 0 ? 'right' : 'left'}"
        at={{ x: box.x + (side.x > 0 ? box.width : 0), y: box.y }}
        resizes={side.x > 0 ? 'nesw-resize' : 'nwse-resize'}
        {frame}
        gesture={scalePiece(frame, scene, placed, side)}
      />
    {/each}
    {#each LIMBS as limb (limb)}
      {const at = $derived(limbs[limb])}
      {#if at && at.y < 1 && at.x > 0 && at.x < 1}
        <Handle label={LIMB_NAMES[limb]} {at} {frame} gesture={moveLimb(frame, scene, placed, limb, at)} />
      {/if}
    {/each}
  {/if}
</div>

<style>
  .piece {
    display: contents;
  }
  .box {
    position: absolute;
    width: stretch;
    height: stretch;
    border: 2px dashed transparent;
    border-radius: 6px;
    cursor: grab;
  }
  .planned,
  .box:hover,
  .selected {
    border-color: var(--tone);
  }
  .selected {
    z-index: 2;
    border-style: solid;
    outline-color: white;
  }
  .tag {
    position: absolute;
    /* Under the feet, since balloons and hats are over the head. */
    top: 100%;
    left: -2px;
    gap: 4px;
    padding: 2px 7px;
    border-radius: 5px;
    background: var(--tone);
    color: white;
    font-size: 11.5px;
    font-weight: 600;
    visibility: hidden;
    white-space: nowrap;
  }
  .inside {
    top: auto;
    bottom: 0;
  }
  .right {
    right: -2px;
    left: auto;
  }
  :is(.planned, .box:hover, .selected) .tag {
    visibility: visible;
  }
</style>
