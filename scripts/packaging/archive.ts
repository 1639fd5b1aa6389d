import { chmod, copyFile, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { create } from 'tar';
import { ROOT } from '../launcher/folders.js';
import { packageIn } from './packages';

export const ARCHIVE_NAME = `panelwright-${packageIn(ROOT).version}-linux-${process.arch}`;
export const ARCHIVE = join(ROOT, 'dist', `${ARCHIVE_NAME}.tar.gz`);

/** electron-builder's own archives need a program that it would have to download. */
export async function writeArchive(unpacked: string): Promise<void> {
  const folder = join(dirname(ARCHIVE), ARCHIVE_NAME);
  await rm(folder, { recursive: true, force: true });
  await rename(unpacked, folder);
  await chmod(folder, 0o755);
  await copyFile(join(import.meta.dirname, 'add-to-desktop.sh'), join(folder, 'add-to-desktop.sh'));
  await create({ file: ARCHIVE, cwd: dirname(folder), gzip: true, portable: true }, [basename(folder)]);
}
