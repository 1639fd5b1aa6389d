import { join } from 'node:path';
import { app } from 'electron';

/** Every chunk of the main process is built into `main`, beside `preload` and `renderer`. */
export const BUILD_FOLDER = join(import.meta.dirname, '..');

export const RESOURCES_FOLDER = app.isPackaged
  ? process.resourcesPath
  : join(BUILD_FOLDER, '..', 'resources');
