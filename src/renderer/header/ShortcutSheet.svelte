<script lang="ts">
  import { COMMAND_NAMES, COMMANDS, MENUS, shortcutLabel } from '../../shared/ipc/commands';
  import { TOOLS } from '../board/stage/tools';
  import { useEditor } from '../state/editor.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Section from '../ui/Section.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { isMac } = useEditor().shell;
  const held = isMac ? '⌘' : 'Ctrl+';

  const inMenus = MENUS.map((menu) => {
    const commands = COMMAND_NAMES.filter((name) => COMMANDS[name].menu === menu && COMMANDS[name].keys);
    return [
      menu,
      Object.fromEntries(commands.map((name) => [COMMANDS[name].label, shortcutLabel(name, isMac)])),
    ];
  });
  const groups: Record<string, Record<string, string>> = {
    ...Object.fromEntries(inMenus),
    'In the story': {
      'New frame': 'Enter',
      'New line': 'Shift+Enter',
      'Join to the frame before': 'Backspace',
      'Go to the picture': 'Esc',
    },
    'In the filmstrip': {
      'Go to a frame': '← → Home End',
      'Select several': 'Shift+← →',
      'Select all': `${held}A`,
      'Cut, copy, paste': `${held}X C V`,
      'Write in the frame': 'Enter',
    },
    'On the frame': {
      'Next piece or handle': 'Tab',
      'Move (further with Shift)': '← ↑ → ↓',
      'Larger, smaller': '+ −',
      Flip: 'F',
      'To back, to front': '[ ]',
      Remove: 'Delete',
      ...Object.fromEntries(TOOLS.map(({ label, key }) => [label, key])),
    },
  };
</script>

<Dialog title="Keyboard shortcuts" width={980} {onclose}>
  <!-- In a low window the sheet scrolls, which keys can do only if it takes the focus. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="sheet" tabindex="0">
    {#each Object.entries(groups) as [title, keys] (title)}
      <div class="group">
        <Section {title}>
          <dl>
            {#each Object.entries(keys) as [label, key] (label)}
              <dt>{label}</dt>
              <dd><kbd>{key}</kbd></dd>
            {/each}
          </dl>
        </Section>
      </div>
    {/each}
  </div>
</Dialog>

<style>
  .sheet {
    columns: 3;
    gap: 32px;
    outline: 0;
  }
  .group {
    padding-bottom: 12px;
    break-inside: avoid;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 5px 8px;
    margin: 0;
  }
  dd {
    margin: 0;
    text-align: end;
  }
  kbd {
    padding: 2px 6px;
    border-radius: 4px;
    background: var(--well);
    font: inherit;
    font-size: 12px;
  }
</style>
