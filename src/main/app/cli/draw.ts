import { applyEdit, put } from '../../../shared/document/edit';
import { emptyProject, settingsSchema } from '../../../shared/document/project';
import { storyEdit } from '../../../shared/document/story';
import { readStoryFile } from '../../formats/readers';
import { seedOf } from './arguments';
import type { CliCommand } from './command';
import { drawAndWrite, outputOf } from './output';

export const draw: CliCommand = {
  usage: 'STORY -o OUT',
  summary: 'Draw a story as frames',
  inputs: { least: 1, most: 1 },
  options: ['output', 'seed', 'device', 'force', 'json'],
  async run(invocation) {
    const [path = ''] = invocation.inputs;
    const settings = settingsSchema.parse({ seed: seedOf(invocation.options) });
    const output = outputOf(invocation);
    const story = await readStoryFile(path);

    const blank = applyEdit(emptyProject(), [put(emptyProject(), 'settings', settings)]);
    // Random ids would make two runs differ.
    const edit = storyEdit(blank, story, (index) => `frame-${index + 1}`);
    return drawAndWrite({ project: applyEdit(blank, edit), image: () => undefined }, output, invocation);
  },
};
