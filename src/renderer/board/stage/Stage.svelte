<!-- @component The current frame, large, with all that can be dragged on it. -->
<script lang="ts">
  import { shownPainting, type Frame } from '../../../shared/document/frame';
  import { removeBalloon } from '../../../shared/edits/balloons';
  import { stagingIn } from '../../../shared/edits/setting';
  import { overlapArea } from '../../../shared/geometry';
  import { altText } from '../../../shared/picture/alt-text';
  import { paintedPieces } from '../../../shared/picture/painted';
  import { sceneOf } from '../../../shared/picture/scene';
  import { useEditor } from '../../state/editor.svelte';
  import { fileDrop } from '../../ui/file-drop';
  import FramePicture from '../../ui/FramePicture.svelte';
  import InkLayer from '../../ui/InkLayer.svelte';
  import { pointOf } from '../../ui/track';
  import { useBoard } from '../board.svelte';
  import { usePictures } from '../clipboard';
  import PaintedLayer from '../painted/PaintedLayer.svelte';
  import BalloonBoxes from './BalloonBoxes.svelte';
  import { pan, zoom } from './gestures';
  import Guides from './Guides.svelte';
  import PieceBox from './PieceBox.svelte';
  import { drag, nudge } from './pointer';
  import { toolForKey } from './tools';

  const WHOLE = { x: 0, y: 0, width: 1, height: 1 };
  const ZOOM_KEYS: Record<string, number> = { '+': 1.1, '=': 1.1, '-': 1 / 1.1 };
  const ZOOM_FOR_EACH_PIXEL = 1.0015;

  const props: { frame: Frame } = $props();
  const editor = useEditor();
  const { store, selection, drawer, painter, notices } = editor;
  const board = useBoard();
  let surface: HTMLElement;

  const frame = $derived(board.draft ?? props.frame);
  const staging = $derived(stagingIn(frame.picture ? { ...frame, staging: null } : frame));
  const scene = $derived(sceneOf(staging, store.wardrobe, store.aspectRatio));
  // Kept in one order, since an element that moves in the page loses the focus.
  const pieces = $derived(
    scene.pieces
      .filter(({ box }) => overlapArea(box, WHOLE) > 0)
      .toSorted((a, b) => a.piece.id.localeCompare(b.piece.id)),
  );
  const painting = $derived(shownPainting(frame));
  const lettered = $derived(painting ? { pieces: paintedPieces(frame, store.aspectRatio) } : scene);
  const hasCamera = $derived(board.tool === 'camera' && !frame.picture);

  function removeSelected(): void {
    const { piece, balloonIndex } = selection;
    if (piece) board.removePiece(piece.id);
    else if (balloonIndex === undefined) return;
    else if (frame.balloons[balloonIndex]?.quoted)
      return notices.tell('This balloon follows the story: delete its words there.');
    else board.changeFrame(removeBalloon(frame, balloonIndex));
    deselect();
  }

  function deselect(): void {
    selection.selectPart(null);
    surface.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const factor = ZOOM_KEYS[key];
    if (key === 'Delete' || key === 'Backspace') removeSelected();
    else if (key === 'Escape') deselect();
    else if (hasCamera && factor) board.changeFrame(zoom(frame, scene, factor), 'zoom');
    else if (hasCamera) nudge(event, board, pan(frame, scene));
    const tool = key === 'Escape' ? 'select' : toolForKey(key);
    if (tool) surface.focus();
    board.tool = tool ?? board.tool;
  }

  function onpointerdown(event: PointerEvent): void {
    selection.selectPart(null);
    if (hasCamera) drag(event, board, frame, pan(frame, scene));
  }

  /** A pinch on a trackpad arrives as a wheel with Ctrl held. */
  function onwheel(event: WheelEvent): void {
    if (frame.picture || !(hasCamera || event.ctrlKey)) return;
    board.changeFrame(zoom(frame, scene, ZOOM_FOR_EACH_PIXEL ** -event.deltaY, pointOf(event)), 'zoom');
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={surface}
  id="stage"
  class={['stage', { hasCamera }]}
  role="application"
  aria-label="Stage"
  aria-busy={drawer.isDue(frame) || painter.isDue(frame)}
  tabindex="0"
  data-surface
  {onkeydown}
  {onpointerdown}
  {onwheel}
  {@attach fileDrop((files) => usePictures(editor, board, files))}
>
  <div class="picture" role="img" aria-label={altText(frame, store.wardrobe)}><FramePicture {frame} /></div>
  {#if !frame.staging && !frame.picture && frame.strokes.length === 0}
    <p>{drawer.failure ? 'This frame is not drawn yet.' : 'Drawing…'}</p>
  {/if}
  {#if board.showsGuides}<Guides />{/if}
  {#if board.tool === 'select'}
    {#if painting}<PaintedLayer {frame} {painting} />{/if}
    {#each pieces as placed (placed.piece.id)}<PieceBox {frame} {scene} {placed} />{/each}
    <!-- Nobody can take hold of a balloon while dragging a piece, so they are not laid out a second time. -->
    {#if !(board.draft && selection.piece)}<BalloonBoxes {frame} scene={lettered} />{/if}
  {:else if board.tool !== 'camera'}
    <InkLayer
      tool={board.tool}
      ink={board.ink}
      strokes={frame.strokes}
      aspectRatio={store.aspectRatio}
      onchange={(strokes, isErasing) => board.changeFrame({ strokes }, isErasing ? 'erase' : undefined)}
    />
  {/if}
</div>

<style>
  .stage {
    position: relative;
    isolation: isolate;
    border-radius: 10px;
    outline-offset: 3px;
    box-shadow: var(--shadow-large);
    touch-action: none;
  }
  p {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: var(--muted);
    color-scheme: light;
    font-size: 15px;
  }
  .hasCamera {
    cursor: move;
  }
  .picture {
    border-radius: inherit;
  }
</style>
