<!-- @component A location, which need not be in the project, filling its parent. -->
<script lang="ts">
  import type { Location } from '../../shared/document/project';
  import { imageUrl } from '../../shared/ipc/images';
  import { placeSvg } from '../../shared/picture/swatches';
  import Svg from './Svg.svelte';

  const { place, variant, image }: Pick<Location, 'place' | 'variant' | 'image'> = $props();
</script>

{#if image}
  <img src={imageUrl(image.hash)} alt="" />
{:else}
  <Svg markup={placeSvg(place, { variant })} />
{/if}

<style>
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
