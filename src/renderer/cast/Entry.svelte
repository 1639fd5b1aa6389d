<!-- @component A line of the roster, with its picture as its child. The arrow keys go to the lines beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    detail: string;
    chosen?: boolean;
    onclick: () => void;
    children: Snippet;
  }
  const { name, detail, chosen, onclick, children }: Props = $props();

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { nextElementSibling, previousElementSibling } = event.currentTarget;
    const neighbour = { ArrowDown: nextElementSibling, ArrowUp: previousElementSibling }[event.key];
    if (!(neighbour instanceof HTMLButtonElement)) return;
    event.preventDefault();
    neighbour.focus();
    if (chosen !== undefined) neighbour.click();
  }
</script>

<button type="button" aria-current={chosen} {onclick} {onkeydown}>
  <span class="picture">{@render children()}</span>
  <span class="grow">
    <strong class="one-line">{name}</strong>
    <span class="one-line muted">{detail}</span>
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 10px;
    margin: -2px -8px;
    padding: 6px 8px;
    border-radius: 10px;
    outline-offset: -2px;
    text-align: start;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-current='true'] {
    background: var(--accent-soft);
  }
  .picture {
    flex: none;
    width: var(--picture-width, 40px);
    height: 40px;
    overflow: hidden;
    border-radius: var(--picture-radius, var(--radius));
    background: var(--tile);
  }
  .one-line {
    display: block;
  }
  strong {
    font-weight: 600;
  }
  .muted {
    font-size: 12px;
  }
</style>
