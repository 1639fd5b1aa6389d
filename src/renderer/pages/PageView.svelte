<!-- @component One page. A double click on a panel opens its frame on the board. -->
<script lang="ts">
  import { holds } from '../../shared/geometry';
  import { imageUrl } from '../../shared/ipc/images';
  import type { Edition } from '../../shared/pages/edition';
  import type { Page } from '../../shared/pages/page';
  import { pageToSvg } from '../../shared/pages/page-svg';
  import { useEditor } from '../state/editor.svelte';
  import Svg from '../ui/Svg.svelte';
  import { pointOf } from '../ui/track';
  import GutterHandle from './GutterHandle.svelte';

  const { page, edition, scale, number }: { page: Page; edition: Edition; scale: number; number: number } =
    $props();
  const editor = useEditor();
  const markup = $derived(pageToSvg(page, edition, imageUrl));

  function openFrame(event: MouseEvent): void {
    const { x, y } = pointOf(event);
    const item = page.items.find(
      ({ kind, box }) =>
        (kind === 'panel' || kind === 'picture') && holds(box, { x: x * page.width, y: y * page.height }),
    );
    const frame = item?.kind === 'panel' ? item.beat.frame : item?.kind === 'picture' && item.frame;
    if (!frame) return;
    editor.selection.select(frame.id);
    editor.tab = 'Board';
  }
</script>

<div
  role="group"
  aria-label="Page {number}"
  dir="ltr"
  data-surface
  style:width="{page.width * scale}px"
  style:height="{page.height * scale}px"
  ondblclick={openFrame}
>
  <Svg {markup} />
  {#each page.gutters as gutter (gutter.id)}<GutterHandle {gutter} {scale} />{/each}
</div>

<style>
  div {
    position: relative;
    flex: none;
    background: white;
    box-shadow:
      var(--shadow),
      0 2px 8px #00000014;
  }
</style>
