<!-- @component A pane at one side of the story. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, side, children }: { label: string; side: 'left' | 'right'; children: Snippet } = $props();
</script>

<section class={side} aria-label={label}>{@render children()}</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 16px;
    padding: 14px 16px 16px;
    overflow-y: auto;
    background: var(--panel);
  }
  .left {
    border-right: 1px solid var(--line);
  }
  .right {
    border-left: 1px solid var(--line);
  }
  section :global(.hint) {
    color: var(--muted);
    font-size: 12px;
  }
</style>
