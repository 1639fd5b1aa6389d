import { join } from 'node:path';
import { utilityProcess } from 'electron';
import type { EngineSettings } from '../engine/job';
import { Engine } from './engine';
import { BUILD_FOLDER, RESOURCES_FOLDER } from './folders';

/** The process starts with the first job, and ends with the application. */
export function createEngine(device: EngineSettings['device']): Engine {
  const settings: EngineSettings = { device, resourcesFolder: RESOURCES_FOLDER };
  return new Engine(() =>
    utilityProcess.fork(join(BUILD_FOLDER, 'main', 'engine.js'), [JSON.stringify(settings)], {
      serviceName: 'Panelwright engine',
      // Graphics drivers print as they load.
      stdio: process.env.PANELWRIGHT_DEBUG ? 'inherit' : 'ignore',
    }),
  );
}
