/** Finds Electron, and fetches it the first time. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { inPackages, packageFolder, ROOT } from './folders.js';
import { say } from './run.js';
import { ensureLibraries } from './system.js';

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const PROGRAMS = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };
const PROGRAM = PROGRAMS[process.platform] ?? 'electron';

/** @param {string} folder */
function holdsElectron(folder) {
  return existsSync(join(folder, PROGRAM));
}

async function findOrFetch() {
  const version = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).optionalDependencies.electron;
  // npm leaves this optional package out where its download cannot be reached.
  const electron = packageFolder('electron') ?? inPackages('electron');
  const official = join(electron, 'dist');
  const fromConda = join(envPaths('panelwright', { suffix: '' }).cache, `electron-${version}`);
  const found = [official, fromConda].find(holdsElectron);
  if (found) return found;

  say(`Fetching Electron ${version} (about 100 MB, once)…`);
  spawnSync(process.execPath, [join(electron, 'install.js')], { stdio: 'ignore' });
  if (holdsElectron(official)) return official;

  const { fetchFromConda } = await import('./conda-runtime.js');
  await fetchFromConda(version, fromConda);
  return fromConda;
}

/** @returns {Promise<{ folder: string, program: string }>} an Electron that can start on this machine */
export async function electronRuntime() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? (await findOrFetch());
  const program = join(folder, PROGRAM);
  if (!holdsElectron(folder)) throw new Error(`${folder}: Electron is not in this folder.`);
  ensureLibraries(program);
  return { folder, program };
}
