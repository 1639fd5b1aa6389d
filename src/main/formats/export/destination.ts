/** Writes one file or a numbered series, so that a failure leaves every earlier file whole. */
import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { asFileError, FileError } from '../../files';

export interface Destination {
  /** The author has agreed to replace this one. */
  path: string;
  /** Asked before files of a series are replaced. It refuses by throwing. */
  mayReplace(existing: string[]): void | Promise<void>;
}

/** Gives the temporary paths to fill. Call it once. */
export type Files = (count: number) => Promise<string[]>;

/** From "01", and all of one length, so that they sort. */
export function ordinal(index: number, count: number): string {
  return String(index + 1).padStart(Math.max(2, String(count).length), '0');
}

function seriesOf(path: string, count: number): string[] {
  if (count === 1) return [path];
  const extension = extname(path);
  const stem = path.slice(0, -extension.length);
  return Array.from({ length: count }, (_, index) => `${stem}-${ordinal(index, count)}${extension}`);
}

export async function writeTogether(
  { path, mayReplace }: Destination,
  write: (files: Files) => Promise<void>,
): Promise<string[]> {
  // Fails at once, before any slow work, where the folder cannot be written to.
  const folder = await mkdtemp(join(dirname(path), '.export-')).catch((error: unknown) => {
    throw asFileError(path, error);
  });
  const temporary = (target: string): string => join(folder, basename(target));
  let targets: string[] = [];
  try {
    await write(async (count) => {
      targets = seriesOf(path, count);
      const existing = targets.filter((target) => target !== path && existsSync(target));
      if (existing.length > 0) await mayReplace(existing);
      return targets.map(temporary);
    });
    for (const target of targets) await rename(temporary(target), target);
    return targets;
  } catch (error) {
    const failure = asFileError(path, error);
    throw failure.path.startsWith(folder) ? new FileError(path, failure.reason, { cause: error }) : failure;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
