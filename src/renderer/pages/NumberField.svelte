<!-- @component A number that is kept within its limits, and reported once it is complete. -->
<script lang="ts">
  import { clamp } from '../../shared/geometry';
  import Field from '../ui/Field.svelte';

  interface Props {
    label: string;
    value: number | undefined;
    limits: readonly [least: number, most: number];
    step?: number;
    unit?: string;
    placeholder?: string;
    /** Gets nothing when the field is emptied. */
    onchange: (value: number | undefined) => void;
  }
  const { label, value, limits, step = 1, unit = '', placeholder, onchange }: Props = $props();

  function report({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typed = input.valueAsNumber;
    onchange(Number.isNaN(typed) ? undefined : clamp(Math.round(typed / step) * step, ...limits));
    input.value = String(value ?? '');
  }
</script>

<Field {label}>
  <span class="row">
    <input
      class="grow"
      type="number"
      aria-label={label}
      {value}
      min={limits[0]}
      max={limits[1]}
      {step}
      {placeholder}
      onchange={report}
    />
    {#if unit}<span class="muted unit">{unit}</span>{/if}
  </span>
</Field>

<style>
  .unit {
    width: 24px;
  }
</style>
