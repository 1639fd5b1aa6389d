import { readProject } from '../../project/project-file';
import type { CliCommand } from './command';

export const show: CliCommand = {
  usage: 'PROJECT',
  summary: 'Print a project’s cast and frames',
  inputs: { least: 1, most: 1 },
  options: ['json'],
  async run({ inputs: [path = ''], options }) {
    const project = readProject(path);
    const { jsonReport, textReport } = await import('./report');
    return (options.json ? jsonReport : textReport)(project);
  },
};
