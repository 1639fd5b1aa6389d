import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** PANELWRIGHT_BUILD=NAME builds into `out-NAME`, so that several builds of one checkout do not collide. */
export const BUILD_FOLDER = join(ROOT, ['out', process.env.PANELWRIGHT_BUILD].filter(Boolean).join('-'));

export const MAIN_SCRIPT = join(BUILD_FOLDER, 'main', 'index.js');

/** @param {string} path */
export function inPackages(path) {
  return join(ROOT, 'node_modules', path);
}
