import { extname } from 'node:path';
import { FileError } from '../../files';
import { PROJECT_EXTENSION, ProjectFile, saveProjectFile } from '../../project/project-file';
import { describeRemains, mayBeRecoverable, withRemains } from '../../project/recover';
import type { CliCommand } from './command';
import { outputOf } from './output';

export const recover: CliCommand = {
  usage: 'PROJECT -o OUT',
  summary: 'Copy what can be read of a damaged project',
  inputs: { least: 1, most: 1 },
  options: ['output', 'force'],
  async run(invocation) {
    const [path = ''] = invocation.inputs;
    const output = outputOf(invocation);
    if (extname(output) !== PROJECT_EXTENSION)
      throw new FileError(output, `the name must end in ${PROJECT_EXTENSION}.`);
    try {
      new ProjectFile(path, { readOnly: true }).close();
    } catch (error) {
      if (!mayBeRecoverable(error)) throw error;
      return withRemains(error, (remains) => {
        saveProjectFile(output, remains);
        return `Recovered ${describeRemains(remains)} into ${output}`;
      });
    }
    throw new FileError(path, 'this project is not damaged.');
  },
};
