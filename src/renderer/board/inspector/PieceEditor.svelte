<script lang="ts">
  import Flip from '@lucide/svelte/icons/arrow-left-right';
  import Pin from '@lucide/svelte/icons/pin';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { isFigure, PIECE_PINS, type Piece, type PiecePin } from '../../../shared/document/staging';
  import { flipped, setPins } from '../../../shared/edits/pieces';
  import { useEditor } from '../../state/editor.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import PropPicture from '../../ui/PropPicture.svelte';
  import { useBoard } from '../board.svelte';
  import { nameOf } from '../labels';
  import Acting from './Acting.svelte';
  import Pins from './Pins.svelte';

  const { piece }: { piece: Piece } = $props();
  const { store } = useEditor();
  const board = useBoard();
  const character = $derived(store.characters[piece.id]);
  const name = $derived(nameOf(piece, store.wardrobe));
  const isPinned = $derived(piece.pins.length > 0);
  const pinnable = $derived(
    PIECE_PINS.filter(
      (pin) => pin !== 'shown' && (isFigure(piece) || (pin !== 'pose' && pin !== 'expression')),
    ),
  );

  function pin(pins: readonly PiecePin[]): void {
    board.restage((staging) => setPins(staging, piece.id, pins));
  }
</script>

<div class="head">
  <div class="row">
    {#if character}
      <Avatar {character} />
    {:else if !isFigure(piece)}
      <span class="prop"><PropPicture name={piece.name} colour={piece.colour} /></span>
    {/if}
    <h2 class="grow one-line">{name}</h2>
    <Button icon={Flip} label="Flip" onclick={() => board.changePiece(piece.id, flipped(piece))} />
    <Button
      icon={Pin}
      label="Pinned"
      title={isPinned ? 'Unpin everything' : 'Pin everything'}
      pressed={isPinned}
      onclick={() => pin(isPinned ? [] : pinnable)}
    />
    <Button icon={Trash} label="Remove {name} from this frame" onclick={() => board.removePiece(piece.id)} />
  </div>
  <Pins pins={piece.pins} onremove={(gone) => pin(piece.pins.filter((other) => other !== gone))} />
</div>
{#if character && isFigure(piece)}<Acting figure={piece} {character} />{/if}

<style>
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .row {
    gap: 0;
  }
  h2 {
    padding-left: 10px;
    font-size: 14px;
    font-weight: 600;
  }
  .prop {
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: var(--radius);
    background: var(--tile);
  }
</style>
