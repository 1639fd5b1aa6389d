<!-- @component The middle of the Teach tab: a heading with buttons, over a part that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    summary: string;
    actions: Snippet;
    children: Snippet;
  }
  const { title, summary, actions, children }: Props = $props();

  /** The button that led here has gone, and the keyboard would otherwise be left nowhere. */
  function takeFocus(heading: HTMLElement): void {
    if (document.activeElement === document.body) heading.focus();
  }
</script>

<div class="sheet">
  <div class="bar row">
    <h2 class="one-line" tabindex="-1" {@attach takeFocus}>{title}</h2>
    <p class="muted grow one-line">{summary}</p>
    {@render actions()}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body" role="group" aria-label={title} tabindex="0">{@render children()}</div>
</div>

<style>
  .sheet {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .sheet > div {
    padding-inline: max(24px, (100% - 1120px) / 2);
  }
  .bar {
    gap: 10px;
    height: 64px;
  }
  h2 {
    font-size: 16px;
    font-weight: 600;
    outline: none;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 18px;
    padding-block: 2px 24px;
    overflow-y: auto;
    outline-offset: -2px;
  }
</style>
