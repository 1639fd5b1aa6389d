<!-- @component A character alone, filling its parent: the whole figure, or the face. -->
<script lang="ts">
  import type { Character } from '../../shared/document/character';
  import { imageUrl } from '../../shared/ipc/images';
  import { figureSvg, portraitSvg } from '../../shared/picture/swatches';
  import type { Expression, Pose } from '../../shared/vocabulary';
  import Svg from './Svg.svelte';

  interface Props {
    character: Character;
    pose?: Pose;
    expression?: Expression;
    face?: boolean;
  }
  const { character, pose = 'stand', expression, face = false }: Props = $props();
  const options = $derived({ expression, imageUrl });
  const markup = $derived(face ? portraitSvg(character, options) : figureSvg(character, pose, options));
</script>

<Svg {markup} />
