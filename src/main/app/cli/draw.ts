import { settingsSchema } from '../../../shared/document/project';
import { readStoryFile } from '../../formats/readers';
import { withoutPictures } from '../../project/project-file';
import { seedOf } from './arguments';
import { withCastFolder } from './cast-folder';
import type { CliCommand } from './command';
import { newProject } from './new-project';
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

    const project = newProject(settings, story);
    const { cast } = invocation.options;
    const contents = cast ? await withCastFolder(project, cast, invocation) : withoutPictures(project);
    return drawAndWrite(world ? inWorld(world, contents) : contents, output, invocation);
  },
};
