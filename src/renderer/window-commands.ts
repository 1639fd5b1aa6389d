/** The commands that work in every tab. */
import { storyEdit } from '../shared/document/story';
import type { Handlers } from './state/commands';
import type { Editor } from './state/editor.svelte';
import { switchTheme } from './ui/theme';

export function windowCommands(editor: Editor): Handlers {
  const { store, selection, shell, notices } = editor;

  async function importStory(): Promise<void> {
    const story = await shell.call('importStory');
    if (!story) return;
    const edit = storyEdit(store.project, story);
    store.apply(edit);
    selection.reveal(edit);
    editor.tab = 'Board';
  }

  async function exportProject(): Promise<void> {
    const path = await shell.call('exportProject', { extension: '.pdf' });
    if (path) notices.tell(`Exported to ${path}`);
  }

  return {
    undo: () => selection.reveal(store.undo()),
    redo: () => selection.reveal(store.redo()),
    import: () => notices.attempt(importStory),
    export: () => notices.attempt(exportProject),
    switchTheme,
  };
}
