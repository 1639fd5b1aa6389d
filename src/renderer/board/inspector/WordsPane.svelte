<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import type { Balloon } from '../../../shared/document/balloon';
  import { MOST_SECONDS, type Frame } from '../../../shared/document/frame';
  import { addBalloon } from '../../../shared/edits/balloons';
  import { changeFrames } from '../../../shared/edits/frames';
  import { clamp } from '../../../shared/geometry';
  import { clockTime, sentenceCase } from '../../../shared/words';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Section from '../../ui/Section.svelte';
  import { useBoard } from '../board.svelte';
  import BalloonEditor from './BalloonEditor.svelte';

  const SECONDS = [0.1, MOST_SECONDS] as const;
  const ADDABLE: Balloon['kind'][] = ['speech', 'caption', 'sound'];

  const { frame }: { frame: Frame } = $props();
  const { store, selection } = useEditor();
  const board = useBoard();
  let list: HTMLElement;
  const total = $derived(store.frames.reduce((sum, { seconds }) => sum + seconds, 0));

  async function add(kind: Balloon['kind']): Promise<void> {
    board.changeFrame(addBalloon(frame, kind, frame.staging?.figures[0]?.id ?? null));
    await tick();
    const words = [...list.querySelectorAll('textarea')].at(-1);
    words?.focus();
    words?.select();
  }

  function time(field: HTMLInputElement): void {
    const seconds = clamp(field.valueAsNumber || frame.seconds, ...SECONDS);
    field.valueAsNumber = seconds;
    store.apply(changeFrames(store.project, selection.frameIds, { seconds }));
  }
</script>

<Section title="Dialogue">
  <div class="balloons" bind:this={list}>
    {#each frame.balloons as balloon, index (index)}
      <BalloonEditor {frame} {balloon} {index} />
    {:else}
      <p class="muted">Words in quotation marks become balloons.</p>
    {/each}
  </div>
  <div class="add">
    {#each ADDABLE as kind (kind)}
      <Button icon={Plus} label="Add {kind}" onclick={() => add(kind)}>{sentenceCase(kind)}</Button>
    {/each}
  </div>
</Section>
<Section title="Timing">
  <Field label="Seconds">
    <input
      type="number"
      min={SECONDS[0]}
      max={SECONDS[1]}
      step="0.1"
      value={frame.seconds}
      onchange={(event) => time(event.currentTarget)}
    />
  </Field>
  <Field label="Transition">
    <input
      placeholder="Cut"
      value={frame.transition}
      oninput={(event) => board.changeFrame({ transition: event.currentTarget.value }, 'transition')}
    />
  </Field>
  <p class="muted">The whole board runs for {clockTime(total)}.</p>
</Section>
<Section title="Notes">
  <textarea
    aria-label="Notes"
    placeholder="Action, sound, anything for the crew"
    value={frame.notes}
    oninput={(event) => board.changeFrame({ notes: event.currentTarget.value }, 'notes')}></textarea>
</Section>

<style>
  .balloons {
    display: grid;
    gap: 6px;
  }
  .add {
    display: flex;
    gap: 4px;
  }
  .add > :global(button) {
    flex: auto;
    gap: 2px;
    padding: 0;
    font-size: 12px;
  }
  textarea {
    min-height: 72px;
  }
  p {
    font-size: 12px;
  }
</style>
