<!-- @component Says how to begin, while a list is empty. -->
<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Umbrella from '@lucide/svelte/icons/umbrella';
  import Users from '@lucide/svelte/icons/users';
  import { pickPhotos } from '../ui/arrivals';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { useCast } from './cast.svelte';
  import NewButton from './NewButton.svelte';

  const ADVICE = {
    character: {
      icon: Users,
      title: 'Who is in your story?',
      text: 'Everyone you name on the Board appears here. You can also design someone now, or drop a folder of your own drawings.',
    },
    place: {
      icon: House,
      title: 'Give a place a name',
      text: 'Design “Turtle’s house” once, and every frame that names it is set there. Drop any photo or painting to make it a place.',
    },
    prop: {
      icon: Umbrella,
      title: 'Draw your own props',
      text: 'Drop a drawing called “lighthouse.png”, and it appears wherever the story says lighthouse. White paper is taken away for you.',
    },
  };

  const cast = useCast();
  const { role } = $derived(cast);
</script>

<EmptyState {...ADVICE[role]}>
  <div class="row">
    <NewButton kind="primary" />
    <Button icon={ImagePlus} onclick={() => cast.takeIn(pickPhotos('files'), { role })}>
      Choose pictures…
    </Button>
  </div>
</EmptyState>
