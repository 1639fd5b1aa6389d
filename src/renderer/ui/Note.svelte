<!-- @component Small print under a control. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<p class="muted">{@render children()}</p>

<style>
  p {
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
