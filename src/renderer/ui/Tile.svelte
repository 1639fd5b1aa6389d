<!-- @component A picture to choose. Put tiles in a `Tiles`. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    label: string;
    chosen?: boolean;
    /** Shows the label under the picture. */
    captioned?: boolean;
  }
  const { label, chosen, captioned = false, children, ...rest }: Props = $props();
</script>

<button type="button" aria-label={label} title={label} aria-pressed={chosen} {...rest}>
  <span class="picture">{@render children?.()}</span>
  {#if captioned}<span class="caption one-line">{label}</span>{/if}
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    border-radius: var(--radius);
    outline-offset: 2px;
  }
  .picture {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    aspect-ratio: var(--tile-ratio);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--tile);
    outline: 2px solid transparent;
  }
  button:hover .picture {
    outline-color: var(--line-strong);
  }
  button[aria-pressed='true'] .picture {
    outline-color: var(--accent);
  }
  .caption {
    color: var(--muted);
    font-size: 11px;
  }
</style>
