<script lang="ts">
  import BringToFront from '@lucide/svelte/icons/bring-to-front';
  import SendToBack from '@lucide/svelte/icons/send-to-back';
  import { isFigure, MOST_COPIES, type Piece, type Staging } from '../../../shared/document/staging';
  import { atDepth, restacked, SCALE_RANGE } from '../../../shared/edits/pieces';
  import { clamp } from '../../../shared/geometry';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Section from '../../ui/Section.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { useBoard } from '../board.svelte';
  import { anchorChoices, withAnchor } from './anchors';

  const { piece, staging }: { piece: Piece; staging: Staging } = $props();
  const { store } = useEditor();
  const board = useBoard();
  const choices = $derived(anchorChoices(piece, staging, store.wardrobe));

  function anchorTo(index: number): void {
    const choice = choices[index];
    if (choice) board.restage((now) => withAnchor(now, piece, choice, store.wardrobe));
  }
</script>

<Section title="Placing">
  {#snippet actions()}
    <Button
      icon={SendToBack}
      label="Send to back"
      onclick={() => board.changePiece(piece.id, restacked(staging, 'back'))}
    />
    <Button
      icon={BringToFront}
      label="Bring to front"
      onclick={() => board.changePiece(piece.id, restacked(staging, 'front'))}
    />
  {/snippet}
  <Segments
    label="Depth"
    value={piece.depth}
    options={['far', 'middle', 'near']}
    onchange={(depth) => board.changePiece(piece.id, atDepth(piece, depth))}
  />
  <Field label="Size">
    <input
      type="range"
      min={Math.log2(SCALE_RANGE[0]).toFixed(1)}
      max={Math.log2(SCALE_RANGE[1]).toFixed(1)}
      step="0.05"
      aria-valuetext="{Math.round(piece.scale * 100)}%"
      value={Math.log2(piece.scale)}
      oninput={(event) =>
        board.changePiece(piece.id, { scale: 2 ** event.currentTarget.valueAsNumber }, 'size')}
    />
  </Field>
  <Field label="Where">
    <select
      aria-label="Where"
      value={choices.findIndex(({ anchor, target }) => anchor === piece.anchor && target === piece.target)}
      onchange={(event) => anchorTo(event.currentTarget.selectedIndex)}
    >
      {#each choices as { label }, index (index)}<option value={index}>{label}</option>{/each}
    </select>
  </Field>
  {#if !isFigure(piece)}
    <Field label="How many">
      <input
        type="number"
        min="1"
        max={MOST_COPIES}
        value={piece.count}
        onchange={({ currentTarget }) =>
          board.changePiece(piece.id, {
            count: clamp(Math.round(currentTarget.valueAsNumber || 1), 1, MOST_COPIES),
          })}
      />
    </Field>
  {/if}
</Section>
