<!-- @component A side pane of the Teach tab. Its `foot` stays in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children, foot }: { label: string; children: Snippet; foot?: Snippet } = $props();
</script>

<section aria-label={label}>
  <div class="body">{@render children()}</div>
  {#if foot}<div class="foot">{@render foot()}</div>{/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    width: 280px;
    background: var(--panel);
  }
  section:first-of-type {
    border-right: 1px solid var(--line);
  }
  section:last-of-type {
    border-left: 1px solid var(--line);
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 16px;
    padding: 14px 16px;
  }
  .body {
    overflow-y: auto;
  }
  .foot {
    gap: 10px;
    border-top: 1px solid var(--line);
  }
</style>
