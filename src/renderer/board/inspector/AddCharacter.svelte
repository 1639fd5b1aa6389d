<!-- @component Puts one of the cast, or someone new, into the current frame. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ComponentProps } from 'svelte';
  import { put } from '../../../shared/document/edit';
  import { newCharacter } from '../../../shared/edits/characters';
  import { newFigure } from '../../../shared/edits/pieces';

  import { useEditor } from '../../state/editor.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import MenuItem from '../../ui/MenuItem.svelte';
  import Popover from '../../ui/Popover.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import { useBoard } from '../board.svelte';

  const { trigger }: Pick<ComponentProps<typeof Popover>, 'trigger'> = $props();
  const { store, selection } = useEditor();
  const board = useBoard();
  let query = $state('');
  const name = $derived(query.trim());
  const matching = $derived(store.cast.filter((one) => one.name.toLowerCase().includes(name.toLowerCase())));
  const absent = $derived(
    matching.filter(({ id }) => !selection.frame?.staging?.figures.some((one) => one.id === id)),
  );
  const isNew = $derived(name && !matching.some((one) => one.name.length === name.length));

  function create(): string {
    const character = newCharacter(store.project, name);
    store.apply([put(store.project, 'characters', character)]);
    return character.id;
  }

  function add(id: string, close: () => void): void {
    close();
    query = '';
    board.addPiece((staging) => newFigure(staging, id));
  }
</script>

<Popover label="Add a character" {trigger}>
  {#snippet children(close)}
    <div>
      <SearchField
        label="Find or name a character"
        bind:query
        onenter={() => (absent[0] ? add(absent[0].id, close) : isNew && add(create(), close))}
      />
    </div>
    {#each absent as character (character.id)}
      <MenuItem onclick={() => add(character.id, close)}>
        <Avatar {character} size={24} />{character.name}
      </MenuItem>
    {/each}
    {#if isNew}
      <MenuItem onclick={() => add(create(), close)}>
        <Plus size={16} aria-hidden="true" />New character “{name}”
      </MenuItem>
    {/if}
  {/snippet}
</Popover>

<style>
  div {
    width: 220px;
    margin: 2px 2px 4px;
  }
</style>
