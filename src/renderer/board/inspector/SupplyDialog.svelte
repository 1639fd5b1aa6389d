<script lang="ts">
  import { findProp } from '../../../shared/art/props/catalogue';
  import { designPuppet } from '../../../shared/art/puppet/design';
  import { KINDS, type Character } from '../../../shared/document/character';
  import type { Edit } from '../../../shared/document/edit';
  import type { Stroke } from '../../../shared/document/frame';
  import { supplyProp, supplySpecies, type MissingArt } from '../../../shared/edits/missing-art';
  import { sentenceCase } from '../../../shared/words';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import CharacterPicture from '../../ui/CharacterPicture.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { fileDrop } from '../../ui/file-drop';
  import { catalogueFile, pickImages } from '../../ui/images';
  import PropPicker from '../../ui/PropPicker.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { sketchToFile } from '../../ui/sketch';
  import Sketchpad from '../../ui/Sketchpad.svelte';
  import Tile from '../../ui/Tile.svelte';
  import Tiles from '../../ui/Tiles.svelte';
  import { supplyFile } from './supply';

  const { missing, onclose }: { missing: MissingArt; onclose: () => void } = $props();
  const editor = useEditor();
  const { store, selection } = editor;
  const ways = $derived(missing.character ? ['puppets', 'catalogue', 'drawIt'] : ['catalogue', 'drawIt']);
  const namesake = $derived(findProp(missing.noun));
  let way = $derived(missing.character && !namesake ? 'puppets' : 'catalogue');
  let strokes = $state.raw<Stroke[]>([]);

  function apply(edit: Edit): void {
    store.apply(edit);
    onclose();
  }

  function pick(name: string): void {
    if (missing.character) useFile([catalogueFile(name)]);
    else apply(supplyProp(store.project, selection.frameId ?? '', missing.noun, name));
  }

  function useFile([file]: File[]): void {
    if (!file) return;
    void supplyFile(editor, missing, file);
    onclose();
  }
</script>

{#snippet kinds(character: Character)}
  {const { age, topColour } = $derived(character.puppet)}
  <Tiles columns={8}>
    {#each KINDS as kind (kind)}
      {const puppet = $derived(
        designPuppet({ kind, age, topColour }, { pronoun: character.pronoun, seed: 0 }, []),
      )}
      <Tile
        label={sentenceCase(kind)}
        captioned
        onclick={() => apply(supplySpecies(store.project, character, puppet))}
      >
        <CharacterPicture character={{ ...character, puppet }} />
      </Tile>
    {/each}
  </Tiles>
{/snippet}

<Dialog title="A picture for “{missing.noun}”" width={600} {onclose}>
  <div {@attach fileDrop(useFile)}>
    <Segments label="How" value={way} options={ways} onchange={(chosen) => (way = chosen)} />
    {#if way === 'drawIt'}
      <Sketchpad {strokes} onchange={(drawn) => (strokes = drawn)} />
    {:else if way === 'puppets' && missing.character}
      {@render kinds(missing.character)}
    {:else}
      <PropPicker catalogueOnly query={namesake ?? ''} onpick={pick} />
    {/if}
  </div>
  {#snippet actions()}
    <p class="muted grow">You can also drop a picture here.</p>
    <Button onclick={async () => useFile(await pickImages())}>Choose a file…</Button>
    {#if way === 'drawIt'}
      <Button kind="primary" disabled={strokes.length === 0} onclick={() => useFile([sketchToFile(strokes)])}>
        Use my drawing
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    gap: 12px;
  }
</style>
