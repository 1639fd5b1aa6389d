import type { Watcher } from '../../../shared/ipc/jobs';
import type { Engine } from '../engine';

/** Every option of every command. One with a `value` takes a value of that name. */
export const OPTIONS = {
  output: { short: 'o', value: 'OUT', help: 'the file to write; its extension picks the format' },
  seed: { value: 'N', help: 'the same story and seed give the same frames (default 1)' },
  device: { value: 'auto|cpu|gpu', help: 'where the models run (default auto)' },
  force: { help: 'replace OUT if it exists' },
  json: { help: 'print the result as JSON' },
  help: { short: 'h', help: 'show this help' },
} satisfies Record<string, OptionInfo>;

export interface OptionInfo {
  short?: string;
  value?: string;
  help: string;
}

export type OptionName = keyof typeof OPTIONS;
export type Options = {
  [Name in OptionName]?: (typeof OPTIONS)[Name] extends { value: string } ? string : boolean;
};

export interface Invocation {
  /** As many as the command's `inputs` allow. */
  inputs: string[];
  options: Options;
  engine: Engine;
  watcher: Watcher;
}

export interface CliCommand {
  /** What follows the command's name, such as "STORY -o OUT". */
  usage: string;
  summary: string;
  inputs: { least: number; most: number };
  options: OptionName[];
  /** Gives what to print on standard output. */
  run(invocation: Invocation): Promise<string>;
}

/** The command was typed wrongly. */
export class UsageError extends Error {}
