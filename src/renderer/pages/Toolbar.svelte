<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { LAYOUT_INFO, type Edition } from '../../shared/pages/edition';
  import { counted } from '../../shared/words';
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';

  const ZOOM_STEP = 1.35;
  const LEAST_ZOOM = 0.42;

  interface Props {
    edition: Edition;
    count: number;
    zoom: number;
    canGrow: boolean;
  }
  let { edition, count, zoom = $bindable(), canGrow }: Props = $props();
  const { commands, drawer } = useEditor();

  const { layout, booklet } = $derived(edition.setup);
  const unit = $derived(layout === 'webtoon' ? 'slice' : booklet ? 'side' : 'page');
  const hint = $derived.by(() => {
    if (drawer.remaining > 0) return `${drawer.remaining} still to draw`;
    if (booklet) return 'print on both sides, turning on the short edge, then fold';
    return layout === 'comic' || layout === 'strip' ? 'drag a gutter to resize its panels' : '';
  });
</script>

<div class="row">
  <strong>{LAYOUT_INFO[layout].label}</strong>
  <span class="muted grow one-line" role="status">
    {counted(count, unit)}{hint && ` · ${hint}`}
  </span>
  <Button icon={ZoomOut} label="Zoom out" disabled={zoom < LEAST_ZOOM} onclick={() => (zoom /= ZOOM_STEP)} />
  <Button icon={ZoomIn} label="Zoom in" disabled={!canGrow} onclick={() => (zoom *= ZOOM_STEP)} />
  <Button icon={Printer} onclick={() => commands.run('print')}>Print</Button>
</div>

<style>
  div {
    padding: 10px 24px;
  }
</style>
