<!-- @component A prop of the project's own or from the catalogue, filling its parent. -->
<script lang="ts">
  import { drawProp } from '../../shared/art/props';
  import { imageUrl } from '../../shared/ipc/images';
  import { useEditor } from '../state/editor.svelte';
  import Svg from './Svg.svelte';
  import { viewBoxOf } from './view-box';

  const { name, colour = null }: { name: string; colour?: string | null } = $props();
  const { store } = useEditor();
  const source = $derived(Object.values(store.props).find((own) => own.name === name)?.art ?? name);
</script>

{#if typeof source === 'string'}
  {@const art = drawProp(source, colour)}
  {#if art}<Svg markup={art.svg + art.front} viewBox={viewBoxOf(art.box, 0.16)} />{/if}
{:else}
  <img src={imageUrl(source.hash)} alt="" draggable="false" />
{/if}

<style>
  img {
    width: 80%;
    height: 80%;
    object-fit: contain;
  }
</style>
