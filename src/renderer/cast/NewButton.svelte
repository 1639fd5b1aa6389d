<!-- @component Asks for a name, and adds a character, place or prop to the list that shows. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { findProp, searchProps } from '../../shared/art/props/catalogue';
  import type { Role } from '../../shared/cast/intake';
  import { findNamed, tidyName } from '../../shared/cast/names';
  import type { Edit } from '../../shared/document/edit';
  import type { Project } from '../../shared/document/project';
  import { newCharacter, putCharacter } from '../../shared/edits/characters';
  import { newLocation, putLocation } from '../../shared/edits/locations';
  import { propWith, putProp } from '../../shared/edits/props';
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import { useCast } from './cast.svelte';

  const PLAINEST_PROP = 'box';
  const TABLE = { character: 'characters', place: 'locations', prop: 'props' } as const;
  const ADD: Record<Role, (project: Project, name: string) => Edit> = {
    character: (project, name) => putCharacter(project, newCharacter(project, name)),
    place: (project, name) => putLocation(project, newLocation(project, name)),
    prop: (project, name) =>
      putProp(project, propWith(project, name, findProp(name) ?? searchProps(name)[0] ?? PLAINEST_PROP)),
  };

  const { kind = 'plain' }: { kind?: 'plain' | 'primary' } = $props();
  const { store } = useEditor();
  const cast = useCast();
  const { role } = $derived(cast);
  let isAsking = $state(false);
  let typed = $state('');
  const name = $derived(tidyName(typed));

  function add(): void {
    if (!name) return;
    if (!findNamed<{ name: string }>(store.project[TABLE[role]], name))
      store.apply(ADD[role](store.project, name));
    cast.show({ role, name });
    [isAsking, typed] = [false, ''];
  }
</script>

<Button icon={Plus} {kind} onclick={() => (isAsking = true)}>New {role}…</Button>
{#if isAsking}
  <Dialog title="New {role}" width={380} onclose={() => (isAsking = false)}>
    <SearchField label="Name, as the story has it" bind:query={typed} onenter={add} />
    {#snippet actions()}
      <Button kind="primary" disabled={!name} onclick={add}>Add</Button>
    {/snippet}
  </Dialog>
{/if}
