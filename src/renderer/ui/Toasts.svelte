<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useEditor } from '../state/editor.svelte';
  import Banner from './Banner.svelte';
  import Button from './Button.svelte';

  const { notices, drawer } = useEditor();
</script>

<div>
  {#if drawer.failure}
    <Banner text={drawer.failure} isFailure><Button onclick={() => drawer.start()}>Retry</Button></Banner>
  {:else if drawer.progress}
    {const { label, done, total } = $derived(drawer.progress)}
    <Banner text="{label}…"><progress aria-label={label} value={done} max={total}></progress></Banner>
  {/if}
  {#each notices.shown as notice (notice)}
    <Banner {...notice}><Button icon={X} label="Dismiss" onclick={() => notices.dismiss(notice)} /></Banner>
  {/each}
</div>

<style>
  div {
    position: fixed;
    z-index: 10;
    bottom: 20px;
    left: 50%;
    display: grid;
    gap: 8px;
    width: max-content;
    max-width: min(720px, 90vw);
    translate: -50%;
    filter: drop-shadow(0 6px 16px #0003);
  }
  progress {
    margin-right: 8px;
  }
</style>
