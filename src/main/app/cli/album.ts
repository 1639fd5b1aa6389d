/** The photos that a command was given, as files or as folders. */
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Image } from '../../../shared/document/basics';
import type { Photo } from '../../../shared/document/photo';
import type { StoredImage } from '../../../shared/ipc/images';
import {
  compareInAlbum,
  findRepeated,
  isJunkFile,
  MOST_PHOTO_MEGABYTES,
  MOST_PHOTOS,
} from '../../../shared/photos/album';
import type { OpenedPhoto } from '../../../shared/photos/telling';
import { asFileError, describe, FileError, readLimited, refuseIfOutside } from '../../files';
import type { Invocation } from './command';

/** A folder gives its own files, and not those of its subfolders. */
async function filesOf(input: string): Promise<string[]> {
  try {
    if (!(await stat(input)).isDirectory()) return [input];
    const entries = await readdir(input, { withFileTypes: true });
    return entries
      .filter((entry) => !entry.isDirectory())
      .map(({ name }) => join(input, name))
      .sort();
  } catch (error) {
    throw asFileError(input, error);
  }
}

async function open(path: string, { inputs, engine, watcher }: Invocation): Promise<OpenedPhoto> {
  if (!inputs.includes(path)) await refuseIfOutside(dirname(path), path);
  const bytes = await readLimited(path, MOST_PHOTO_MEGABYTES);
  return engine.run('openPhoto', { name: path, bytes }, watcher);
}

/** In the album's order. `store` keeps a photo's copy and gives its hash. A file that will not open is named and skipped. */
export async function readAlbum(
  invocation: Invocation,
  store: (image: StoredImage) => string,
): Promise<{ picture: Image; photo: Photo }[]> {
  const { inputs, watcher, warn } = invocation;
  const paths = (await Promise.all(inputs.map(filesOf))).flat().filter((path) => !isJunkFile(basename(path)));
  const [first = ''] = inputs;
  if (paths.length > MOST_PHOTOS)
    throw new FileError(first, `${paths.length} files are over the limit of ${MOST_PHOTOS} photos.`);

  const album: { picture: Image; photo: Photo }[] = [];
  for (const [done, path] of paths.entries()) {
    watcher.progress({ label: 'Opening photos', done, total: paths.length });
    const opened = await open(path, invocation).catch((error: unknown) => {
      if (watcher.signal.aborted || paths.length === 1) throw error;
      warn(`${describe(error)} It is skipped.`);
    });
    if (!opened) continue;
    const { image } = opened;
    const photo = { ...opened.photo, file: basename(path) };
    const repeated = findRepeated(
      photo,
      album.map((each) => each.photo),
    );
    if (repeated) warn(`${path}: this looks like a repeat of ${repeated.file}.`);
    album.push({ picture: { hash: store(image), width: image.width, height: image.height }, photo });
  }
  if (album.length === 0) throw new FileError(first, 'there is no photo here that opens.');
  return album.sort((a, b) => compareInAlbum(a.photo, b.photo));
}
