<!-- @component A figure's pose and expression, chosen from pictures of its own character. -->
<script lang="ts">
  import type { Character } from '../../../shared/document/character';
  import type { Figure } from '../../../shared/document/staging';
  import { EXPRESSIONS, POSES, type Pose } from '../../../shared/vocabulary';
  import { sentenceCase } from '../../../shared/words';
  import CharacterPicture from '../../ui/CharacterPicture.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Section from '../../ui/Section.svelte';
  import Tile from '../../ui/Tile.svelte';
  import Tiles from '../../ui/Tiles.svelte';
  import { useBoard } from '../board.svelte';

  const USUAL: Pose[] = ['stand', 'walk', 'run', 'jump', 'sit', 'wave', 'point'];
  const TALL = 0.76;

  const { figure, character }: { figure: Figure; character: Character } = $props();
  const board = useBoard();
  let showsAll = $state(false);
  const shown = $derived(USUAL.includes(figure.pose) ? USUAL : USUAL.with(-1, figure.pose));

  function take(pose: Pose): void {
    board.changePiece(figure.id, { pose, reaches: {} });
    showsAll = false;
  }
</script>

{#snippet poses(list: readonly Pose[], captioned: boolean)}
  {#each list as pose (pose)}
    <Tile label={sentenceCase(pose)} chosen={pose === figure.pose} {captioned} onclick={() => take(pose)}>
      <CharacterPicture {character} {pose} />
    </Tile>
  {/each}
{/snippet}

<Section title="Pose">
  <Tiles ratio={TALL}>
    {@render poses(shown, false)}
    <Tile label="All poses" onclick={() => (showsAll = true)}>
      <span class="muted">+{POSES.length - USUAL.length}</span>
    </Tile>
  </Tiles>
</Section>
{#if character.drawings.length === 0}
  <Section title="Expression">
    <Tiles columns={5}>
      {#each EXPRESSIONS as expression (expression)}
        <Tile
          label={sentenceCase(expression)}
          chosen={expression === figure.expression}
          onclick={() => board.changePiece(figure.id, { expression })}
        >
          <CharacterPicture {character} {expression} face />
        </Tile>
      {/each}
    </Tiles>
  </Section>
{/if}
{#if showsAll}
  <Dialog title="Poses for {character.name}" width={880} onclose={() => (showsAll = false)}>
    <Tiles columns={10} ratio={TALL}>{@render poses(POSES, true)}</Tiles>
  </Dialog>
{/if}
