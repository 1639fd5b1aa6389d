<!-- @component A character alone, filling its parent: the whole figure, or the face. -->
<script lang="ts">
  import { drawPuppet } from '../../shared/art/puppet';
  import type { Character } from '../../shared/document/character';
  import { imageUrl } from '../../shared/ipc/images';
  import type { Expression, Pose } from '../../shared/vocabulary';
  import Svg from './Svg.svelte';
  import { viewBoxOf } from './view-box';

  interface Props {
    character: Character;
    pose?: Pose;
    expression?: Expression;
    face?: boolean;
  }
  const { character, pose = 'stand', expression = 'neutral', face = false }: Props = $props();
  const drawing = $derived(character.drawings.find((own) => own.pose === pose) ?? character.drawings[0]);
  const art = $derived(drawPuppet(character.puppet, { pose, expression }));
</script>

{#if drawing}
  <img src={imageUrl(drawing.image.hash)} alt="" class={{ face }} draggable="false" />
{:else}
  <Svg markup={art.svg} viewBox={face ? viewBoxOf(art.face, 0.2) : viewBoxOf(art.box, 0.06)} />
{/if}

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .face {
    object-fit: cover;
    object-position: top;
  }
</style>
