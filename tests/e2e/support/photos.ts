import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { DATA_FOLDER } from '../../unit/support/data';
import type { App } from './app';

const WALK = join(DATA_FOLDER, 'photos/walk');

/** As the system does it, so that a folder is a real one. */
export async function drop(page: Page, files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
}

/** The paths of the sample photos of one walk, in order. */
export async function walkPhotos(): Promise<string[]> {
  const names = (await readdir(WALK)).filter((name) => name.endsWith('.jpg'));
  return names.sort().map((name) => join(WALK, name));
}

/** Summed over all the application's processes. */
export async function megabytesOf(
  app: App,
  measure: 'workingSetSize' | 'peakWorkingSetSize',
): Promise<number> {
  const metrics = await app.electron.evaluate((electron) => electron.app.getAppMetrics());
  return Math.round(metrics.reduce((sum, { memory }) => sum + memory[measure], 0) / 1024);
}
