/** What each of a window's calls does. */
import { dialog } from 'electron';
import { learnRequest } from '../../shared/document/learning';
import { JOBS } from '../../shared/ipc/jobs';
import { readManuscript, readManuscriptFile } from '../formats/readers';
import { admitPicture } from '../images/limits';
import { following } from '../project/project-file';
import { asStored } from '../project/worlds';
import { borrowWardrobe } from './borrowing';
import { forgetMeasurements, keepDevicePreference } from './device-settings';
import { chooseOtherProject, chooseStory } from './dialogs';
import { checked, type Handlers } from './dispatch';
import { drawProject } from './drawing';
import type { Editor } from './editor';
import { examplePath, exampleStart, listExamples } from './examples';
import { exportHandlers } from './exporting';
import { paintProject } from './painting';
import { teachingHandlers } from './teaching';
import type { Workspace } from './workspace';

export function handlersFor(editor: Editor, workspace: Workspace): Handlers {
  return {
    project: () => ({ project: editor.file.project, file: editor.state }),
    commit: (edit) => void editor.commit(edit),
    admitPicture: (bytes) => void admitPicture(bytes),
    addImage: ({ width, height, ...image }) => ({ hash: editor.file.addImage(image), width, height }),

    versions: () => editor.history.versions.list(),
    version: (version) => editor.history.versions.bringBack(version, editor.file),
    keepVersion: () => void editor.history.keep(),
    forgetVersions: () => void editor.history.forget(),

    drawFrames: (request, watcher) => drawProject(editor.file, request, workspace.engine, watcher),
    async learnFromBoards(_nothing, watcher) {
      const weights = await workspace.engine.run('learn', learnRequest(editor.file.project), watcher);
      return { hash: editor.file.addImage(asStored(weights)) };
    },

    ...teachingHandlers(editor, workspace),
    paintFrames: (targets, watcher) => paintProject(following(editor), targets, workspace.engine, watcher),

    runCommand: async (command) => void (await workspace.runCommand(command, editor)),
    recentProjects: () => workspace.recent.list(),
    async openRecent(path) {
      // A window never names a path that the author has not chosen.
      if (!workspace.recent.includes(path)) throw new Error(`${path}: this is not a recent project.`);
      return void (await workspace.open(path, editor));
    },
    examples: listExamples,
    openExample: async (id) => void (await workspace.open(await examplePath(id), editor, exampleStart(id))),

    async chooseStory() {
      const path = await chooseStory(editor.window);
      return path ? readManuscriptFile(path) : null;
    },
    readStory: ({ name, bytes }) => readManuscript(name, bytes),
    async borrowCast() {
      const path = await chooseOtherProject(editor.window);
      return path ? borrowWardrobe(path, editor.file) : null;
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

    chooseDevice(preference): undefined {
      keepDevicePreference(preference);
      workspace.renewEngines();
    },
    forgetMeasurements(): undefined {
      forgetMeasurements();
      workspace.renewEngines();
    },

    runJob: ({ name, request }, watcher) =>
      workspace.engine.run(name, checked(JOBS[name].takes, request, name), watcher),
  };
}
