<!-- @component A label beside one plain input, select or textarea. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<label>
  <span class="muted">{label}</span>
  {@render children()}
</label>

<style>
  label {
    display: grid;
    flex: 1;
    grid-template-columns: var(--label-width, 64px) minmax(0, 1fr);
    align-items: center;
    gap: 4px 8px;
  }
</style>
