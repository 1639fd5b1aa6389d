<!-- @component One of the project's own props, or one of the catalogue's that the story uses. -->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Smile from '@lucide/svelte/icons/smile';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { findNamed } from '../../shared/cast/names';
  import { MOST_METRES, type OwnProp } from '../../shared/document/project';
  import {
    characterFrom,
    deleteProp,
    propToCharacter,
    propWith,
    putProp,
    showsProp,
  } from '../../shared/edits/props';
  import { useEditor } from '../state/editor.svelte';
  import { pickPhotos } from '../ui/arrivals';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import PropPicker from '../ui/PropPicker.svelte';
  import Section from '../ui/Section.svelte';
  import { useCast } from './cast.svelte';
  import NameField from './NameField.svelte';
  import { pictureOf } from './pictures';
  import { propPreview } from './previews';
  import Sheet from './Sheet.svelte';

  const { name }: { name: string } = $props();
  const editor = useEditor();
  const { store, notices } = editor;
  const cast = useCast();
  const own = $derived(findNamed(store.props, name));
  let isPicking = $state(false);

  function use(prop: OwnProp): void {
    store.apply(putProp(store.project, prop));
    cast.show({ role: 'prop', name: prop.name });
    isPicking = false;
  }

  async function bringToLife(propName: string): Promise<void> {
    const picture = await pictureOf(editor, propName);
    const character =
      findNamed(store.characters, propName) ?? characterFrom(store.project, propName, picture);
    store.apply(propToCharacter(store.project, propName, character));
    cast.show({ role: 'character', name: character.name });
  }
</script>

<Sheet
  role="prop"
  {name}
  preview={propPreview(name, store.wardrobe, cast.characters[0])}
  shows={(staging) => showsProp(staging, name)}
>
  {#snippet actions()}
    <Button icon={Smile} onclick={() => notices.attempt(() => bringToLife(name))}>Make it a character</Button>
    {#if own}
      <Button
        icon={Trash}
        label="Delete {name}"
        onclick={() => store.apply(deleteProp(store.project, own))}
      />
    {/if}
  {/snippet}
  <Section title="Prop">
    {#if own}
      <NameField row={own} among={store.props} onrename={(name) => use({ ...own, name })} />
      {#if typeof own.art !== 'string'}
        <Field label="Metres">
          <input
            type="number"
            required
            min="0.01"
            max={MOST_METRES}
            step="any"
            title="Its longer side in real life"
            value={own.metres}
            onchange={({ currentTarget: field }) =>
              field.reportValidity() && use({ ...own, metres: field.valueAsNumber })}
          />
        </Field>
      {/if}
    {/if}
    <p class="muted">This is the picture for “{name}”, wherever the story has that word.</p>
  </Section>
  <Section title="Another picture">
    <Button icon={ImagePlus} onclick={() => cast.takeIn(pickPhotos('files'), { role: 'prop', name })}>
      Choose your own drawing…
    </Button>
    <Button onclick={() => (isPicking = true)}>Pick from the catalogue…</Button>
    <p class="muted">You can also drop a drawing here. White paper is taken away for you.</p>
  </Section>
</Sheet>
{#if isPicking}
  <Dialog title="A picture for “{name}”" width={600} onclose={() => (isPicking = false)}>
    <PropPicker catalogueOnly onpick={(art) => use(propWith(store.project, name, art))} />
  </Dialog>
{/if}
