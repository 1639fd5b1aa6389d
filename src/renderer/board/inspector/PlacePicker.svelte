<script lang="ts">
  import { PLACE_INFO } from '../../../shared/art/places/info';
  import type { Staging } from '../../../shared/document/staging';
  import { PLACES } from '../../../shared/vocabulary';
  import { useEditor } from '../../state/editor.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import Tile from '../../ui/Tile.svelte';
  import Tiles from '../../ui/Tiles.svelte';
  import { useBoard } from '../board.svelte';
  import PlacePicture from './PlacePicture.svelte';

  const { staging, onclose }: { staging: Staging; onclose: () => void } = $props();
  const { store } = useEditor();
  const board = useBoard();
  let query = $state('');
  const places = $derived([
    ...Object.values(store.locations).map(({ id, name, place }) => ({
      label: name,
      names: [],
      place,
      location: id,
    })),
    ...PLACES.map((place) => ({ ...PLACE_INFO[place], place, location: null })),
  ]);
  const found = $derived.by(() => {
    const wanted = query.trim().toLowerCase();
    const byLabel = places.filter(({ label }) => label.toLowerCase().includes(wanted));
    const byName = places.filter(
      (one) => !byLabel.includes(one) && one.names.some((name) => name.startsWith(wanted)),
    );
    return [...byLabel, ...byName];
  });

  function pick({ place, location }: Pick<Staging, 'place' | 'location'>): void {
    board.changeSetting({ place, location });
    onclose();
  }
</script>

<Dialog title="Choose a place" width={920} {onclose}>
  <SearchField label="Search places" bind:query onenter={() => found[0] && pick(found[0])} />
  <div>
    <Tiles columns={6} ratio={16 / 9}>
      {#each found as one (one.location ?? one.place)}
        {const chosen = $derived(one.place === staging.place && one.location === staging.location)}
        <Tile label={one.label} captioned {chosen} onclick={() => pick(one)}>
          <PlacePicture place={one.place} location={one.location} />
        </Tile>
      {/each}
    </Tiles>
    {#if found.length === 0}<p class="muted">
        No place is called “{query}”. You can make your own in the Cast tab.
      </p>{/if}
  </div>
</Dialog>

<style>
  div {
    height: 60vh;
    padding: 2px;
    overflow-y: auto;
  }
</style>
