<!-- @component The only place where markup enters the page. It comes from src/shared, which escapes the author's text. -->
<script lang="ts">
  const { markup, viewBox }: { markup: string; viewBox?: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -->
<span aria-hidden="true">{@html viewBox ? `<svg viewBox="${viewBox}">${markup}</svg>` : markup}</span>

<style>
  span,
  span > :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
