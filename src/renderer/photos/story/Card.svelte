<!-- @component The shape of a row of the story: a photo, and words beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const {
    photo,
    children,
    isCurrent = false,
  }: { photo: Snippet; children: Snippet; isCurrent?: boolean } = $props();
</script>

<div class={['card', { isCurrent }]}>
  <div class="photo">{@render photo()}</div>
  <div class="words grow">{@render children()}</div>
</div>

<style>
  .card {
    display: flex;
    gap: 10px;
    margin: 6px 0;
    padding: 10px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--panel);
  }
  .isCurrent {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .photo {
    flex: none;
    width: var(--photo-width);
    height: calc(var(--photo-width) * 0.72);
    border-radius: var(--radius);
    background: var(--well);
    container-type: size;
  }
  .words {
    display: flex;
    flex-direction: column;
    gap: 4px;
  }
</style>
