<!-- @component Who was there, and who is who in the photos. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import {
    MOST_PEOPLE,
    MOST_WORDING_LENGTH,
    personSchema,
    type Person,
  } from '../../../shared/document/photo';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import Section from '../../ui/Section.svelte';
  import Select from '../../ui/Select.svelte';
  import AddField from '../AddField.svelte';

  const PRONOUNS = personSchema.shape.pronoun.unwrap().options;

  const { album } = useEditor();
  const { who } = $derived(album.telling);
  /** The captions' subjects come first, as people and pets mostly are. */
  const nouns = $derived(
    album.frames
      .flatMap(({ photo }) => photo.features)
      .toSorted((a, b) => Number(b.role === 'subject') - Number(a.role === 'subject'))
      .map(({ noun }) => noun),
  );

  function change(at: number, fields: Partial<Person>): void {
    album.changeTelling({
      who: who.map((person, index) => (index === at ? { ...person, ...fields } : person)),
    });
  }

  function rename(at: number, field: HTMLInputElement): void {
    const name = field.value.trim();
    if (name) change(at, { name });
    else field.value = who[at]?.name ?? '';
  }

  function add(names: string): void {
    const people = names.split(',').flatMap((name) => personSchema.safeParse({ name }).data ?? []);
    album.changeTelling({ who: [...who, ...people].slice(0, MOST_PEOPLE) });
  }
</script>

<Section title="Who was there">
  {#each who as { name, pronoun, seenAs }, at (at)}
    <div class="person" role="group" aria-label={name}>
      <div class="row">
        <input
          class="grow"
          aria-label="Name"
          maxlength={MOST_WORDING_LENGTH}
          value={name}
          onchange={(event) => rename(at, event.currentTarget)}
        />
        <select
          aria-label="Pronoun"
          value={pronoun}
          onchange={(event) => change(at, { pronoun: event.currentTarget.value as Person['pronoun'] })}
        >
          {#each PRONOUNS as option (option)}<option>{option}</option>{/each}
        </select>
        <Button
          icon={X}
          label="Remove {name}"
          onclick={() => album.changeTelling({ who: who.toSpliced(at, 1) })}
        />
      </div>
      <Select
        label="Seen as"
        value={seenAs}
        options={[...new Set(['', ...nouns, seenAs])]}
        nameOf={(noun) => (noun ? `the ${noun}` : 'not in the photos')}
        onchange={(seenAs) => change(at, { seenAs })}
      />
    </div>
  {/each}
  {#if who.length < MOST_PEOPLE}<AddField label="Add a name" onadd={add} />{/if}
  {#if who.length === 0}<p class="hint">With no names, the story says “we”.</p>{/if}
</Section>

<style>
  .person {
    --label-width: 52px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 8px;
    border-radius: var(--radius-large);
    background: var(--well);
  }
  input {
    font-weight: 600;
  }
</style>
