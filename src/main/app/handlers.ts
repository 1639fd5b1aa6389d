/** What each of a window's calls does. */
import { clipboard, dialog, nativeImage } from 'electron';
import { learnRequest } from '../../shared/document/learning';
import { JOBS } from '../../shared/ipc/jobs';
import { readStoryFile } from '../formats/readers';
import { asStored } from '../project/worlds';
import { chooseStory } from './dialogs';
import { checked, type Handlers } from './dispatch';
import { drawProject } from './drawing';
import type { Editor } from './editor';
import { examplePath, listExamples } from './examples';
import { exportHandlers } from './exporting';
import { paintProject } from './painting';
import type { Workspace } from './workspace';

export function handlersFor(editor: Editor, workspace: Workspace): Handlers {
  return {
    project: () => ({ project: editor.file.project, file: editor.state }),
    commit: (edit) => void editor.file.commit(edit),
    addImage: ({ width, height, ...image }) => ({ hash: editor.file.addImage(image), width, height }),

    copyPicture: (png) => void clipboard.writeImage(nativeImage.createFromBuffer(Buffer.from(png))),

    drawFrames: (request, watcher) => drawProject(editor.file, request, workspace.engine, watcher),
    async learnFromBoards(_nothing, watcher) {
      const weights = await workspace.engine.run('learn', learnRequest(editor.file.project), watcher);
      return { hash: editor.file.addImage(asStored(weights)) };
    },

    addWorld: ({ world, weights }) => ({
      ...world,
      weights: { hash: editor.file.addImage(asStored(weights)) },
    }),
    paintFrames: (targets, watcher) => paintProject(editor.file, targets, workspace.engine, watcher),

    runCommand: async (command) => void (await workspace.runCommand(command, editor)),
    recentProjects: () => workspace.recent.list(),
    async openRecent(path) {
      // A window never names a path that the author has not chosen.
      if (!workspace.recent.includes(path)) throw new Error(`${path}: this is not a recent project.`);
      return void (await workspace.open(path, editor));
    },
    examples: listExamples,
    openExample: async (id) => void (await workspace.open(await examplePath(id), editor)),

    async importStory() {
      const path = await chooseStory(editor.window);
      return path ? readStoryFile(path) : null;
    },
    ...exportHandlers(editor, workspace),

    async chooseModelsFolder() {
      const { filePaths } = await dialog.showOpenDialog(editor.window, {
        properties: ['openDirectory', 'createDirectory'],
      });
      const [folder = null] = filePaths;
      if (folder) await (await import('../engine/pretrained/download')).rememberModelsFolder(folder);
      return folder;
    },

    runJob: ({ name, request }, watcher) =>
      workspace.engine.run(name, checked(JOBS[name].takes, request, name), watcher),
  };
}
