<!-- @component A line in a popover. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const { hint, children, ...rest }: HTMLButtonAttributes & { hint?: string; children: Snippet } = $props();
</script>

<button type="button" {...rest}>
  <span class="row grow">{@render children()}</span>
  {#if hint}<span class="muted" aria-hidden="true">{hint}</span>{/if}
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 24px;
    width: 100%;
    min-height: 30px;
    padding: 3px 8px;
    border-radius: 6px;
    outline-offset: -2px;
    text-align: start;
  }
  button:hover:enabled {
    background: var(--hover);
  }
</style>
