<!-- @component How the story speaks of a character. -->
<script lang="ts">
  import { distinctAliases } from '../../../shared/cast/names';
  import type { Character } from '../../../shared/document/character';
  import { respell } from '../../../shared/edits/characters';
  import { renameCharacter } from '../../../shared/edits/rename';
  import { PRONOUNS } from '../../../shared/vocabulary';
  import { counted } from '../../../shared/words';
  import { useEditor } from '../../state/editor.svelte';
  import Field from '../../ui/Field.svelte';
  import Section from '../../ui/Section.svelte';
  import Segments from '../../ui/Segments.svelte';
  import NameField from '../NameField.svelte';
  import Line from './Line.svelte';

  const { character }: { character: Character } = $props();
  const { store, selection, notices } = useEditor();

  function rename(name: string): void {
    const edit = renameCharacter(store.project, character, name);
    const { length } = edit.filter(({ table }) => table === 'frames');
    // It may have shown only because it came first in the alphabet.
    selection.characterId = character.id;
    store.apply(edit);
    if (length > 0) notices.tell(`The story now says “${name}” in ${counted(length, 'frame')}.`);
  }

  function setAliases(typed: string): void {
    const aliases = distinctAliases(character.name, typed.split(/[,;،、]/));
    store.apply(respell(store.project, character, { aliases }));
  }
</script>

<Section title="In the story">
  <NameField row={character} among={store.characters} onrename={rename} />
  <Field label="Also called">
    <input
      placeholder="Other names, with commas"
      spellcheck="false"
      value={character.aliases.join(', ')}
      onchange={(event) => setAliases(event.currentTarget.value)}
    />
  </Field>
  <Line label="Pronoun">
    <Segments
      label="Pronoun"
      value={character.pronoun}
      options={PRONOUNS}
      onchange={(pronoun) => store.apply(respell(store.project, character, { pronoun }))}
    />
  </Line>
</Section>
