<!-- @component A button that does what a menu item does, and shows its shortcut as a tooltip. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { COMMANDS, shortcutLabel, type WindowCommand } from '../../shared/ipc/commands';
  import { useEditor } from '../state/editor.svelte';
  import Button from './Button.svelte';

  const { command, ...rest }: Omit<ComponentProps<typeof Button>, 'command'> & { command: WindowCommand } =
    $props();
  const { commands, shell } = useEditor();
  const { label, keys } = $derived(COMMANDS[command]);
</script>

<Button
  label={rest.children ? undefined : label}
  title={keys ? `${label} (${shortcutLabel(command, shell.isMac)})` : label}
  onclick={() => commands.run(command)}
  {...rest}
/>
