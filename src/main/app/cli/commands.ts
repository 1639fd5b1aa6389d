import type { CliCommand } from './command';
import { devices } from './devices';
import { draw } from './draw';
import { evaluate } from './evaluate';
import { exportProject } from './export';
import { recover } from './recover';
import { show } from './show';
import { tell } from './tell';
import { teach } from './teach';

export const CLI_COMMANDS: Record<string, CliCommand> = {
  draw,
  tell,
  teach,
  show,
  export: exportProject,
  recover,
  evaluate,
  devices,
};
