<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import Button from '../../ui/Button.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import Section from '../../ui/Section.svelte';
  import { useBoard } from '../board.svelte';

  const { hasPicture, wasDrawn }: { hasPicture: boolean; wasDrawn: boolean } = $props();
  const board = useBoard();
</script>

<Section title="Your own picture">
  <CommandButton command="choosePicture" icon={ImageIcon}>Choose a picture…</CommandButton>
  {#if hasPicture}
    <Button onclick={() => board.changeFrame({ picture: null })}>
      {wasDrawn ? 'Go back to the drawn frame' : 'Draw this frame instead'}
    </Button>
  {:else}
    <p class="muted">Or drop one on the frame, or paste it.</p>
  {/if}
</Section>

<style>
  p {
    font-size: 12px;
  }
</style>
