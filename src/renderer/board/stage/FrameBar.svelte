<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import Refresh from '@lucide/svelte/icons/refresh-cw';
  import Scan from '@lucide/svelte/icons/scan';
  import { shownPainting, type Frame } from '../../../shared/document/frame';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import CommandMenu from '../../ui/CommandMenu.svelte';
  import { useBoard } from '../board.svelte';
  import { settingSummary } from '../labels';

  const { frame }: { frame: Frame } = $props();
  const { store, selection, drawer, painter } = useEditor();
  const board = useBoard();
  const count = $derived(selection.frameIds.length);
  const isRegeneratingMany = $derived(Object.keys({ ...drawer.retakes, ...painter.retakes }).length > 1);
  const painting = $derived(shownPainting(frame));
  const summary = $derived.by(() => {
    if (drawer.remaining > 1 && !drawer.failure) return `Drawing, ${drawer.remaining} to go…`;
    if (painter.remaining > 1 && !painter.failure) return `Painting, ${painter.remaining} to go…`;
    if (count > 1) return `${count} frames selected`;
    if (painting) return `Painted · take ${painting.take + 1}`;
    if (frame.picture) return 'Your own picture';
    return frame.staging ? settingSummary(frame.staging, store.wardrobe) : 'Not drawn yet';
  });
</script>

<div class="bar row">
  <h2>Frame {selection.index + 1}</h2>
  <p class="muted grow one-line">{summary}</p>
  <CommandButton command="showPlan" icon={Scan} pressed={board.showsPlan}>Plan</CommandButton>
  <CommandButton command="lock" icon={frame.locked ? Lock : LockOpen} pressed={frame.locked}>
    Lock
  </CommandButton>
  {#if isRegeneratingMany}
    <Button kind="primary" onclick={() => (drawer.stopRegenerating(), painter.stopRegenerating())}>
      Stop
    </Button>
  {:else}
    <div class="split">
      <CommandButton
        command="regenerate"
        icon={Refresh}
        kind="primary"
        disabled={count === 1 && (frame.locked || (!!frame.picture && !painting))}
      >
        Regenerate
      </CommandButton>
      <CommandMenu label="Ways to regenerate" items={['regenerate', 'regenerateCompletion', 'regenerateAll']}>
        {#snippet trigger(opens)}
          <Button icon={ChevronDown} kind="primary" label="Ways to regenerate" {...opens} />
        {/snippet}
      </CommandMenu>
    </div>
  {/if}
</div>

<style>
  .bar {
    gap: 8px;
  }
  h2 {
    font-size: 14px;
    font-weight: 600;
    white-space: nowrap;
  }
  .split {
    display: flex;
    gap: 1px;
  }
  .split > :global(button:first-of-type) {
    border-radius: var(--radius) 0 0 var(--radius);
  }
  .split > :global(button:last-of-type) {
    height: 32px;
    border-radius: 0 var(--radius) var(--radius) 0;
  }
</style>
