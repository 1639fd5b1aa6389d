<!-- @component A modal dialog that is open for as long as it is rendered. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    width?: number;
    onclose: () => void;
    children: Snippet;
    actions?: Snippet;
  }
  const { title, width = 520, onclose, children, actions }: Props = $props();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const opener = document.activeElement;
    dialog.showModal();
    return () => opener instanceof HTMLElement && opener.focus();
  });
</script>

<dialog bind:this={dialog} aria-label={title} closedby="any" style:width="{width}px" {onclose}>
  <h2>{title}</h2>
  <div class="body">{@render children()}</div>
  {#if actions}<div class="actions row">{@render actions()}</div>{/if}
  <div class="close"><Button icon={X} label="Close" onclick={onclose} /></div>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 48px);
    max-height: calc(100vh - 48px);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
    color: inherit;
    box-shadow: var(--shadow-large);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog::backdrop {
    background: #17141f73;
  }
  h2 {
    padding: 16px 56px 8px 20px;
    font-size: 15px;
    font-weight: 600;
  }
  .body {
    display: grid;
    align-content: start;
    gap: 12px;
    padding: 6px 20px 20px;
    overflow: auto;
  }
  .actions {
    justify-content: end;
    padding: 12px 20px;
    border-top: 1px solid var(--line);
  }
  .close {
    position: absolute;
    top: 12px;
    right: 12px;
  }
</style>
