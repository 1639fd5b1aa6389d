import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_FOLDER, inPackages, IS_CHECKOUT, MAIN_SCRIPT, ROOT } from './folders.js';
import { say } from './run.js';

const COMMON_SOURCES = ['src/shared', 'package-lock.json', 'electron.vite.config.ts'];

/**
 * Folders count too, since deleting a file changes only its folder.
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => lastChange(join(path, name))));
}

/** @param {string} part */
function stampOf(part) {
  return join(BUILD_FOLDER, part, '.built');
}

/** Builds those parts of the application whose sources are newer than their last build. */
export function build(parts = ['main', 'preload', 'renderer']) {
  if (!IS_CHECKOUT) {
    if (existsSync(MAIN_SCRIPT)) return;
    throw new Error('this package was made without its build. Run `npm run build` before `npm pack`.');
  }
  const common = Math.max(...COMMON_SOURCES.map((source) => lastChange(join(ROOT, source))));
  const stale = parts.filter(
    (part) => Math.max(common, lastChange(join(ROOT, 'src', part))) > lastChange(stampOf(part)),
  );
  if (stale.length === 0) return;

  if (process.stderr.isTTY) say('Building Panelwright…');
  const started = new Date();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [inPackages('electron-vite/bin/electron-vite.js'), 'build', '--logLevel=error', '--ignoreConfigWarning'],
    { cwd: ROOT, env: { ...process.env, PANELWRIGHT_PARTS: stale.join() }, encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`The build failed.\n${stdout}${stderr}`);
  for (const stamp of stale.map(stampOf)) {
    writeFileSync(stamp, '');
    // A file saved during the build is then still newer than the stamp.
    utimesSync(stamp, started, started);
  }
}
