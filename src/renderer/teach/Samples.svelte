<!-- @component One row of held-out frames. -->
<script lang="ts">
  import type { Sample } from '../../shared/teaching/teaching';
  import Note from '../ui/Note.svelte';
  import Section from '../ui/Section.svelte';
  import Png from './Png.svelte';

  interface Props {
    title: string;
    samples: readonly Sample[];
    captioned?: boolean;
  }
  const { title, samples, captioned = false }: Props = $props();
</script>

<Section {title}>
  <div class="samples">
    {#each samples as { picture, caption }, index (index)}
      <figure>
        <Png bytes={picture} alt={captioned ? '' : caption} />
        {#if captioned}<figcaption><Note>{caption}</Note></figcaption>{/if}
      </figure>
    {/each}
  </div>
</Section>

<style>
  .samples {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 12px;
  }
  figure {
    border-radius: var(--radius);
  }
  figcaption {
    margin-top: 5px;
  }
</style>
