<!-- @component A character's puppet. With drawings in its place, the puppet only says how tall they stand. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { COATS } from '../../../shared/art/puppet/creature/natural';
  import { designPuppet } from '../../../shared/art/puppet/design';
  import {
    CLOTH_COLOURS,
    HAIR_COLOURS,
    SKIN_COLOURS,
    TROUSER_COLOURS,
  } from '../../../shared/art/puppet/palette';
  import { standInFor } from '../../../shared/art/stand-in';
  import {
    AGES,
    BUILDS,
    HAIRS,
    KINDS,
    OUTFITS,
    type Character,
    type Kind,
    type Puppet,
  } from '../../../shared/document/character';
  import { hashSeed } from '../../../shared/random';
  import { isOneOf } from '../../../shared/vocabulary';
  import { sentenceCase } from '../../../shared/words';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import Section from '../../ui/Section.svelte';
  import Select from '../../ui/Select.svelte';
  import Colours from './Colours.svelte';
  import Gallery from './Gallery.svelte';

  const EXTRAS = ['glasses', 'beard', 'wheelchair'] as const;
  /** The rest are hair, which a creature does not grow. */
  const CREATURE_HATS: Puppet['hair'][] = ['bald', 'cap', 'crown', 'pointedHat'];

  const {
    character,
    onchange,
  }: { character: Character; onchange: (changes: Partial<Character>, run?: string) => void } = $props();
  const { store } = useEditor();
  const { id, puppet, pronoun } = $derived(character);
  const isHuman = $derived(puppet.kind === 'human');
  const standIn = $derived(standInFor(character));
  const isDrawn = $derived(character.drawings.length > 0 || standIn !== null);

  const skinsOf = (kind: Kind): readonly [string, ...string[]] =>
    kind === 'human' ? SKIN_COLOURS : COATS[kind];
  const hatName = (hair: string): string =>
    hair !== 'bald' && isOneOf(CREATURE_HATS, hair) ? sentenceCase(hair) : 'None';
  const set = (traits: Partial<Puppet>, run?: string): void =>
    onchange({ puppet: { ...puppet, ...traits } }, run);
  const paint = (part: keyof Puppet) => (colour: string, isSliding: boolean) =>
    set({ [part]: colour }, isSliding ? `${id} ${part}` : undefined);

  function asKind(kind: Kind): Puppet {
    if (kind === puppet.kind) return puppet;
    const { skin } = designPuppet({ kind }, { pronoun, seed: hashSeed(id) }, []);
    return { ...puppet, kind, skin };
  }

  function shuffle(): void {
    const { kind, age, wheelchair } = puppet;
    const cast = store.cast.map((one) => one.puppet);
    set(designPuppet({ kind, age, wheelchair }, { pronoun, seed: hashSeed(JSON.stringify(puppet)) }, cast));
  }
</script>

<Section title={isDrawn ? 'As tall as' : 'Body'}>
  {#snippet actions()}
    {#if !isDrawn}<Button icon={Dices} label="Try another look" onclick={shuffle} />{/if}
  {/snippet}
  <Gallery
    label="Kind"
    {character}
    trait="kind"
    options={KINDS}
    puppetWith={asKind}
    onchange={(puppet) => onchange({ puppet, unknownKind: null })}
  />
  {#if standIn}<p class="muted">
      The catalogue’s {standIn} plays this part. Choose a kind to use a puppet.
    </p>{/if}
  <Select label="Age" value={puppet.age} options={AGES} onchange={(age) => set({ age })} />
  <Select label="Build" value={puppet.build} options={BUILDS} onchange={(build) => set({ build })} />
  {#if !isDrawn}
    <Colours
      label={isHuman ? 'Skin' : 'Coat'}
      value={puppet.skin}
      palette={skinsOf(puppet.kind)}
      onchange={paint('skin')}
    />
  {/if}
</Section>
{#if !isDrawn}
  <Section title={isHuman ? 'Hair and clothes' : 'Clothes'}>
    <Gallery
      label={isHuman ? 'Hair' : 'Hat'}
      {character}
      trait="hair"
      options={isHuman ? HAIRS : CREATURE_HATS}
      puppetWith={(hair) => ({ ...puppet, hair })}
      nameOf={isHuman ? undefined : hatName}
      onchange={set}
    />
    {#if isHuman}
      <Colours
        label="Hair colour"
        value={puppet.hairColour}
        palette={HAIR_COLOURS}
        onchange={paint('hairColour')}
      />
      <Gallery
        label="Outfit"
        {character}
        trait="outfit"
        options={OUTFITS}
        puppetWith={(outfit) => ({ ...puppet, outfit })}
        onchange={set}
      />
    {/if}
    <Colours
      label={isHuman ? 'Top' : 'Scarf'}
      value={puppet.topColour}
      palette={CLOTH_COLOURS}
      onchange={paint('topColour')}
    />
    {#if isHuman}
      <Colours
        label="Bottom"
        value={puppet.bottomColour}
        palette={TROUSER_COLOURS}
        onchange={paint('bottomColour')}
      />
    {/if}
  </Section>
{/if}
<div class="row">
  {#each isDrawn ? [] : EXTRAS as extra (extra)}
    <label class="row">
      <input
        type="checkbox"
        checked={puppet[extra]}
        onchange={() => set({ [extra]: !puppet[extra] })}
      />{sentenceCase(extra)}
    </label>
  {/each}
  <label class="row">
    <input
      type="checkbox"
      checked={character.crowd}
      onchange={() => onchange({ crowd: !character.crowd })}
    />Crowd
  </label>
</div>

<style>
  div {
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 4px;
  }
  label {
    gap: 4px;
  }
  input {
    margin: 0;
  }
</style>
