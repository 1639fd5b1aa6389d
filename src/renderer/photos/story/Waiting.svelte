<!-- @component A file that is still to be opened, with a glimpse of it where the browser knows its format. -->
<script lang="ts">
  import type { Arrival } from '../../ui/arrivals';
  import Card from './Card.svelte';

  /** A larger file would take longer to glimpse than to open. */
  const MOST_GLIMPSED_BYTES = 16 * 2 ** 20;

  const props: { arrival: Arrival } = $props();
  const arrival = $derived(props.arrival);
  let isLoaded = $state(false);

  function glimpse(image: HTMLImageElement): () => void {
    const shown = arrival.file().then((file) => {
      if (file.size <= MOST_GLIMPSED_BYTES) image.src = URL.createObjectURL(file);
    });
    // The intake names a file that cannot be read.
    const settled = Promise.allSettled([shown]);
    return () => void settled.then(() => URL.revokeObjectURL(image.src));
  }
</script>

<Card>
  {#snippet photo()}
    <img
      alt=""
      hidden={!isLoaded}
      draggable="false"
      decoding="async"
      onload={() => (isLoaded = true)}
      {@attach glimpse}
    />
  {/snippet}
  <p class="muted one-line">Opening {arrival.name}…</p>
</Card>

<style>
  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
    opacity: 0.55;
  }
  p {
    margin: auto 8px;
  }
</style>
