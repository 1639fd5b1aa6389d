<script lang="ts" generics="Value extends string">
  import { sentenceCase } from '../../shared/words';
  import Field from './Field.svelte';

  interface Props {
    label: string;
    value: Value;
    options: readonly Value[];
    nameOf?: (value: Value) => string;
    onchange: (value: Value) => void;
  }
  const { label, value, options, nameOf = sentenceCase, onchange }: Props = $props();
</script>

<Field {label}>
  <select aria-label={label} {value} onchange={(event) => onchange(event.currentTarget.value as Value)}>
    {#each options as option (option)}<option value={option}>{nameOf(option)}</option>{/each}
  </select>
</Field>
