/** Runs tests, benchmarks and scripts on the runtime that ships. */
import { readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from './build.js';
import { inPackages, ROOT } from './folders.js';
import { run } from './run.js';
import { electronRuntime } from './runtime.js';
import { DESKTOP_PROGRAMS, ensureTestPrograms, withDisplay } from './system.js';

const TYPESCRIPT = ['--import', 'tsx'];

/**
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, wrap?: (command: string[]) => string[] }} [options]
 */
async function runOnElectronsNode(args, { env, wrap = (command) => command } = {}) {
  const { folder, program } = await electronRuntime();
  return run(wrap([program, ...args]), {
    env: { ...env, ELECTRON_RUN_AS_NODE: '1', ELECTRON_OVERRIDE_DIST_PATH: folder },
  });
}

/** @param {string[]} args for Vitest */
export async function unitTests(args) {
  const { folder } = await electronRuntime();
  ensureTestPrograms();
  // Electron's software Vulkan driver lets the GPU tests run on any machine.
  const env = {
    VK_ICD_FILENAMES: join(folder, 'vk_swiftshader_icd.json'),
    XDG_RUNTIME_DIR: process.env.XDG_RUNTIME_DIR ?? tmpdir(),
  };
  return runOnElectronsNode([inPackages('vitest/vitest.mjs'), 'run', ...args], { env });
}

/** @param {string[]} args for Playwright */
export async function windowTests(args) {
  const { folder } = await electronRuntime();
  ensureTestPrograms();
  build();
  const command = [process.execPath, inPackages('@playwright/test/cli.js'), 'test', ...args];
  return run(withDisplay(command), { env: { ELECTRON_OVERRIDE_DIST_PATH: folder } });
}

/** @param {string[]} args a TypeScript file and its arguments */
export function script(args) {
  return runOnElectronsNode([...TYPESCRIPT, ...args]);
}

/** @param {string[]} args runs `bench/NAME.bench.ts` for each name, or all of them, with each `--option=value` */
export async function bench(args) {
  const options = args.filter((arg) => arg.startsWith('--'));
  const names = args.filter((arg) => !options.includes(arg));
  ensureTestPrograms();
  build();
  const all = readdirSync(join(ROOT, 'bench')).filter((file) => file.endsWith('.bench.ts'));
  for (const file of names.length > 0 ? names.map((name) => `${name}.bench.ts`) : all) {
    const code = await runOnElectronsNode([...TYPESCRIPT, join('bench', file), ...options], {
      wrap: withDisplay,
    });
    if (code !== 0) return code;
  }
  return 0;
}

/** @param {string[]} ways to install, or none for all */
export function installTests(ways) {
  ensureTestPrograms(DESKTOP_PROGRAMS);
  return run(withDisplay([process.execPath, ...TYPESCRIPT, join('scripts', 'check-installs.ts'), ...ways]));
}

export function screenshots() {
  ensureTestPrograms();
  build();
  return runOnElectronsNode([...TYPESCRIPT, join('scripts', 'screenshots.ts')], { wrap: withDisplay });
}
