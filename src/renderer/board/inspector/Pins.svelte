<!-- @component What is pinned, each with a button that unpins it. -->
<script lang="ts" generics="Name extends string">
  import Pin from '@lucide/svelte/icons/pin';
  import X from '@lucide/svelte/icons/x';

  const { pins, onremove }: { pins: readonly Name[]; onremove: (pin: Name) => void } = $props();
</script>

<div class="row muted">
  <Pin size={13} aria-hidden="true" />
  {#each pins as pin (pin)}
    <button
      class="row"
      aria-label="Unpin {pin}"
      title="Let Regenerate change this"
      onclick={() => onremove(pin)}
    >
      {pin}<X size={11} aria-hidden="true" />
    </button>
  {:else}
    What you change is pinned
  {/each}
</div>

<style>
  div {
    flex-wrap: wrap;
    gap: 4px;
    min-height: 22px;
    font-size: 12px;
  }
  button {
    gap: 2px;
    height: 22px;
    padding: 0 5px 0 8px;
    border-radius: 11px;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 500;
  }
</style>
