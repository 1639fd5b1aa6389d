<script lang="ts">
  import type { Staging } from '../../../shared/document/staging';
  import { imageUrl } from '../../../shared/ipc/images';
  import { placeSvg } from '../../../shared/picture/swatches';
  import { useEditor } from '../../state/editor.svelte';
  import Svg from '../../ui/Svg.svelte';

  const { place, location }: Pick<Staging, 'place' | 'location'> = $props();
  const { store } = useEditor();
  const own = $derived(store.locations[location ?? '']);
</script>

{#if own?.image}
  <img src={imageUrl(own.image.hash)} alt="" />
{:else}
  <Svg markup={placeSvg(own?.place ?? place, { variant: own?.variant })} />
{/if}

<style>
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
