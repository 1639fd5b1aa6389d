<!-- @component With no children it is an icon button, and `label` is its name and tooltip. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    icon?: LucideIcon;
    label?: string;
    kind?: 'plain' | 'primary' | 'quiet';
    pressed?: boolean;
  }
  const {
    icon: Icon,
    label,
    children,
    kind = children ? 'plain' : 'quiet',
    pressed,
    ...rest
  }: Props = $props();
</script>

<button
  type="button"
  class={[kind, { square: !children }]}
  aria-label={label}
  aria-pressed={pressed}
  title={label}
  {...rest}
>
  {#if Icon}<Icon size={16} aria-hidden="true" />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: 32px;
    padding: 0 12px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 500;
    white-space: nowrap;
  }
  .square {
    width: 30px;
    height: 30px;
    padding: 0;
  }
  .plain {
    border-color: var(--line);
    background: var(--raised);
  }
  .plain:hover:enabled {
    border-color: var(--line-strong);
  }
  .quiet:hover:enabled {
    background: var(--hover);
  }
  .primary {
    background: var(--accent-fill);
    color: white;
  }
  .primary:hover:enabled {
    background: color-mix(in oklab, var(--accent-fill), black 10%);
  }
  button[aria-pressed='true'],
  button[aria-pressed='true']:hover:enabled {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
