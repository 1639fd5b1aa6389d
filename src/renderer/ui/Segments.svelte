<!-- @component A choice of one among a few, all in view. -->
<script lang="ts" generics="Value extends string">
  import { sentenceCase } from '../../shared/words';

  interface Props {
    label: string;
    value: Value;
    options: readonly Value[];
    nameOf?: (value: Value) => string;
    onchange: (value: Value) => void;
  }
  const { label, value, options, nameOf = sentenceCase, onchange }: Props = $props();
</script>

<div class="grow" role="group" aria-label={label}>
  {#each options as option (option)}
    <button type="button" aria-pressed={option === value} onclick={() => onchange(option)}>
      {nameOf(option)}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    padding: 2px;
    border-radius: 9px;
    background: var(--well);
  }
  button {
    flex: auto;
    height: var(--segment-height, 26px);
    padding: 0 var(--segment-padding, 4px);
    border-radius: 7px;
    color: var(--muted);
    font-weight: 500;
    white-space: nowrap;
  }
  button:hover,
  [aria-pressed='true'] {
    color: var(--ink);
  }
  [aria-pressed='true'] {
    background: var(--raised);
    box-shadow: var(--shadow);
  }
</style>
