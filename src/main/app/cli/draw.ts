import { applyEdit, put } from '../../../shared/document/edit';
import { emptyProject, settingsSchema } from '../../../shared/document/project';
import { storyEdit } from '../../../shared/document/story';
import { readStoryFile } from '../../formats/readers';
import { seedOf } from './arguments';
import { withCastFolder } from './cast-folder';
import type { CliCommand } from './command';
import { drawAndWrite, outputOf } from './output';
import { PAGE_OPTION_NAMES } from './page-options';
import { inWorld, worldOption } from './worlds';

export const draw: CliCommand = {
  usage: 'STORY -o OUT',
  summary: 'Draw a story as frames',
  inputs: { least: 1, most: 1 },
  options: ['output', 'paragraphs', 'cast', 'world', 'seed', 'device', 'force', 'json', ...PAGE_OPTION_NAMES],
  async run(invocation) {
    const [path = ''] = invocation.inputs;
    const settings = settingsSchema.parse({ seed: seedOf(invocation.options) });
    const output = outputOf(invocation);
    const world = worldOption(invocation.options);
    const story = await readStoryFile(path, invocation.options.paragraphs ? 'paragraphs' : 'sentences');

    const blank = applyEdit(emptyProject(), [put(emptyProject(), 'settings', settings)]);
    // Random ids would make two runs differ.
    const edit = storyEdit(blank, story, (index) => `frame-${index + 1}`);
    const project = applyEdit(blank, edit);
    const { cast } = invocation.options;
    const contents = cast
      ? await withCastFolder(project, cast, invocation)
      : { project, image: () => undefined };
    return drawAndWrite(world ? inWorld(world, contents) : contents, output, invocation);
  },
};
