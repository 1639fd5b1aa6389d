<!-- @component A pad for drawing one thing. Turn its strokes into a picture with `sketchToFile`. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Stroke } from '../../shared/document/frame';
  import Button from './Button.svelte';
  import InkChoice from './InkChoice.svelte';
  import InkLayer from './InkLayer.svelte';
  import { PAD, SKETCH_RATIO, sketchMarkup } from './sketch';
  import Svg from './Svg.svelte';

  const { strokes, onchange }: { strokes: Stroke[]; onchange: (strokes: Stroke[]) => void } = $props();
  let ink = $state.raw({ colour: '#33263b', width: 0.02 });
  let isErasing = $state(false);
</script>

<div class="row">
  <InkChoice bind:ink widest={0.12} />
  <span class="grow"></span>
  <Button icon={Eraser} label="Eraser" pressed={isErasing} onclick={() => (isErasing = !isErasing)} />
  <Button
    icon={Undo}
    label="Take back a line"
    disabled={!strokes.length}
    onclick={() => onchange(strokes.slice(0, -1))}
  />
</div>
<div class="pad" role="img" aria-label="Drawing pad" style:aspect-ratio={SKETCH_RATIO}>
  <Svg markup={sketchMarkup(strokes)} viewBox="0 0 {PAD.width} {PAD.height}" />
  <InkLayer tool={isErasing ? 'eraser' : 'pen'} {ink} {strokes} aspectRatio={SKETCH_RATIO} {onchange} />
</div>

<style>
  .pad {
    position: relative;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: #faf8f4;
  }
</style>
