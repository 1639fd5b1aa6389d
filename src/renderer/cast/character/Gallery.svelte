<!-- @component One trait of a puppet, chosen from pictures of the character with each of its values. -->
<script lang="ts" generics="Trait extends 'kind' | 'hair' | 'outfit'">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Character, Puppet } from '../../../shared/document/character';
  import { sentenceCase } from '../../../shared/words';
  import CharacterPicture from '../../ui/CharacterPicture.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Tile from '../../ui/Tile.svelte';
  import Tiles from '../../ui/Tiles.svelte';
  import Line from './Line.svelte';

  interface Props {
    label: string;
    character: Character;
    trait: Trait;
    options: readonly Puppet[Trait][];
    nameOf?: (value: string) => string;
    puppetWith: (value: Puppet[Trait]) => Puppet;
    onchange: (puppet: Puppet) => void;
  }
  const usualName = (option: string): string => (option === 'tshirt' ? 'T-shirt' : sentenceCase(option));
  const { label, character, trait, options, nameOf = usualName, puppetWith, onchange }: Props = $props();
  const value = $derived(character.puppet[trait]);
  let isOpen = $state(false);
</script>

<Line {label}>
  <button
    type="button"
    class="row"
    aria-label="{label}: {nameOf(value)}"
    aria-haspopup="dialog"
    onclick={() => (isOpen = true)}
  >
    <span class="grow">{nameOf(value)}</span><ChevronRight size={14} aria-hidden="true" />
  </button>
</Line>
{#if isOpen}
  <Dialog
    title="{label} for {character.name}"
    width={trait === 'kind' ? 920 : 760}
    onclose={() => (isOpen = false)}
  >
    <Tiles columns={trait === 'kind' ? 11 : trait === 'hair' ? 7 : 8} ratio={trait === 'hair' ? 1 : 0.76}>
      {#each options as option (option)}
        {const puppet = $derived(puppetWith(option))}
        <Tile
          label={nameOf(option)}
          captioned
          chosen={option === value}
          autofocus={option === value}
          onclick={() => (onchange(puppet), (isOpen = false))}
        >
          <CharacterPicture
            character={{ ...character, puppet, crowd: false, drawings: [], unknownKind: null }}
            face={trait === 'hair'}
          />
        </Tile>
      {/each}
    </Tiles>
  </Dialog>
{/if}

<style>
  button {
    height: 30px;
    padding: 0 6px 0 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    text-align: start;
  }
  button:hover {
    border-color: var(--line-strong);
  }
</style>
