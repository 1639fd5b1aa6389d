/** What every writer is given, and the steps that they share. */
import { writeFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import type { Watcher } from '../../../shared/ipc/jobs';
import type { ExportOptions } from '../../../shared/pages/export-options';
import type { Contents } from '../../project/project-file';
import type { Files } from './destination';

export interface ExportJob extends Watcher {
  contents: Contents;
  options: ExportOptions;
  files: Files;
}

export async function save({ files }: ExportJob, data: Uint8Array | string): Promise<void> {
  for (const path of await files(1)) await writeFile(path, data);
}

/** One after another, reporting progress, and stopping between two when asked to. */
export async function inTurn<Thing, Result>(
  things: readonly Thing[],
  label: string,
  watcher: Watcher,
  work: (thing: Thing, index: number) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, thing] of things.entries()) {
    watcher.progress({ label, done: index, total: things.length });
    await setImmediate();
    watcher.signal.throwIfAborted();
    results.push(await work(thing, index));
  }
  return results;
}
