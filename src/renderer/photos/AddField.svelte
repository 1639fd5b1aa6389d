<!-- @component A field that adds what is typed to a list, on Enter or when it is left. -->
<script lang="ts">
  import { MOST_WORDING_LENGTH } from '../../shared/document/photo';

  const { label, onadd }: { label: string; onadd: (words: string) => void } = $props();

  function onchange({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const words = field.value.trim();
    field.value = '';
    if (words) onadd(words);
  }
</script>

<input aria-label={label} placeholder="{label}…" maxlength={MOST_WORDING_LENGTH} {onchange} />
