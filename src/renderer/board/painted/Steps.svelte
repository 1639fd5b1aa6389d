<!-- @component How a frame was painted, side by side: its text, its plan tokens and their completion. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Painting } from '../../../shared/document/painting';
  import { imageUrl } from '../../../shared/ipc/images';
  import { worldKey } from '../../../shared/teaching/briefs';
  import { rolesOf, worldOf } from '../../../shared/teaching/casting';
  import { NOBODY } from '../../../shared/teaching/regions';
  import { useEditor } from '../../state/editor.svelte';
  import OwnerMap from '../../ui/OwnerMap.svelte';
  import { colourOf } from '../labels';

  const { painting }: { painting: Painting } = $props();
  const { store } = useEditor();
  const { image, owners } = $derived(painting);
  const world = $derived(worldOf(store.project));
  const roles = $derived([...rolesOf(store.project)]);
  const planned = $derived(owners.filter((owner) => owner !== NOBODY).length);

  function toneOf(role: number): string {
    const [id] = roles.find(([, played]) => played === role) ?? [];
    return `oklch(from ${colourOf(id, store.wardrobe)} 0.6 c h)`;
  }
</script>

<div class="steps" style:--ratio={image.width / image.height}>
  <figure>
    <figcaption><b>Text</b></figcaption>
    <p class="card" title={painting.caption}><span>{painting.caption}</span></p>
  </figure>
  <ArrowRight size={16} aria-hidden="true" />
  <figure>
    <figcaption><b>Plan</b> {planned} tokens</figcaption>
    <div class="card">
      <img src={imageUrl(image.hash)} alt="The characters’ tokens" draggable="false" />
      {#if painting.world === worldKey(world)}<OwnerMap
          {owners}
          columns={world.columns}
          {toneOf}
          hidesEmpty
        />{/if}
    </div>
  </figure>
  <ArrowRight size={16} aria-hidden="true" />
  <figure>
    <figcaption><b>Completion</b> {owners.length - planned} more</figcaption>
    <div class="card"><img src={imageUrl(image.hash)} alt="All the tokens" draggable="false" /></div>
  </figure>
</div>

<style>
  .steps {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 6px;
    color: var(--muted);
  }
  figcaption {
    margin-bottom: 4px;
    font-size: 11px;
    white-space: nowrap;
  }
  b {
    margin-right: 2px;
    font-weight: 600;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  .steps > :global(svg) {
    margin-top: 20px;
  }
  .card {
    position: relative;
    display: grid;
    aspect-ratio: var(--ratio);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--panel);
    outline: 1px solid var(--line);
  }
  p {
    place-items: safe center;
    padding: 6px 10px;
    color: var(--ink);
    text-align: center;
    user-select: text;
  }
  img {
    width: 100%;
    height: 100%;
  }
</style>
