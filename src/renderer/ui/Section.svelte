<!-- @component A titled part of a side pane. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children, actions }: { title: string; children?: Snippet; actions?: Snippet } = $props();
</script>

<div class="section" role="group" aria-label={title}>
  <div class="row">
    <h2 class="grow">{title}</h2>
    {@render actions?.()}
  </div>
  {@render children?.()}
</div>

<style>
  .section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .row {
    height: 22px;
    gap: 0;
  }
  h2 {
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
</style>
