import type { CliCommand } from './command';
import { draw } from './draw';
import { exportProject } from './export';
import { show } from './show';

export const CLI_COMMANDS: Record<string, CliCommand> = { draw, show, export: exportProject };
