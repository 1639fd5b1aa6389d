<!-- @component A curve for each of the three networks, each on its own scale. -->
<script lang="ts">
  import type { LossStep } from '../../shared/teaching/lesson';
  import { TEACHING_PHASES } from '../../shared/teaching/teaching';
  import Section from '../ui/Section.svelte';
  import { PHASE_NAMES } from './labels';

  const { steps }: { steps: readonly LossStep[] } = $props();
  const reached = $derived(TEACHING_PHASES.indexOf(steps.at(-1)?.phase ?? 'classifier'));

  /** In a box of 100 by 100, with no loss at the bottom. A single report is a level line. */
  function pointsOf(own: readonly LossStep[]): string {
    const [first, last] = [own[0]?.seconds ?? 0, own.at(-1)?.seconds ?? 0];
    const highest = Math.max(...own.map(({ loss }) => loss), Number.EPSILON);
    const points = own.flatMap(({ seconds, loss }) => {
      const xs = last > first ? [(100 * (seconds - first)) / (last - first)] : [0, 100];
      return xs.map((x) => `${x},${100 - (94 * loss) / highest}`);
    });
    return points.join(' ');
  }
</script>

<Section title="Loss: lower is better">
  <div class="curves">
    {#each TEACHING_PHASES as phase, index (phase)}
      {const own = $derived(steps.filter((step) => step.phase === phase))}
      {const loss = $derived(own.at(-1)?.loss.toPrecision(3))}
      {const points = $derived(pointsOf(own))}
      <figure aria-label="Loss of the {phase}">
        <figcaption class="row">
          <span class="grow one-line"><b>{PHASE_NAMES[phase]}</b> <span class="muted">{phase}</span></span>
          <span class={{ muted: !loss }}>{loss ?? (index < reached ? 'Done' : 'To come')}</span>
        </figcaption>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points="0,100 {points} 100,100" />
          <polyline {points} />
        </svg>
      </figure>
    {/each}
  </div>
</Section>

<style>
  .curves {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 12px;
  }
  figure {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
  }
  figcaption {
    padding: 10px 12px 6px;
    font-variant-numeric: tabular-nums;
  }
  b {
    font-weight: 600;
  }
  svg {
    display: block;
    width: 100%;
    height: 76px;
  }
  polygon {
    fill: var(--accent-soft);
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
</style>
