<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import type { Frame, Take } from '../../../shared/document/frame';
  import { chooseTake, isSameStaging, takesOf } from '../../../shared/edits/takes';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FramePicture from '../../ui/FramePicture.svelte';
  import Tile from '../../ui/Tile.svelte';
  import Tiles from '../../ui/Tiles.svelte';

  const { frame }: { frame: Frame } = $props();
  const { store } = useEditor();
  let isComparing = $state(false);
  const id = $derived(frame.id);
  const staging = $derived(frame.staging);
  const kept = $derived(takesOf(store.takes, id));
  const chosen = $derived(staging && kept.find((take) => isSameStaging(take.staging, staging)));
  /** What the frame shows is offered as the next take until one keeps it. */
  const takes = $derived.by((): Take[] =>
    chosen || !staging
      ? kept
      : [...kept, { id: 'now', frame: id, number: (kept.at(-1)?.number ?? 0) + 1, staging }],
  );

  function choose(take: Take): void {
    if (take !== (chosen ?? takes.at(-1))) store.apply(chooseTake(store.project, take));
  }
</script>

{#snippet tiles(captioned: boolean)}
  {#each takes as take (take.number)}
    {const isChosen = $derived(take === (chosen ?? takes.at(-1)))}
    <Tile
      label="Take {take.number}"
      chosen={isChosen}
      {captioned}
      onclick={() => choose(take)}
      {@attach (tile) => void (isChosen && tile.scrollIntoView({ block: 'nearest', inline: 'nearest' }))}
    >
      <FramePicture frame={{ ...frame, staging: take.staging, picture: null }} />
    </Tile>
  {/each}
{/snippet}

<div class="row grow" role="group" aria-label="Takes">
  <span class="muted">Takes</span>
  <div class="takes" style:--tile-ratio={store.aspectRatio}>{@render tiles(false)}</div>
  {#if takes.length > 1}
    <Button icon={Columns} label="Compare takes" onclick={() => (isComparing = true)} />
  {/if}
</div>
{#if isComparing}
  <Dialog title="Compare takes" width={1100} onclose={() => (isComparing = false)}>
    <Tiles columns={store.aspectRatio > 1 && takes.length < 5 ? 2 : 3} ratio={store.aspectRatio}>
      {@render tiles(true)}
    </Tiles>
  </Dialog>
{/if}

<style>
  .takes {
    display: grid;
    grid-auto-columns: calc(48px * var(--tile-ratio));
    grid-auto-flow: column;
    gap: 8px;
    padding: 4px;
    overflow: auto hidden;
    scroll-padding: 4px;
  }
</style>
