<script lang="ts">
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';

  /** A quicker save would only flicker. */
  const NOTICEABLE_MILLISECONDS = 300;

  const { store, shell, notices } = useEditor();
  const isSaving = $derived(store.isSaving);
  const failure = $derived(store.saveFailure);
  let isSlow = $state(false);

  $effect(() => {
    isSlow = false;
    const timer = setTimeout(() => (isSlow = isSaving), NOTICEABLE_MILLISECONDS);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (failure) queueMicrotask(() => notices.fail(failure));
  });
</script>

<span
  role="status"
  aria-label="Saving"
  aria-busy={isSaving}
  class={{ failure }}
  title={failure ?? store.file.path}
>
  {#if failure}Not saved{:else if store.file.readOnly}Read-only{:else if isSlow}Saving…{:else}Saved{/if}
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
    color: var(--muted);
    white-space: nowrap;
  }
  .failure {
    color: var(--danger);
    font-weight: 600;
  }
</style>
