<!-- @component The choice among the places that the world was taught. -->
<script lang="ts">
  import { PLACE_INFO } from '../../../shared/art/places/info';
  import type { Staging } from '../../../shared/document/staging';
  import { nearestPlace, worldOf } from '../../../shared/teaching/casting';
  import { PLACES } from '../../../shared/vocabulary';
  import { useEditor } from '../../state/editor.svelte';
  import Note from '../../ui/Note.svelte';
  import Section from '../../ui/Section.svelte';
  import Tile from '../../ui/Tile.svelte';
  import Tiles from '../../ui/Tiles.svelte';
  import { useBoard } from '../board.svelte';
  import PlacePicture from '../inspector/PlacePicture.svelte';

  const { staging }: { staging: Staging } = $props();
  const { store } = useEditor();
  const board = useBoard();
  const { staged } = $derived(worldOf(store.project));
</script>

<Section title="Place">
  {#if staged}
    <Tiles columns={3} ratio={16 / 10}>
      {#each PLACES.filter((place) => staged.places.includes(place)) as place (place)}
        <Tile
          label={PLACE_INFO[place].label}
          captioned
          chosen={place === nearestPlace(staging.place, staged.places)}
          onclick={() => board.changeSetting({ place, location: null })}
        >
          <PlacePicture {place} location={null} />
        </Tile>
      {/each}
    </Tiles>
  {:else}
    <Note>This world reads the frame’s own text. Name the place there, as its captions did.</Note>
  {/if}
</Section>
