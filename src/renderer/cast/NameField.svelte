<!-- @component A name, which changes on Enter or on leaving the field. One that is empty or taken is refused. -->
<script lang="ts">
  import { findNamed, MOST_NAME_LENGTH, tidyName } from '../../shared/cast/names';
  import { useEditor } from '../state/editor.svelte';
  import Field from '../ui/Field.svelte';

  interface Props {
    row: { id: string; name: string };
    among: Readonly<Record<string, { id: string; name: string }>>;
    onrename: (name: string) => void;
  }
  const { row, among, onrename }: Props = $props();
  const { notices } = useEditor();

  function onchange({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const name = tidyName(field.value);
    const namesake = findNamed(among, name) ?? row;
    if (namesake.id !== row.id) notices.tell(`The name “${namesake.name}” is taken.`);
    else if (name && name !== row.name) onrename(name);
    field.value = row.name;
  }
</script>

<Field label="Name">
  <input value={row.name} maxlength={MOST_NAME_LENGTH} spellcheck="false" {onchange} />
</Field>
