import { join } from 'node:path';
import { utilityProcess } from 'electron';
import type { DevicePreference } from '../../shared/devices';
import type { EngineSettings } from '../engine/job';
import { devicePreference, measurementsFile } from './device-settings';
import { Engine } from './engine';
import { BUILD_FOLDER, RESOURCES_FOLDER } from './folders';

/** Its process starts with the first job. Without a `device`, it takes the one chosen in Settings. */
export function createEngine(notice: (line: string) => void, device?: DevicePreference): Engine {
  return new Engine((hasCrashed) => {
    const settings: EngineSettings = {
      device: device ?? devicePreference(),
      measurementsFile: measurementsFile(),
      hasCrashed,
      resourcesFolder: RESOURCES_FOLDER,
    };
    return utilityProcess.fork(join(BUILD_FOLDER, 'main', 'engine.js'), [JSON.stringify(settings)], {
      serviceName: 'Panelwright engine',
      // Graphics drivers print as they load.
      stdio: process.env.PANELWRIGHT_DEBUG ? 'inherit' : 'ignore',
    });
  }, notice);
}
