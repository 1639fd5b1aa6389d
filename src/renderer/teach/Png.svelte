<!-- @component A picture that the engine has just made, as wide as its parent. -->
<script lang="ts">
  const { bytes, alt }: { bytes: Uint8Array; alt: string } = $props();
  const shown = $derived(bytes);

  function show(image: HTMLImageElement): () => void {
    const url = (image.src = URL.createObjectURL(new Blob([shown.slice()], { type: 'image/png' })));
    return () => URL.revokeObjectURL(url);
  }
</script>

<img {alt} draggable="false" {@attach show} />

<style>
  img {
    display: block;
    width: 100%;
    border-radius: inherit;
  }
</style>
