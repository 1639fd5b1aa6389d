<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { PLACE_INFO } from '../../shared/art/places/info';
  import { freeVariant } from '../../shared/cast/locations';
  import type { Location } from '../../shared/document/project';
  import { deleteLocation, putLocation } from '../../shared/edits/locations';
  import { PLACES } from '../../shared/vocabulary';
  import { useEditor } from '../state/editor.svelte';
  import { pickPhotos } from '../ui/arrivals';
  import Button from '../ui/Button.svelte';
  import LocationPicture from '../ui/LocationPicture.svelte';
  import Section from '../ui/Section.svelte';
  import Select from '../ui/Select.svelte';
  import Tile from '../ui/Tile.svelte';
  import Tiles from '../ui/Tiles.svelte';
  import { useCast } from './cast.svelte';
  import NameField from './NameField.svelte';
  import { placePreview } from './previews';
  import Sheet from './Sheet.svelte';

  const LOOKS_OFFERED = 8;
  const BY_LABEL = PLACES.toSorted((a, b) => PLACE_INFO[a].label.localeCompare(PLACE_INFO[b].label));

  const { location }: { location: Location } = $props();
  const { store } = useEditor();
  const cast = useCast();
  const { id, name, place } = $derived(location);

  function change(changes: Partial<Location>): void {
    store.apply(putLocation(store.project, { ...location, ...changes }));
    cast.show({ role: 'place', name: changes.name ?? name });
  }
</script>

<Sheet
  role="place"
  {name}
  preview={placePreview(location, cast.characters)}
  shows={(staging) => staging.location === id}
>
  {#snippet actions()}
    <Button
      icon={Trash}
      label="Delete {name}"
      onclick={() => store.apply(deleteLocation(store.project, id))}
    />
  {/snippet}
  <Section title="Place">
    <NameField row={location} among={store.locations} onrename={(name) => change({ name })} />
    <Select
      label="Kind"
      value={place}
      options={BY_LABEL}
      nameOf={(one) => PLACE_INFO[one].label}
      onchange={(place) => change({ place, variant: freeVariant(place, store.locations) })}
    />
    <p class="muted">A frame is set here when its heading or its narration says “{name}”.</p>
  </Section>
  <Section title="Your own picture">
    <div class="row">
      <Button icon={ImagePlus} onclick={() => cast.takeIn(pickPhotos('files'), { role: 'place', name })}>
        Choose a picture…
      </Button>
      {#if location.image}<Button onclick={() => change({ image: null })}>Remove it</Button>{/if}
    </div>
    <p class="muted">Or drop any photo or painting here. The cast and their balloons go on top.</p>
  </Section>
  {#if !location.image}
    <Section title="Look">
      <Tiles columns={2} ratio={16 / 9}>
        {#each { length: LOOKS_OFFERED }, variant}
          <Tile
            label="Look {variant + 1}"
            chosen={variant === location.variant}
            onclick={() => change({ variant })}
          >
            <LocationPicture {place} {variant} image={null} />
          </Tile>
        {/each}
      </Tiles>
    </Section>
  {/if}
</Sheet>
