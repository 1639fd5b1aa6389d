/** What Electron and the tests need from a Linux system. Other systems need nothing. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { say } from './run.js';

const IS_LINUX = process.platform === 'linux';
const IS_ROOT = process.getuid?.() === 0;

// Newer releases of Debian and Ubuntu have renamed two of these.
const LIBRARY_PACKAGES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libvulkan1',
  'fonts-dejavu-core',
];

/** The Debian package of each program that the tests run. */
const TEST_PROGRAMS = { 'xvfb-run': 'xvfb', xauth: 'xauth', pdftotext: 'poppler-utils' };

/** And of those that try an installed copy on a desktop. */
export const DESKTOP_PROGRAMS = {
  xwininfo: 'x11-utils',
  gio: 'libglib2.0-bin',
  'update-mime-database': 'shared-mime-info',
  'update-desktop-database': 'desktop-file-utils',
};

export const HAS_DISPLAY = !IS_LINUX || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Chromium refuses to start its sandbox as root. */
export const SANDBOX_SWITCHES = IS_LINUX && IS_ROOT ? ['--no-sandbox'] : [];

export const HEADLESS_SWITCHES = IS_LINUX ? ['--ozone-platform=headless'] : [];

/** @param {string} program */
function isOnPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/** @param {string[]} args */
function aptGet(...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync('apt-get', args, { env, stdio: 'ignore' }).status === 0;
}

/**
 * @param {string[]} missing
 * @param {string[]} packages
 */
function install(missing, packages) {
  const wanted = packages.join(', ');
  if (IS_ROOT && isOnPath('apt-get')) {
    say(`Installing system packages: ${wanted}…`);
    aptGet('update');
    if (aptGet('satisfy', '--yes', '--no-install-recommends', wanted)) return;
  }
  throw new Error(
    `This system lacks ${missing.join(', ')}. On Debian or Ubuntu, run: sudo apt-get satisfy '${wanted}'`,
  );
}

/** @param {string} electron */
export function ensureLibraries(electron) {
  if (!IS_LINUX) return;
  const listing = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout ?? '';
  const missing = listing.match(/\S+(?= => not found)/g);
  if (missing) install([...new Set(missing)], LIBRARY_PACKAGES);
}

/** @param {Record<string, string>} [others] */
export function ensureTestPrograms(others) {
  if (!IS_LINUX) return;
  const missing = Object.entries({ ...TEST_PROGRAMS, ...others }).filter(([program]) => !isOnPath(program));
  if (missing.length === 0) return;
  install(
    missing.map(([program]) => program),
    missing.map(([, name]) => name),
  );
}

/**
 * The same command, on a virtual display if there is no real one.
 * @param {string[]} command
 */
export function withDisplay(command) {
  return HAS_DISPLAY ? command : ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24', ...command];
}
