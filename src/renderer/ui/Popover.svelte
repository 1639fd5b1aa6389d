<!-- @component A panel under a button. Spread what `trigger` is given onto that button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    trigger: Snippet<[{ popovertarget: string }]>;
    children: Snippet<[close: () => void]>;
  }
  const { label, trigger, children }: Props = $props();
  const id = $props.id();
  let panel: HTMLElement;
  let isOpen = $state(false);
</script>

{@render trigger({ popovertarget: id })}
<div
  bind:this={panel}
  {id}
  popover="auto"
  role="group"
  aria-label={label}
  onbeforetoggle={(event) => (isOpen = event.newState === 'open')}
  ontoggle={() => isOpen && panel.querySelector<HTMLElement>('input, select, button:enabled')?.focus()}
>
  {#if isOpen}{@render children(() => panel.hidePopover())}{/if}
</div>

<style>
  div {
    position-area: bottom span-left;
    position-try-fallbacks:
      flip-inline,
      flip-block,
      flip-block flip-inline;
    min-width: 200px;
    max-height: 70vh;
    margin: 4px 0;
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
    color: var(--ink);
    box-shadow: var(--shadow-large);
  }
</style>
