<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { COMMANDS, shortcutLabel, type WindowCommand } from '../../shared/ipc/commands';
  import { useEditor } from '../state/editor.svelte';
  import MenuItem from './MenuItem.svelte';
  import Popover from './Popover.svelte';

  type Props = Omit<ComponentProps<typeof Popover>, 'children'> & { items: WindowCommand[] };
  const { items, ...rest }: Props = $props();
  const { commands, shell } = useEditor();
</script>

<Popover {...rest}>
  {#snippet children(close)}
    {#each items as command (command)}
      <MenuItem hint={shortcutLabel(command, shell.isMac)} onclick={() => (close(), commands.run(command))}>
        {COMMANDS[command].label}
      </MenuItem>
    {/each}
  {/snippet}
</Popover>
