<!-- @component A caption beside controls that have their own names. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div>
  <span class="muted" aria-hidden="true">{label}</span>
  {@render children()}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: var(--label-width) minmax(0, 1fr);
    align-items: center;
    gap: 8px;
    min-height: 28px;
  }
</style>
