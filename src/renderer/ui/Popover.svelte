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
  class="floating"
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
  }
</style>
