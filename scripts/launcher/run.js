import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { ROOT } from './folders.js';

const PASSED_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM']);

/** @param {string} line */
export function say(line) {
  process.stderr.write(`${line}\n`);
}

/**
 * Runs a program on this terminal.
 * @param {string[]} command
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} [options]
 * @returns {Promise<number>} its exit code
 */
export async function run([program = '', ...args], { cwd = ROOT, env } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: 'inherit' });
  const pass = (/** @type {NodeJS.Signals} */ signal) => {
    // A terminal sends Ctrl+C to the child as well, and a second one would end it before it has tidied up.
    if (signal !== 'SIGINT' || !isatty(0)) child.kill(signal);
  };
  for (const signal of PASSED_SIGNALS) process.on(signal, pass);
  await once(child, 'exit');
  for (const signal of PASSED_SIGNALS) process.off(signal, pass);
  return child.signalCode ? 128 + constants.signals[child.signalCode] : (child.exitCode ?? 1);
}

/** @param {() => Promise<number>} task */
export async function exitWith(task) {
  try {
    process.exitCode = await task();
  } catch (error) {
    say(`panelwright: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
