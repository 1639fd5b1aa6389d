import { ProjectFile } from '../../project/project-file';
import type { CliCommand } from './command';
import { drawAndWrite, outputOf } from './output';
import { PAGE_OPTION_NAMES } from './page-options';

export const exportProject: CliCommand = {
  usage: 'PROJECT -o OUT',
  summary: 'Write a project in another format',
  inputs: { least: 1, most: 1 },
  options: ['output', 'device', 'force', 'json', ...PAGE_OPTION_NAMES],
  async run(invocation) {
    const [path = ''] = invocation.inputs;
    const output = outputOf(invocation);
    const file = new ProjectFile(path, { readOnly: true });
    try {
      return await drawAndWrite(file, output, invocation);
    } finally {
      file.close();
    }
  },
};
