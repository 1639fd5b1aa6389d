import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A package that npm has installed comes built, and without its sources. */
export const IS_CHECKOUT = existsSync(join(ROOT, 'src'));

/** PANELWRIGHT_BUILD=NAME builds into `out-NAME`, so that several builds of one checkout do not collide. */
export const BUILD_FOLDER = join(ROOT, ['out', process.env.PANELWRIGHT_BUILD].filter(Boolean).join('-'));

export const MAIN_SCRIPT = join(BUILD_FOLDER, 'main', 'index.js');

/** @param {string} path */
export function inPackages(path) {
  return join(ROOT, 'node_modules', path);
}

/**
 * Looks for a package as Node does, but gives its folder: many do not export their package.json.
 * @param {string} name
 * @param {string} user the folder of the package that depends on it
 */
export function packageFolder(name, user = ROOT) {
  const places = createRequire(join(user, 'package.json')).resolve.paths(`${name}/package.json`) ?? [];
  return places.map((place) => join(place, name)).find(existsSync);
}
