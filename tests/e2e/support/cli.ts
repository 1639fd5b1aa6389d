import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/launcher/folders.js';

const BIN = join(ROOT, 'bin', 'panelwright.js');

export interface Outcome {
  code: number;
  stdout: string;
  stderr: string;
}

/** Runs `panelwright` in a folder, with no display, and perhaps under another command such as `prlimit`. */
export function runCli(
  cwd: string,
  args: string[],
  more: Record<string, string> = {},
  under: string[] = [],
): Promise<Outcome> {
  const { DISPLAY, WAYLAND_DISPLAY, FORCE_COLOR, ...inherited } = process.env;
  const env = { ...inherited, PANELWRIGHT_DATA: join(cwd, '.data'), ...more };
  const [program = '', ...rest] = [...under, process.execPath, BIN, ...args];
  return new Promise((resolve) => {
    execFile(program, rest, { cwd, env, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

/** What `panelwright` prints, where it has to succeed. */
export async function outputOfCli(...given: Parameters<typeof runCli>): Promise<string> {
  const { code, stdout, stderr } = await runCli(...given);
  if (code !== 0) throw new Error(stderr);
  return stdout;
}
