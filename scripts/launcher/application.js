/** Starts Panelwright itself: the window or the command line. */
import { join } from 'node:path';
import { build } from './build.js';
import { BUILD_FOLDER, IS_CHECKOUT, MAIN_SCRIPT, ROOT } from './folders.js';
import { run, say } from './run.js';
import { electronRuntime } from './runtime.js';
import { HAS_DISPLAY, HEADLESS_SWITCHES, SANDBOX_SWITCHES } from './system.js';

/** Chromium logs errors that are none, such as a missing D-Bus. */
const QUIET_SWITCHES = process.env.PANELWRIGHT_DEBUG ? [] : ['--log-level=3'];

/**
 * @param {string[]} switches for Chromium
 * @param {string[]} args for Panelwright
 * @param {string} cwd
 */
async function runApplication(switches, args, cwd) {
  const { program } = await electronRuntime();
  // The terminals of editors that are built on Electron leave this variable set.
  const env = { ELECTRON_RUN_AS_NODE: undefined };
  return run([program, ...SANDBOX_SWITCHES, ...QUIET_SWITCHES, ...switches, MAIN_SCRIPT, '--', ...args], {
    cwd,
    env,
  });
}

/**
 * @param {string[]} args
 * @param {string} cwd
 */
export async function cli(args, cwd) {
  build(['main']);
  const switches = [...HEADLESS_SWITCHES, '--disable-gpu'];
  return runApplication(switches, args.length > 0 ? args : ['--help'], cwd);
}

/**
 * @param {string[]} files
 * @param {string} cwd
 */
export async function start(files, cwd) {
  if (HAS_DISPLAY) {
    build();
    return runApplication([], files, cwd);
  }
  if (!IS_CHECKOUT) throw new Error('there is no display to open a window on. See panelwright --help.');
  say('There is no display to open a window on, so the example story is drawn to a PDF instead.');
  const story = join(ROOT, 'resources', 'examples', 'the-hat-thief.txt');
  return cli(['draw', story, '-o', join(BUILD_FOLDER, 'the-hat-thief.pdf'), '--force'], cwd);
}
