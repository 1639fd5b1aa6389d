<script lang="ts">
  import { DEVICE_PREFERENCES, type DevicePreference, type ModelReport } from '../../shared/devices';
  import { sentenceCase } from '../../shared/words';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Section from '../ui/Section.svelte';
  import Segments from '../ui/Segments.svelte';
  import { devices } from './devices.svelte';

  type Row = [name: string, state: string, reason: string];

  const CHOICES: Record<DevicePreference, { name: string; meaning: string }> = {
    auto: { name: 'Automatic', meaning: 'Each model is timed once, and runs where it is quickest.' },
    cpu: { name: 'CPU', meaning: 'The graphics card is left alone.' },
    gpu: { name: 'GPU', meaning: 'Models use the graphics card, even where the CPU is quicker.' },
  };

  const { onclose }: { onclose: () => void } = $props();
  const { report } = $derived(devices);

  void devices.refresh();

  /** Models that run in one place for one reason share a row. */
  function rowsOf(models: readonly ModelReport[]): Row[] {
    const alike = Map.groupBy(models, ({ device, reason }) => `${device} ${reason}`);
    return [...alike.values()].map((group) => [
      group.map(({ name }) => name).join('\n'),
      group[0]?.device ?? 'Not yet known',
      group[0]?.reason ?? '',
    ]);
  }
</script>

{#snippet table(title: string, rows: Row[])}
  <Section {title}>
    <table aria-label={title} aria-busy={devices.isBusy}>
      <tbody>
        {#each rows as [name, state, reason] (name)}
          <tr><th scope="row">{name}</th><td class="state">{state}</td><td class="muted">{reason}</td></tr>
        {/each}
      </tbody>
    </table>
  </Section>
{/snippet}

<Dialog title="Settings" width={660} {onclose}>
  {#if devices.failure}<p role="alert">{devices.failure}</p>{/if}
  {#if report}
    <Section title="Where the models run">
      <Segments
        label="Device"
        value={report.preference}
        options={DEVICE_PREFERENCES}
        nameOf={(preference) => CHOICES[preference].name}
        onchange={(preference) => devices.choose(preference)}
      />
      <p class="muted">{CHOICES[report.preference].meaning}</p>
    </Section>
    {#if report.gpus.length > 0}
      {@render table(
        'GPUs',
        report.gpus.map(({ name, verdict, reason }) => [name, sentenceCase(verdict), reason]),
      )}
    {/if}
    {@render table('Models', rowsOf(report.models))}
  {/if}
  {#snippet actions()}
    <span class="muted grow" role="status">{devices.isBusy ? 'Looking at the devices…' : ''}</span>
    <Button disabled={report?.preference === 'cpu'} onclick={() => devices.measureAgain()}>
      Measure again
    </Button>
    <Button kind="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  tr + tr {
    border-top: 1px solid var(--line);
  }
  th,
  td {
    padding: 6px 12px 6px 0;
    overflow-wrap: anywhere;
    text-align: start;
    vertical-align: top;
  }
  th {
    width: 170px;
    font-weight: 500;
    white-space: pre-line;
  }
  .state {
    width: 90px;
  }
</style>
