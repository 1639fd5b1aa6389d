<!-- @component A lesson that is being taught, or is paused. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { LessonLog } from '../../shared/teaching/lesson';
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import Confirm from './Confirm.svelte';
  import { duration } from './labels';
  import LossCurves from './LossCurves.svelte';
  import Samples from './Samples.svelte';
  import Sheet from './Sheet.svelte';

  const LATEST_NOTICES = 3;

  const { log }: { log: LessonLog } = $props();
  const { teacher } = useEditor();
  let isDiscarding = $state(false);
  const { before, redrawn, painted } = $derived(log.samples);
  const done = $derived(1 - log.secondsLeft / (60 * log.minutes));
</script>

<Sheet title={log.name} summary={teacher.doing ? `${teacher.doing}…` : 'Paused'}>
  {#snippet actions()}
    {#if !teacher.doing}<Button onclick={() => (isDiscarding = true)}>Discard…</Button>{/if}
    <Button
      icon={teacher.doing ? Pause : Play}
      kind={teacher.doing ? 'plain' : 'primary'}
      onclick={() => (teacher.doing ? teacher.pause() : teacher.resume())}
    >
      {teacher.doing ? 'Pause' : 'Resume'}
    </Button>
  {/snippet}
  <div class="clock">
    <div class="row">
      <b class="grow" role="timer">{duration(log.secondsLeft)} left</b>
      <span class="muted">Keep working in the other tabs. Pausing or quitting loses a minute at most.</span>
    </div>
    <progress aria-label="Teaching" value={done}></progress>
    {#each log.notices.slice(-LATEST_NOTICES) as notice (notice)}<Note>{notice}</Note>{/each}
  </div>
  <LossCurves steps={log.steps} />
  {#if painted}
    <Samples title="Painted now, from held-out captions" samples={painted} captioned />
  {:else if redrawn}
    <Samples title="Held-out frames, redrawn in tokens" samples={redrawn} captioned />
  {/if}
  {#if before}<Samples title="Before teaching" samples={before} captioned={!painted && !redrawn} />{/if}
  {#if !painted && !redrawn}<Note>Samples appear here as it learns.</Note>{/if}
</Sheet>
{#if isDiscarding}
  <Confirm
    title="Discard “{log.name}”?"
    text="What it has learnt so far will be lost. Your frames are not touched."
    action="Discard"
    onconfirm={() => teacher.discard()}
    onclose={() => (isDiscarding = false)}
  />
{/if}

<style>
  .clock {
    display: grid;
    gap: 8px;
    padding: 14px 16px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
  }
  b {
    min-width: max-content;
    font-size: 20px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  progress {
    width: 100%;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--line);
  }
  progress::-webkit-progress-value {
    background: var(--accent-fill);
    transition: width 1s linear;
  }
</style>
