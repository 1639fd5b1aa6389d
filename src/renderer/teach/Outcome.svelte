<!-- @component How a finished lesson did on the frames that it was never shown. -->
<script lang="ts">
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import type { LessonLog, Taught } from '../../shared/teaching/lesson';
  import { counted } from '../../shared/words';
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import Section from '../ui/Section.svelte';
  import { duration } from './labels';
  import LossCurves from './LossCurves.svelte';
  import Member from './Member.svelte';
  import Png from './Png.svelte';
  import Samples from './Samples.svelte';
  import Sheet from './Sheet.svelte';

  const SHOWN = 4;
  /** On fewer frames than this, one frame more or less right moves a score by over three points. */
  const ENOUGH_FRAMES = 30;

  const { outcome }: { outcome: Taught & { log: LessonLog } } = $props();
  const editor = useEditor();
  const { teacher } = editor;
  const { world, scores, log } = $derived(outcome);
  const after = $derived(outcome.samples.slice(0, SHOWN));
  const figures = $derived([
    { name: 'Character F1', value: scores.characterF1, note: 'Those named are painted, and nobody else.' },
    {
      name: 'Frame accuracy',
      value: scores.frameAccuracy,
      note: 'Frames with exactly the right characters.',
    },
    {
      name: 'The judge’s own F1',
      value: scores.judgeF1,
      note: 'On the real frames: trust the scores this far.',
    },
  ]);

  function paint(): void {
    teacher.useWorld(world);
    editor.tab = 'Board';
  }
</script>

<Sheet
  title={world.name}
  summary="Taught on {counted(outcome.taughtFrames, 'frame')} for {duration(60 * log.minutes)}"
>
  {#snippet actions()}
    {#if teacher.draft}<Button onclick={() => (teacher.outcome = null)}>Teach again…</Button>{/if}
    <Button onclick={() => teacher.close()}>Done</Button>
    <Button icon={Paintbrush} kind="primary" onclick={paint}>Paint with it</Button>
  {/snippet}
  <Section title="Scores on {counted(scores.frames, 'held-out frame')}">
    <div class="thirds">
      {#each figures as { name, value, note } (name)}
        <div class="card" role="group" aria-label={name}>
          <p><b>{value.toFixed(2)}</b> {name}</p>
          <Note>{note}</Note>
        </div>
      {/each}
    </div>
    {#if scores.frames < ENOUGH_FRAMES}<Note>
        So few frames give only a rough score. Trust your eyes first.
      </Note>{/if}
  </Section>
  {#if log.samples.before}<Samples title="Before teaching" samples={log.samples.before} />{/if}
  <Samples title="After teaching" samples={after} captioned />
  <Samples title="The real frames" samples={after.map(({ caption, real }) => ({ caption, picture: real }))} />
  <Section title="Top tokens">
    <div class="thirds">
      {#each outcome.topTokens as bytes, character (character)}
        {const name = $derived(world.cast[character]?.name ?? '')}
        <div class="card tokens"><Member {name} {character} /><Png {bytes} alt="{name}’s top tokens" /></div>
      {/each}
    </div>
    <Note>The ten patches that each character is most often made of.</Note>
  </Section>
  <LossCurves steps={log.steps} />
  {#if log.notices.length > 0}
    <Section title="Notes">
      {#each log.notices as notice (notice)}<Note>{notice}</Note>{/each}
    </Section>
  {/if}
</Sheet>

<style>
  .thirds {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 12px;
  }
  .card {
    padding: 10px 14px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
    font-weight: 500;
  }
  b {
    margin-right: 4px;
    font-size: 24px;
    font-weight: 600;
  }
  .tokens {
    display: grid;
    gap: 8px;
    image-rendering: pixelated;
  }
  .tokens :global(img) {
    border-radius: 4px;
  }
</style>
