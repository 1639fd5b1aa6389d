<script lang="ts">
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { Role } from '../../shared/cast/intake';
  import type { Suggestion } from '../../shared/cast/locations';
  import { nameKey } from '../../shared/cast/names';
  import type { Wardrobe } from '../../shared/document/project';
  import { newLocation, putLocation } from '../../shared/edits/locations';
  import { inTurn } from '../../shared/edits/recast';
  import { sentenceCase } from '../../shared/words';
  import { useEditor } from '../state/editor.svelte';
  import { pickPhotos } from '../ui/arrivals';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import LocationPicture from '../ui/LocationPicture.svelte';
  import PropPicture from '../ui/PropPicture.svelte';
  import Section from '../ui/Section.svelte';
  import Segments from '../ui/Segments.svelte';
  import { howOften, tally } from './appearances';
  import BorrowDialog from './BorrowDialog.svelte';
  import { useCast } from './cast.svelte';
  import Entry from './Entry.svelte';
  import NewButton from './NewButton.svelte';

  const ROLES: Role[] = ['character', 'place', 'prop'];
  const MOST_SUGGESTIONS = 20;

  const { store, selection, shell, notices } = useEditor();
  const cast = useCast();
  const suggestions = $derived(cast.suggestions.slice(0, MOST_SUGGESTIONS));
  const figureCounts = $derived(tally(store.frames, ({ figures }) => figures.map(({ id }) => id)));
  const locationCounts = $derived(tally(store.frames, ({ location }) => (location ? [location] : [])));
  const propCounts = $derived(tally(store.frames, ({ props }) => props.map(({ name }) => nameKey(name))));
  let offered = $state.raw<Wardrobe | null>();

  function accept(some: Suggestion[]): void {
    store.apply(
      inTurn(
        store.project,
        some.map(
          ({ name, place }) =>
            (now) =>
              putLocation(now, newLocation(now, name, place)),
        ),
      ),
    );
    cast.show({ role: 'place', name: some[0]?.name ?? '' });
  }

  async function borrow(): Promise<void> {
    offered = await notices.attempt(() => shell.call('borrowCast'));
  }
</script>

{#snippet propList(title: string, names: string[])}
  {#if names.length > 0}
    <Section {title}>
      {#each names as name (name)}
        {const detail = $derived(howOften(propCounts.get(nameKey(name))))}
        <Entry
          {name}
          {detail}
          chosen={name === cast.propName}
          onclick={() => cast.show({ role: 'prop', name })}
        >
          <PropPicture {name} />
        </Entry>
      {/each}
    </Section>
  {/if}
{/snippet}

<section aria-label="Roster">
  <Segments
    label="Lists"
    value={cast.role}
    options={ROLES}
    nameOf={(role) => `${sentenceCase(role)}s`}
    onchange={(role) => (cast.role = role)}
  />
  <div class={['list', cast.role]}>
    {#if cast.role === 'character' && cast.character}
      <Section title="Cast">
        {#each cast.characters as character (character.id)}
          {const { id, name } = $derived(character)}
          {const detail = $derived(howOften(figureCounts.get(id)))}
          <Entry
            {name}
            {detail}
            chosen={id === cast.character.id}
            onclick={() => (selection.characterId = id)}
          >
            <Avatar {character} />
          </Entry>
        {/each}
      </Section>
    {:else if cast.role === 'place'}
      {#if cast.location}
        <Section title="Your places">
          {#each cast.locations as { id, name, ...look } (id)}
            {const detail = $derived(howOften(locationCounts.get(id)))}
            <Entry
              {name}
              {detail}
              chosen={id === cast.location.id}
              onclick={() => cast.show({ role: 'place', name })}
            >
              <LocationPicture {...look} />
            </Entry>
          {/each}
        </Section>
      {/if}
      {#if suggestions.length > 0}
        <Section title="Named in the story">
          {#snippet actions()}
            {#if suggestions.length > 1}<Button kind="quiet" onclick={() => accept(suggestions)}>
                Add all
              </Button>{/if}
          {/snippet}
          {#each suggestions as suggestion (suggestion.name)}
            <Entry name={suggestion.name} detail="Give it its own look" onclick={() => accept([suggestion])}>
              <LocationPicture place={suggestion.place} variant={0} image={null} />
            </Entry>
          {/each}
        </Section>
      {/if}
    {:else if cast.role === 'prop'}
      {@render propList('Your props', cast.ownProps)}
      {@render propList('From the catalogue', cast.storyProps)}
    {/if}
  </div>
  <div class="ways">
    {#if cast.progress}
      {const { done, total, stop } = $derived(cast.progress)}
      <div class="row">
        <label class="grow muted">
          Opening picture {done + 1} of {total}<progress value={done} max={total}></progress>
        </label>
        <Button onclick={stop}>Stop</Button>
      </div>
    {/if}
    <NewButton />
    <Button icon={FolderOpen} onclick={() => cast.takeIn(pickPhotos('folder'), { role: cast.role })}>
      From a folder of art…
    </Button>
    <Button icon={FolderInput} onclick={borrow}>From another project…</Button>
  </div>
</section>
{#if offered}<BorrowDialog {offered} onclose={() => (offered = null)} />{/if}

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 12px 16px 16px;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 16px;
    margin: 0 -16px;
    padding: 12px 16px;
    overflow-y: auto;
  }
  .character {
    --picture-radius: 50%;
  }
  .place {
    --picture-width: 71px;
  }
  .ways {
    display: grid;
    gap: 6px;
    padding-top: 12px;
  }
  progress {
    display: block;
    width: 100%;
  }
</style>
