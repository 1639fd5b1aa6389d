<!-- @component The photos with their parts, and then the files that are still to be opened. Only those in view are rendered. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { useEditor } from '../../state/editor.svelte';
  import Part from './Part.svelte';
  import Waiting from './Waiting.svelte';

  const { album } = useEditor();
  const { intake } = album;
  let list: VListHandle | undefined = $state();

  const rows = $derived([
    ...album.frames.map((frame) => ({ key: frame.id, frame })),
    ...intake.waiting.map((arrival, at) => ({ key: intake.done + at, arrival })),
  ]);

  $effect(() => {
    const { index } = album;
    untrack(() => list?.scrollToIndex(index, { align: 'nearest' }));
  });
</script>

<VList
  bind:this={list}
  data={rows}
  getKey={({ key }) => key}
  keepMounted={[album.index]}
  role="list"
  aria-label="Photos"
>
  {#snippet children(row, index)}
    <div role="listitem" aria-posinset={index + 1} aria-setsize={rows.length}>
      {#if 'frame' in row}<Part frame={row.frame} {index} />{:else}<Waiting arrival={row.arrival} />{/if}
    </div>
  {/snippet}
</VList>

<style>
  div {
    --photo-width: clamp(130px, 16vw, 260px);
    max-width: var(--measure);
    margin: 0 auto;
    padding: 0 24px;
    /* The list hides a new row until it has measured it, and a hidden row cannot take the focus. */
    visibility: visible;
  }
</style>
