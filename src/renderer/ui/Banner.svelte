<!-- @component One line of news or failure, with buttons as its children. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import type { Snippet } from 'svelte';

  const {
    text,
    isFailure = false,
    children,
  }: { text: string; isFailure?: boolean; children?: Snippet } = $props();
</script>

<div class={['row', { isFailure }]} role={isFailure ? 'alert' : 'status'}>
  {#if isFailure}<CircleAlert size={16} color="var(--danger)" aria-hidden="true" />{/if}
  <p class="grow">{text}</p>
  {@render children?.()}
</div>

<style>
  div {
    gap: 10px;
    min-height: 44px;
    padding: 5px 6px 5px 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--raised);
  }
  .isFailure {
    background: var(--danger-soft);
  }
  p {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
