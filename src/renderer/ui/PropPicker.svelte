<!-- @component Searches the project's own props and the catalogue. Enter picks the best match. -->
<script lang="ts">
  import { searchProps } from '../../shared/art/props/catalogue';
  import { useEditor } from '../state/editor.svelte';
  import PropPicture from './PropPicture.svelte';
  import SearchField from './SearchField.svelte';
  import Tile from './Tile.svelte';
  import Tiles from './Tiles.svelte';

  const MOST_SHOWN = 48;

  interface Props {
    onpick: (name: string) => void;
    catalogueOnly?: boolean;
    query?: string;
  }
  let { onpick, catalogueOnly = false, query = $bindable('') }: Props = $props();
  const { store } = useEditor();

  const own = $derived(catalogueOnly ? [] : Object.values(store.props).map(({ name }) => name));
  const found = $derived([
    ...new Set([
      ...own.filter((name) => name.toLowerCase().includes(query.trim().toLowerCase())),
      ...searchProps(query),
    ]),
  ]);
</script>

<SearchField label="Search props" bind:query onenter={() => found[0] && onpick(found[0])} />
<div>
  <Tiles columns={6}>
    {#each found.slice(0, MOST_SHOWN) as name (name)}
      <Tile label={name} captioned onclick={() => onpick(name)}><PropPicture {name} /></Tile>
    {/each}
  </Tiles>
  {#if found.length === 0}
    <p class="muted">No prop is called “{query}”.</p>
  {:else if found.length > MOST_SHOWN}
    <p class="muted">Type to find {found.length - MOST_SHOWN} more.</p>
  {/if}
</div>

<style>
  div {
    height: 320px;
    padding: 2px;
    overflow-y: auto;
  }
  p {
    padding: 12px;
    text-align: center;
  }
</style>
