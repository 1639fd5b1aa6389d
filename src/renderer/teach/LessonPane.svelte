<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { clamp } from '../../shared/geometry';
  import type { Lesson } from '../../shared/teaching/lesson';
  import { MINUTES } from '../../shared/teaching/teaching';
  import { useEditor } from '../state/editor.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Note from '../ui/Note.svelte';
  import Section from '../ui/Section.svelte';
  import Segments from '../ui/Segments.svelte';
  import type { Draft } from './draft.svelte';
  import { duration } from './labels';
  import Pane from './Pane.svelte';
  import ProposedCast from './ProposedCast.svelte';

  const USUAL_MINUTES = ['5', '20', '60', '240'];
  const BASES: Record<Lesson['base'], { name: string; note: string }> = {
    starter: { name: 'The starter', note: 'It can already paint, so it learns much sooner.' },
    project: { name: 'This world', note: 'Goes on from what this project’s world has learnt.' },
    nothing: {
      name: 'Nothing',
      note: 'Learns from your frames alone. Quick suits a CPU, and Full needs a GPU.',
    },
  };

  const { draft }: { draft: Draft } = $props();
  const { store, teacher } = useEditor();
  const world = $derived(store.settings.painting.world);
  const bases = $derived<Lesson['base'][]>(
    world ? ['starter', 'project', 'nothing'] : ['starter', 'nothing'],
  );

  function setMinutes(input: HTMLInputElement): void {
    draft.minutes = clamp(input.valueAsNumber || draft.minutes, MINUTES.least, MINUTES.most);
    input.valueAsNumber = draft.minutes;
  }
</script>

<Pane label="Lesson">
  <Section title="New world">
    <Field label="Name"><input bind:value={draft.name} /></Field>
  </Section>
  <ProposedCast {draft} />
  <Section title="Time">
    <Segments
      label="Time"
      value={String(draft.minutes)}
      options={USUAL_MINUTES}
      nameOf={(minutes) => duration(60 * Number(minutes))}
      onchange={(minutes) => (draft.minutes = Number(minutes))}
    />
    <Field label="Minutes">
      <input
        type="number"
        step="any"
        min="0"
        value={draft.minutes}
        onchange={(event) => setMinutes(event.currentTarget)}
      />
    </Field>
  </Section>
  <Section title="Start from">
    <Segments
      label="Base"
      value={draft.base}
      options={bases}
      nameOf={(base) => BASES[base].name}
      onchange={(base) => (draft.base = base)}
    />
    {#if draft.base === 'nothing'}
      <Segments
        label="Size"
        value={draft.preset}
        options={['quick', 'full']}
        onchange={(preset) => (draft.preset = preset)}
      />
    {/if}
    <Note>{BASES[draft.base].note}</Note>
  </Section>
  {#snippet foot()}
    {#if draft.survey && !draft.survey.obstacle}
      <Section title="What to expect"><p>{draft.survey.outlook}</p></Section>
    {/if}
    {#if world}<Note>The new world takes the place of “{world.name}” in this project.</Note>{/if}
    <Button
      icon={GraduationCap}
      kind="primary"
      disabled={!!draft.survey?.obstacle}
      onclick={() => teacher.start()}
    >
      Teach for {duration(60 * draft.minutes)}
    </Button>
  {/snippet}
</Pane>
