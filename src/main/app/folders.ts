import { join } from 'node:path';

/** Every chunk of the main process is built into `main`, beside `preload` and `renderer`. */
export const BUILD_FOLDER = join(import.meta.dirname, '..');

export const RESOURCES_FOLDER = join(BUILD_FOLDER, '..', 'resources');
