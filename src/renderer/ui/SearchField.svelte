<script lang="ts">
  let {
    label,
    query = $bindable(),
    onenter,
  }: { label: string; query: string; onenter: () => unknown } = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or the same key would press the button that the focus goes back to.
    event.preventDefault();
    onenter();
  }
</script>

<input aria-label={label} placeholder={label} spellcheck="false" bind:value={query} {onkeydown} />

<style>
  input {
    width: 100%;
  }
</style>
