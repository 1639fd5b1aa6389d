<!-- @component Chooses which of another project's characters, places and props to bring over. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { Wardrobe } from '../../shared/document/project';
  import { borrowEdit } from '../../shared/edits/own-art';
  import { imageUrl } from '../../shared/ipc/images';
  import { propSvg } from '../../shared/picture/swatches';
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';
  import CharacterPicture from '../ui/CharacterPicture.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import LocationPicture from '../ui/LocationPicture.svelte';
  import Section from '../ui/Section.svelte';
  import Svg from '../ui/Svg.svelte';
  import Tile from '../ui/Tile.svelte';
  import Tiles from '../ui/Tiles.svelte';

  const { offered, onclose }: { offered: Wardrobe; onclose: () => void } = $props();
  const { store } = useEditor();
  const declined = new SvelteSet<object>();
  const { characters, locations, props: things } = $derived(offered);
  const count = $derived(
    Object.values(offered).flatMap((rows) => Object.values(rows)).length - declined.size,
  );

  function choice(row: { name: string }): {
    label: string;
    captioned: true;
    chosen: boolean;
    onclick(): void;
  } {
    return {
      label: row.name,
      captioned: true,
      chosen: !declined.has(row),
      onclick: () => declined.delete(row) || declined.add(row),
    };
  }

  function chosenOf<Row extends object>(rows: Readonly<Record<string, Row>>): Record<string, Row> {
    return Object.fromEntries(Object.entries(rows).filter(([, row]) => !declined.has(row)));
  }

  function bring(): void {
    store.apply(
      borrowEdit(store.project, {
        characters: chosenOf(characters),
        locations: chosenOf(locations),
        props: chosenOf(things),
      }),
    );
    onclose();
  }
</script>

<Dialog title="Bring from another project" width={680} {onclose}>
  <div>
    {#if Object.keys(characters).length > 0}
      <Section title="Characters">
        <Tiles columns={7} ratio={0.8}>
          {#each Object.values(characters) as character (character.id)}
            <Tile {...choice(character)}><CharacterPicture {character} /></Tile>
          {/each}
        </Tiles>
      </Section>
    {/if}
    {#if Object.keys(locations).length > 0}
      <Section title="Places">
        <Tiles columns={4} ratio={16 / 9}>
          {#each Object.values(locations) as location (location.id)}
            <Tile {...choice(location)}><LocationPicture {...location} /></Tile>
          {/each}
        </Tiles>
      </Section>
    {/if}
    {#if Object.keys(things).length > 0}
      <Section title="Props">
        <Tiles columns={7}>
          {#each Object.values(things) as prop (prop.id)}
            <Tile {...choice(prop)}><Svg markup={propSvg(prop.name, offered, { imageUrl })} /></Tile>
          {/each}
        </Tiles>
      </Section>
    {/if}
  </div>
  {#snippet actions()}
    <p class="muted grow">Choose one to leave it behind. Each replaces any here with the same name.</p>
    <Button kind="primary" disabled={count === 0} onclick={bring}>Bring {count} over</Button>
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    gap: 12px;
  }
  div :global([aria-pressed='false'] .picture) {
    opacity: 0.3;
  }
</style>
