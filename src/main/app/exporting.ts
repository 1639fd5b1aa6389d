/** A window's calls that take its story out: Export, Print and Copy frame. */
import { basename } from 'node:path';
import { clipboard, dialog, nativeImage } from 'electron';
import { FileError } from '../files';
import { writeProject } from '../formats/writers';
import { following } from '../project/project-file';
import { chooseExportPath } from './dialogs';
import type { Handlers } from './dispatch';
import type { Editor } from './editor';
import type { Workspace } from './workspace';

async function confirmReplacing({ window }: Editor, [first = '', ...others]: string[]): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: `Replace “${basename(first)}”${others.length > 0 ? ` and ${others.length} more` : ''}?`,
    detail: 'This export is a series of numbered files, and the folder has files of those names.',
    buttons: ['Replace', 'Cancel'],
    defaultId: 1,
    cancelId: 1,
  });
  if (response !== 0) throw new FileError(first, 'this file exists, so nothing was exported.');
}

export function exportHandlers(
  editor: Editor,
  workspace: Workspace,
): Pick<Handlers, 'exportProject' | 'print' | 'copyFrame'> {
  return {
    async exportProject({ extension, ...options }, watcher) {
      const path = await chooseExportPath(editor.window, editor.suggestedPath, extension);
      if (!path) return [];
      workspace.refuseIfOpen(path);
      const mayReplace = (existing: string[]): Promise<void> => confirmReplacing(editor, existing);
      return writeProject(following(editor), path, options, { ...watcher, mayReplace });
    },
    async print(_nothing, watcher) {
      const { print } = await import('../formats/export/pdf');
      return print(following(editor), editor.window, watcher);
    },
    async copyFrame(frameId, { signal }) {
      const { frameAsPng } = await import('../formats/export/raster');
      return void clipboard.writeImage(
        nativeImage.createFromBuffer(await frameAsPng(editor.file, frameId, signal)),
      );
    },
  };
}
