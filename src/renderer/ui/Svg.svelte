<!-- @component The only place where markup enters the page. It comes from src/shared, which escapes the author's text. -->
<script lang="ts">
  import morphdom from 'morphdom';

  const { markup, viewBox }: { markup: string; viewBox?: string } = $props();
  const svg = $derived(viewBox ? `<svg viewBox="${viewBox}">${markup}</svg>` : markup);

  /** Changes only what differs, so that a drag repaints one figure and no picture loads again. */
  function show(holder: HTMLElement): void {
    const fresh = Object.assign(document.createElement('span'), { innerHTML: svg });
    morphdom(holder, fresh, { childrenOnly: true, onBeforeElUpdated: (old, next) => !old.isEqualNode(next) });
  }
</script>

<span aria-hidden="true" {@attach show}></span>

<style>
  span,
  span > :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
