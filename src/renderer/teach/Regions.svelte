<!-- @component Where Grad-CAM finds each character, cut off at the author's γ. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { oneBlobEach, ownersFrom } from '../../shared/teaching/regions';
  import Banner from '../ui/Banner.svelte';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import OwnerMap from '../ui/OwnerMap.svelte';
  import Cards from './Cards.svelte';
  import type { Draft } from './draft.svelte';
  import { toneOf } from './labels';
  import Member from './Member.svelte';
  import Png from './Png.svelte';

  const { draft }: { draft: Draft } = $props();
  const { regions, regionNews: news } = $derived(draft);

  $effect(() => {
    if (!regions && !news) untrack(() => void draft.findRegions());
  });
</script>

<div class="dial">
  <label class="row">
    Threshold γ
    <input type="range" class="grow" min="0.05" max="0.95" step="0.05" bind:value={draft.gamma} />
    <b aria-hidden="true">{draft.gamma.toFixed(2)}</b>
  </label>
  <Note>
    Each region is where the classifier looks to tell that a character is there, and becomes that character’s
    plan. Raise γ if regions take in the background; lower it if they lose limbs.
  </Note>
</div>
{#if regions}
  {const { columns, rows, cast } = $derived(regions)}
  <Cards label="Regions" items={regions.frames}>
    {#snippet picture({ picture: bytes, caption, heats })}
      <Png {bytes} alt={caption} />
      <OwnerMap
        owners={oneBlobEach(ownersFrom(heats, columns * rows, draft.gamma), columns)}
        {columns}
        {toneOf}
      />
    {/snippet}
    {#snippet foot({ heats })}
      <div class="names row">
        {#each heats as { character } (character)}<Member name={cast[character] ?? ''} {character} />{/each}
      </div>
    {/snippet}
  </Cards>
{:else if news}
  <Banner text={news.text} isFailure={news.isFailure}>
    {#if news.isFailure}
      <Button onclick={() => draft.findRegions()}>Try again</Button>
    {:else}
      <progress aria-label="Finding regions"></progress>
    {/if}
  </Banner>
{/if}

<style>
  .dial {
    display: grid;
    gap: 6px;
  }
  label {
    max-width: 440px;
    gap: 12px;
    font-weight: 500;
  }
  b {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  .names {
    flex-wrap: wrap;
    gap: 2px 12px;
  }
  progress {
    margin-right: 10px;
  }
</style>
