<!-- @component Drag it, or use the arrow keys. A double click, or Delete, puts it back. -->
<script lang="ts">
  import { clamp, grown } from '../../shared/geometry';
  import type { Gutter } from '../../shared/pages/page';
  import { useEditor } from '../state/editor.svelte';
  import { track } from '../ui/track';
  import { changeSetup } from './setup';

  const KEY_STEP = 0.01;
  const KEYS = { x: ['ArrowLeft', 'ArrowRight'], y: ['ArrowUp', 'ArrowDown'] };

  const { gutter, scale }: { gutter: Gutter; scale: number } = $props();
  const { store } = useEditor();

  /** The page is laid out again only on release, since lettering it is slower than a pointer. */
  let dragged = $state<number | null>(null);
  const box = $derived(grown(gutter.box, 3 / scale));
  const offset = $derived(((dragged ?? gutter.shift) - gutter.shift) * gutter.reach * scale);

  function keep(shift: number | null, run?: string): void {
    const { [gutter.id]: _old, ...others } = store.settings.pages.draggedGutters;
    const own = shift === null ? {} : { [gutter.id]: clamp(shift, gutter.least, gutter.most) };
    changeSetup(store, { draggedGutters: { ...others, ...own } }, run);
  }

  function onpointerdown(down: PointerEvent): void {
    const along = gutter.axis === 'x' ? 'clientX' : 'clientY';
    track(down, {
      move(event) {
        const shift = gutter.shift + (event[along] - down[along]) / scale / gutter.reach;
        dragged = clamp(shift, gutter.least, gutter.most);
      },
      end(isKept) {
        if (isKept && dragged !== null) keep(dragged);
        dragged = null;
      },
    });
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = KEYS[gutter.axis].indexOf(event.key);
    if (key >= 0) keep(gutter.shift + (key * 2 - 1) * KEY_STEP * Math.sign(gutter.reach), gutter.id);
    else if (event.key === 'Delete' || event.key === 'Backspace') keep(null);
    else return;
    event.preventDefault();
  }

  function ondblclick(event: MouseEvent): void {
    event.stopPropagation();
    keep(null);
  }
</script>

<div
  class={[gutter.axis, { dragging: dragged !== null }]}
  role="slider"
  tabindex="0"
  aria-label={gutter.axis === 'x' ? 'Gutter between panels' : 'Gutter between rows'}
  aria-orientation={gutter.axis === 'x' ? 'horizontal' : 'vertical'}
  aria-valuemin={Math.floor(gutter.least * 100)}
  aria-valuemax={Math.ceil(gutter.most * 100)}
  aria-valuenow={Math.round(gutter.shift * 100)}
  style:left="{box.x * scale}px"
  style:top="{box.y * scale}px"
  style:width="{box.width * scale}px"
  style:height="{box.height * scale}px"
  style:translate={gutter.axis === 'x' ? `${offset}px 0` : `0 ${offset}px`}
  {onpointerdown}
  {onkeydown}
  {ondblclick}
></div>

<style>
  div {
    position: absolute;
    border: 3px solid transparent;
    border-radius: 8px;
    background-clip: padding-box;
    touch-action: none;
  }
  .x {
    cursor: col-resize;
  }
  .y {
    cursor: row-resize;
  }
  div:hover,
  div:focus-visible,
  .dragging {
    border-color: #5843d940;
    background-color: var(--accent-fill);
  }
</style>
