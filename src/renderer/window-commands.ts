/** The commands that work in every tab. */
import { exportCommands } from './pages/export-commands';
import type { Handlers } from './state/commands';
import type { Editor } from './state/editor.svelte';
import { switchTheme } from './ui/theme';

export function windowCommands(editor: Editor): Handlers {
  return {
    undo: () => editor.undo(),
    redo: () => editor.redo(),
    ...exportCommands(editor),
    switchTheme,
  };
}
