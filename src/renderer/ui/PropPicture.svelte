<!-- @component A prop of the project's own or from the catalogue, in the middle of its parent. -->
<script lang="ts">
  import { imageUrl } from '../../shared/ipc/images';
  import { propSvg } from '../../shared/picture/swatches';
  import { useEditor } from '../state/editor.svelte';
  import Svg from './Svg.svelte';

  const { name, colour = null }: { name: string; colour?: string | null } = $props();
  const { store } = useEditor();
  const markup = $derived(propSvg(name, store.wardrobe, { colour, imageUrl }));
</script>

<span><Svg {markup} /></span>

<style>
  span {
    display: block;
    width: 100%;
    height: 100%;
    padding: 10%;
    contain: size;
  }
</style>
