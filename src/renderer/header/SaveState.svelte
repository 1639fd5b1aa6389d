<script lang="ts">
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';

  /** "Saved" waits for a lull, or it would flicker with every key. */
  const LULL_MILLISECONDS = 500;

  const { store, shell, notices } = useEditor();
  const isSaving = $derived(store.isSaving);
  const failure = $derived(store.saveFailure);
  let isSettled = $state(true);

  $effect(() => {
    if (isSaving) return void (isSettled = false);
    const timer = setTimeout(() => (isSettled = true), LULL_MILLISECONDS);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    const text = failure;
    if (!text) return;
    queueMicrotask(() => notices.fail(text));
    return () => queueMicrotask(() => notices.withdraw(text));
  });
</script>

<span
  role="status"
  aria-label="Saving"
  aria-live="off"
  aria-busy={isSaving}
  class={{ failure }}
  title={failure ?? store.file.path}
>
  {#if failure}Not saved{:else if store.file.readOnly}Read-only{:else if isSaving || !isSettled}Saving…{:else}Saved{/if}
</span>
{#if failure || store.file.readOnly || !store.file.path}
  <Button
    kind={failure ? 'plain' : 'quiet'}
    onclick={() => notices.attempt(() => shell.call('runCommand', 'saveAs'))}
  >
    Save As…
  </Button>
{/if}

<style>
  span {
    min-width: 4em;
    color: var(--muted);
    white-space: nowrap;
  }
  .failure {
    color: var(--danger);
    font-weight: 600;
  }
</style>
