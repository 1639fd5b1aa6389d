<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: number;
    onslide: (value: number) => void;
  }
  const { label, value, onslide, ...rest }: Props = $props();
</script>

<div>
  <div class="row" aria-hidden="true">
    <span class="grow">{label}</span><span class="muted">{value}</span>
  </div>
  <!-- The value comes after the step, or it would be rounded to a whole number. -->
  <input
    type="range"
    aria-label={label}
    {...rest}
    {value}
    oninput={(event) => onslide(event.currentTarget.valueAsNumber)}
  />
</div>

<style>
  span {
    font-variant-numeric: tabular-nums;
  }
  input {
    width: 100%;
    margin: 4px 0 0;
  }
</style>
