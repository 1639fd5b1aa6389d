<!-- @component A grid of frames, each with something under it. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    items: readonly Item[];
    keyOf?: (item: Item, index: number) => string | number;
    picture: Snippet<[Item]>;
    foot: Snippet<[Item]>;
  }
  const { label, items, keyOf = (_, index) => index, picture, foot }: Props = $props();
</script>

<ul aria-label={label}>
  {#each items as item, index (keyOf(item, index))}
    <li>
      <div class="picture">{@render picture(item)}</div>
      <div class="foot">{@render foot(item)}</div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    gap: 14px;
  }
  li {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
  }
  .picture {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 16 / 10;
    background: var(--well);
  }
  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 8px 10px;
  }
</style>
