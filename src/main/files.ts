/** Failures that name a file, reading within limits, and writing that never leaves half of one. */
import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { dirname, extname, join, sep } from 'node:path';

/** Its message is one line: the file, then what is wrong with it. */
export class FileError extends Error {
  constructor(
    readonly path: string,
    readonly reason: string,
    options?: ErrorOptions,
  ) {
    super(`${path}: ${reason}`, options);
  }
}

const SYSTEM_REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder.',
  ENOTDIR: 'there is no such file or folder.',
  EISDIR: 'this is a folder, not a file.',
  EACCES: 'permission was denied.',
  EPERM: 'permission was denied.',
  EROFS: 'the disk is read-only.',
  ENOSPC: 'the disk is full.',
  EDQUOT: 'the disk is full.',
  EBUSY: 'another program is using it.',
  ENAMETOOLONG: 'the name is too long.',
};

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Any error as one line. */
export function describe(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\s*\n\s*/g, ' ');
}

/** Says in plain words what went wrong with a file. An error that already names one is kept. */
export function asFileError(path: string, error: unknown): FileError {
  if (error instanceof FileError) return error;
  return new FileError(path, SYSTEM_REASONS[codeOf(error)] ?? describe(error), { cause: error });
}

/** For housekeeping whose failure, as on a full disk, must stop nothing else. */
export function quietly(action: () => void): void {
  try {
    action();
  } catch {
    // It is tried again the next time.
  }
}

/** Refuses a pipe or a device, which may never end, and a file over the limit. Throws a `FileError`. */
export async function readLimited(path: string, megabytes: number): Promise<Buffer> {
  try {
    const stats = await stat(path);
    if (!stats.isFile() && !stats.isDirectory()) throw new Error('this is not an ordinary file.');
    if (stats.size > megabytes * 2 ** 20) throw new Error(`this is over the limit of ${megabytes} MB.`);
    return await readFile(path);
  } catch (error) {
    throw asFileError(path, error);
  }
}

/** A link in a folder that someone has sent could lead to any of the author's files. Throws a `FileError`. */
export async function refuseIfOutside(folder: string, path: string): Promise<void> {
  const [root, real] = await Promise.all([realpath(folder), realpath(path)]).catch((error: unknown) => {
    throw asFileError(path, error);
  });
  if (!real.startsWith(join(root, sep)))
    throw new FileError(path, 'this is a link that leads out of the folder.');
}

/** Has `write` fill a temporary file beside `path`, which takes its place only once it is complete. */
export function writeWhole(path: string, write: (temporary: string) => void): void {
  const temporary = join(dirname(path), `.${randomUUID()}${extname(path)}`);
  try {
    // Fails at once, before any slow work, where the folder cannot be written to.
    writeFileSync(temporary, '', { flag: 'wx' });
    try {
      write(temporary);
      renameSync(temporary, path);
    } finally {
      rmSync(temporary, { force: true });
    }
  } catch (error) {
    const failure = asFileError(path, error);
    throw failure.path === temporary ? new FileError(path, failure.reason, { cause: error }) : failure;
  }
}
