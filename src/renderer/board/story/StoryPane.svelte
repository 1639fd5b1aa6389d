<script lang="ts">
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { useEditor } from '../../state/editor.svelte';
  import Section from '../../ui/Section.svelte';
  import { useBoard } from '../board.svelte';
  import CastStrip from './CastStrip.svelte';
  import FrameMenu from './FrameMenu.svelte';
  import StoryRow from './StoryRow.svelte';

  const { store, selection } = useEditor();
  const board = useBoard();
  let list: VListHandle | undefined = $state();

  const rows = $derived([...store.frameIds, board.nextId]);
  /** These may hold the caret, so they stay in the page wherever the list is scrolled. */
  const kept = $derived.by(() => {
    const indices = [selection.index, rows.indexOf(board.caret?.id ?? ''), rows.length - 1];
    return indices.filter((index, at) => index >= 0 && indices.indexOf(index) === at);
  });

  $effect(() => {
    const { index } = selection;
    untrack(() => index >= 0 && list?.scrollToIndex(index, { align: 'nearest' }));
  });
</script>

<section aria-label="Story">
  <div class="head">
    <Section title="Story">{#snippet actions()}<FrameMenu />{/snippet}</Section>
  </div>
  <div class="rows" data-story>
    <VList bind:this={list} data={rows} getKey={(id) => id} keepMounted={kept} itemSize={66}>
      {#snippet children(id, index)}<StoryRow {id} {index} />{/snippet}
    </VList>
  </div>
  <div class="cast"><CastStrip /></div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  .head {
    padding: 14px 12px 8px 16px;
  }
  .cast {
    padding: 10px 12px 0 16px;
    border-top: 1px solid var(--line);
  }
</style>
