<!-- @component A panel under a button. Spread what `trigger` is given onto that button. -->
<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';

  interface Props {
    label: string;
    trigger: Snippet<[{ popovertarget: string }]>;
    children: Snippet<[close: () => void]>;
  }
  const { label, trigger, children }: Props = $props();
  const id = $props.id();
  let panel: HTMLElement;
  let isOpen = $state(false);

  function onbeforetoggle({ newState }: ToggleEvent): void {
    isOpen = newState === 'open';
    if (!isOpen) return;
    // The focus then moves as the panel opens, and no quick keystroke goes astray.
    flushSync();
    panel.querySelector('input, select, button:enabled')?.setAttribute('autofocus', '');
  }
</script>

{@render trigger({ popovertarget: id })}
<div bind:this={panel} {id} class="floating" popover="auto" role="group" aria-label={label} {onbeforetoggle}>
  {#if isOpen}{@render children(() => panel.hidePopover())}{/if}
</div>

<style>
  div {
    position-area: bottom span-left;
  }
</style>
