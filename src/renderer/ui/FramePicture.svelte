<!-- @component A frame in the project's look, as wide as its parent. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Frame } from '../../shared/document/frame';
  import { imageUrl } from '../../shared/ipc/images';
  import { frameToSvg } from '../../shared/picture/frame-svg';

  import { useEditor } from '../state/editor.svelte';
  import Svg from './Svg.svelte';

  const { frame }: { frame: Frame } = $props();
  const { store } = useEditor();
  const aspectRatio = $derived(store.aspectRatio);
  const look = $derived(store.settings.look);

  // Only these fields are watched, so that typing does not draw the picture again.
  const staging = $derived(frame.staging);
  const balloons = $derived(frame.balloons);
  const picture = $derived(frame.picture);
  const strokes = $derived(frame.strokes);
  const shown = $derived({ ...untrack(() => frame), staging, balloons, picture, strokes });
  const markup = $derived(frameToSvg(shown, store.wardrobe, { aspectRatio, look, imageUrl }));
</script>

<span style:aspect-ratio={aspectRatio}><Svg {markup} /></span>

<style>
  span {
    display: block;
    width: 100%;
    border-radius: inherit;
    background: white;
    contain: strict;
  }
</style>
