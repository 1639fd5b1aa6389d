/** Export and Print, which work in every tab. */
import { mount, unmount } from 'svelte';
import type { Handlers } from '../state/commands';
import type { Editor } from '../state/editor.svelte';
import ExportDialog from './ExportDialog.svelte';

export function exportCommands(editor: Editor): Handlers {
  const { shell, notices } = editor;
  let dialog: object | undefined;

  function onclose(): void {
    if (dialog) void unmount(dialog);
    dialog = undefined;
  }

  return {
    export: () => (dialog ??= mount(ExportDialog, { target: document.body, props: { editor, onclose } })),
    print: () => notices.attempt(() => shell.call('print')),
  };
}
