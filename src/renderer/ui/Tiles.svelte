<script lang="ts">
  import type { Snippet } from 'svelte';

  const {
    columns = 4,
    ratio = 1,
    children,
  }: { columns?: number; ratio?: number; children: Snippet } = $props();
</script>

<div style:--columns={columns} style:--tile-ratio={ratio}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    align-content: start;
    align-items: start;
    gap: 6px;
  }
</style>
