<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import type { Staging } from '../../../shared/document/staging';
  import { newProp } from '../../../shared/edits/pieces';
  import { counted } from '../../../shared/words';
  import { useEditor } from '../../state/editor.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import MenuItem from '../../ui/MenuItem.svelte';
  import PropPicker from '../../ui/PropPicker.svelte';
  import PropPicture from '../../ui/PropPicture.svelte';
  import Section from '../../ui/Section.svelte';
  import Tile from '../../ui/Tile.svelte';
  import Tiles from '../../ui/Tiles.svelte';
  import { useBoard } from '../board.svelte';
  import { doing } from '../labels';
  import AddCharacter from './AddCharacter.svelte';
  import PieceEditor from './PieceEditor.svelte';
  import Placing from './Placing.svelte';

  const { staging }: { staging: Staging } = $props();
  const { store, selection } = useEditor();
  const board = useBoard();
  let isSearching = $state(false);
  const piece = $derived(selection.piece ?? staging.figures[0]);
  const others = $derived(staging.figures.filter(({ id }) => id !== piece?.id));

  function addProp(name: string): void {
    isSearching = false;
    board.addPiece((now) => newProp(now, name));
  }
</script>

{#if piece}<PieceEditor {piece} />{/if}
<Section title="Props">
  <Tiles columns={5}>
    {#each staging.props as { id, name, colour } (id)}
      <Tile label={name} chosen={id === piece?.id} onclick={() => board.selectPart({ piece: id })}>
        <PropPicture {name} {colour} />
      </Tile>
    {/each}
    <Tile label="Add a prop" onclick={() => (isSearching = true)}>
      <Search size={16} aria-hidden="true" />
    </Tile>
  </Tiles>
</Section>
<Section title={piece ? 'Also in this frame' : 'In this frame'}>
  {#snippet actions()}
    <AddCharacter>
      {#snippet trigger(opens)}<Button icon={Plus} label="Add a character" {...opens} />{/snippet}
    </AddCharacter>
  {/snippet}
  <div class="others">
    {#each others as { id, pose, expression } (id)}
      {const character = $derived(store.characters[id])}
      {#if character}
        <MenuItem onclick={() => board.selectPart({ piece: id })}>
          <Avatar {character} size={30} />
          <span class="one-line">
            {character.name} <span class="muted">{doing(pose)}, {expression}</span>
          </span>
        </MenuItem>
      {/if}
    {:else}
      <p class="muted">{staging.figures.length > 0 ? 'Nobody else.' : 'Nobody yet.'}</p>
    {/each}
  </div>
</Section>
{#if piece}<Placing {piece} {staging} />{/if}
{#if staging.removed.length > 0}
  <Button
    title="Let Regenerate bring them back"
    onclick={() => board.restage((now) => ({ ...now, removed: [] }))}
  >
    Allow {counted(staging.removed.length, 'removed piece')} back
  </Button>
{/if}
{#if isSearching}
  <Dialog title="Add a prop" width={600} onclose={() => (isSearching = false)}>
    <PropPicker onpick={addProp} />
  </Dialog>
{/if}

<style>
  .others {
    margin: 0 -8px;
  }
  p {
    padding: 0 8px;
  }
</style>
