<!-- @component What can be dragged or brushed on a painted frame. -->
<script lang="ts">
  import type { Frame } from '../../../shared/document/frame';
  import type { Painting } from '../../../shared/document/painting';
  import { paintingBox } from '../../../shared/picture/painted';
  import { readablePainting, worldKey } from '../../../shared/teaching/briefs';
  import { worldOf } from '../../../shared/teaching/casting';
  import { useEditor } from '../../state/editor.svelte';
  import { useBoard } from '../board.svelte';
  import CellBrush from './CellBrush.svelte';
  import RegionBox from './RegionBox.svelte';

  const { frame, painting }: { frame: Frame; painting: Painting } = $props();
  const { store } = useEditor();
  const { brushes } = useBoard();
  const world = $derived(worldOf(store.project));
  const area = $derived(paintingBox(painting.image, store.aspectRatio));
  // Kept in one order, since an element that moves in the page loses the focus.
  const regions = $derived(painting.regions.toSorted((a, b) => a.character.localeCompare(b.character)));
</script>

{#if !frame.locked && painting.world === worldKey(world)}
  {#if readablePainting(frame, world)}<CellBrush
      {frame}
      {painting}
      {area}
      columns={world.columns}
      rows={world.rows}
    />{/if}
  {#if brushes.mode === 'regions'}
    {#each regions as region (region.character)}<RegionBox {frame} {region} {area} />{/each}
  {/if}
{/if}
