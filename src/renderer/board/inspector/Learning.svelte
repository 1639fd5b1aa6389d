<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { isCorrected } from '../../../shared/document/learning';
  import { counted } from '../../../shared/words';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import Section from '../../ui/Section.svelte';

  const { store, learner } = useEditor();
  const corrected = $derived(store.frames.filter((frame) => isCorrected(frame.staging)).length);
</script>

<Section title="Your habits">
  <p class="muted">
    {#if corrected === 0}
      Correct a few frames, and new ones can learn to do the same.
    {:else}
      You have corrected {counted(corrected, 'frame')}. About ten teach a habit.
    {/if}
  </p>
  <div class="row">
    {#if learner.progress === null}
      <Button icon={GraduationCap} disabled={corrected === 0} onclick={() => learner.learn()}>
        Learn from my boards
      </Button>
      {#if store.settings.learned}
        <Button kind="quiet" onclick={() => store.changeSettings({ learned: null })}>Forget</Button>
      {/if}
    {:else}
      <progress class="grow" aria-label="Learning" value={learner.progress}></progress>
      <Button onclick={() => learner.stop()}>Stop</Button>
    {/if}
  </div>
</Section>
