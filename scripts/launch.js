/** What package.json's scripts run: `node scripts/launch.js TASK [ARGUMENTS]`. It needs only Node 20. */
import { cli, start } from './launcher/application.js';
import { build } from './launcher/build.js';
import { bench, installTests, screenshots, script, unitTests, windowTests } from './launcher/checks.js';
import { exitWith } from './launcher/run.js';

const [name = '', ...args] = process.argv.slice(2);
// npm moves to the project's root, but relative paths mean the folder where the user typed them.
const userFolder = process.env.INIT_CWD ?? process.cwd();

/** @type {Record<string, () => Promise<number>>} */
const TASKS = {
  start: () => start(args, userFolder),
  cli: () => cli(args, userFolder),
  build: async () => (build(), 0),
  test: async () => (await unitTests([])) || windowTests([]),
  unit: () => unitTests(args),
  e2e: () => windowTests(args),
  installs: () => installTests(args),
  screenshots,
  bench: () => bench(args),
  script: () => script(args),
};

await exitWith(() => {
  const task = TASKS[name];
  if (!task) throw new Error(`The launcher's tasks are ${Object.keys(TASKS).join(', ')}.`);
  return task();
});
