<script lang="ts">
  import { useEditor } from '../state/editor.svelte';
  import { artDrop } from './art-drop';
  import { Cast, provideCast } from './cast.svelte';
  import CharacterSheet from './character/CharacterSheet.svelte';
  import Nothing from './Nothing.svelte';
  import PlaceSheet from './PlaceSheet.svelte';
  import PropSheet from './PropSheet.svelte';
  import Roster from './Roster.svelte';

  const cast = provideCast(new Cast(useEditor()));
</script>

<div aria-busy={cast.progress !== null} {@attach artDrop((files) => cast.takeIn(files, { role: cast.role }))}>
  <Roster />
  {#if cast.role === 'character' && cast.character}
    <CharacterSheet character={cast.character} />
  {:else if cast.role === 'place' && cast.location}
    <PlaceSheet location={cast.location} />
  {:else if cast.role === 'prop' && cast.propName}
    <PropSheet name={cast.propName} />
  {:else}
    <Nothing />
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template: 100% / clamp(250px, 19vw, 320px) minmax(0, 1fr);
    height: 100%;
    outline-offset: -4px;
  }
</style>
