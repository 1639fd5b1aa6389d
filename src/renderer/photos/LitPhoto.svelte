<!-- @component A whole photo within its parent, a size container. It dims around where the shown word came from. -->
<script lang="ts">
  import { ATTENTION_GRID } from '../../shared/document/photo';
  import type { PhotoFrame } from '../../shared/edits/photos';
  import { imageUrl } from '../../shared/ipc/images';
  import { useEditor } from '../state/editor.svelte';

  const DARKEST_VEIL = 0.66;
  /** A cell with this digit or a higher one is not dimmed at all. */
  const FULL_LIGHT = 6;

  const { frame }: { frame: PhotoFrame } = $props();
  const { album } = useEditor();
  const { hash, width, height } = $derived(frame.picture);
  const cells = $derived(album.shown?.frameId === frame.id ? album.shown.cells : '');

  /** One pixel a cell, which the browser smooths as it enlarges them. */
  function paintVeil(canvas: HTMLCanvasElement): void {
    const veil = new ImageData(ATTENTION_GRID, ATTENTION_GRID);
    for (const [cell, digit] of [...cells].entries())
      veil.data.set([16, 12, 28, 255 * DARKEST_VEIL * (1 - Number(digit) / FULL_LIGHT)], 4 * cell);
    canvas.getContext('2d')?.putImageData(veil, 0, 0);
  }
</script>

<span style:--ratio={width / height}>
  <img
    src={imageUrl(hash)}
    alt={frame.photo.caption || frame.photo.file}
    draggable="false"
    decoding="async"
  />
  {#if cells.length === ATTENTION_GRID ** 2}
    <canvas width={ATTENTION_GRID} height={ATTENTION_GRID} aria-hidden="true" {@attach paintVeil}></canvas>
  {/if}
</span>

<style>
  span {
    position: relative;
    display: block;
    width: min(100cqw, 100cqh * var(--ratio));
    aspect-ratio: var(--ratio);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--tile);
    box-shadow: var(--shadow);
  }
  img,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  canvas {
    transition: opacity 0.15s;
    @starting-style {
      opacity: 0;
    }
  }
</style>
