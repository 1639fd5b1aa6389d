/** The choice of device, and what has been measured of the devices. Both belong to the computer, not to a project. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { DEVICE_PREFERENCES, type DevicePreference } from '../../shared/devices';
import { writeWhole } from '../files';

const settingsSchema = z.object({ device: z.enum(DEVICE_PREFERENCES) });

const settingsFile = (): string => join(app.getPath('userData'), 'settings.json');
export const measurementsFile = (): string => join(app.getPath('userData'), 'devices.json');

export function devicePreference(): DevicePreference {
  try {
    return settingsSchema.parse(JSON.parse(readFileSync(settingsFile(), 'utf8'))).device;
  } catch {
    return 'auto';
  }
}

export function keepDevicePreference(device: DevicePreference): void {
  mkdirSync(app.getPath('userData'), { recursive: true });
  writeWhole(settingsFile(), (temporary) => writeFileSync(temporary, JSON.stringify({ device })));
}

export function forgetMeasurements(): void {
  rmSync(measurementsFile(), { force: true });
}
