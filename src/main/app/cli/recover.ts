import { FileError } from '../../files';
import { readProject, saveProjectFile } from '../../project/project-file';
import { describeRemains, mayBeRecoverable, withRemains } from '../../project/recover';
import type { CliCommand } from './command';
import { outputOf, requireProjectName } from './output';

export const recover: CliCommand = {
  usage: 'PROJECT -o OUT',
  summary: 'Copy what can be read of a damaged project',
  inputs: { least: 1, most: 1 },
  options: ['output', 'force'],
  async run(invocation) {
    const [path = ''] = invocation.inputs;
    const output = outputOf(invocation);
    requireProjectName(output);
    try {
      readProject(path);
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
