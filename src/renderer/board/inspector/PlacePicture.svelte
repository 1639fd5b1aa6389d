<script lang="ts">
  import type { Staging } from '../../../shared/document/staging';
  import { useEditor } from '../../state/editor.svelte';
  import LocationPicture from '../../ui/LocationPicture.svelte';

  const { place, location }: Pick<Staging, 'place' | 'location'> = $props();
  const { store } = useEditor();
  const shown = $derived(store.locations[location ?? ''] ?? { place, variant: 0, image: null });
</script>

<LocationPicture {...shown} />
