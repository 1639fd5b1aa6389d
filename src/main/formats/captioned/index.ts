/** Reads a folder of captioned frames, in any of the layouts that a world can be taught from. */
import { readdir } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { MOST_PHOTO_MEGABYTES } from '../../../shared/photos/album';
import { asFileError, codeOf, FileError, readLimited, refuseIfOutside } from '../../files';
import { fromPixels, openImage, toRgb, type Pixels, type Size } from '../../images';
import { admitPicture } from '../../images/limits';
import { oneLine } from '../import/text';
import type { ListedFrame } from './listing';
import { METADATA_CSV, METADATA_JSONL } from './metadata';
import { firstNpyPicture } from './npy';
import { FLINTSTONES, PORORO } from './research';
import { SIDECARS } from './sidecars';

export type { ListedFrame };

const LAYOUTS = [METADATA_CSV, METADATA_JSONL, PORORO, FLINTSTONES];

export interface Listing {
  layout: string;
  frames: ListedFrame[];
  /** A line for each picture that is missing or has no caption. */
  skipped: string[];
}

/** Hidden files are left out, such as those that macOS leaves in an archive. */
async function filesIn(folder: string): Promise<Set<string>> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch((error: unknown) => {
    throw codeOf(error) === 'ENOTDIR'
      ? new FileError(folder, 'this is a file, not a folder of captioned frames.')
      : asFileError(folder, error);
  });
  const paths = entries
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, '/'));
  return new Set(paths.filter((path) => !/(^|\/)\./.test(path)));
}

/** `fixes` replaces captions, by the frame's id. Only files inside the folder are ever listed. */
export async function listCaptionedFrames(
  folder: string,
  fixes: Record<string, string> = {},
): Promise<Listing> {
  const files = await filesIn(folder);
  const layout = LAYOUTS.find((candidate) => candidate.fits(files)) ?? SIDECARS;
  // Tables are typed on systems that ignore letter case, and that write accents in two ways.
  const keyOf = (file: string): string => file.normalize().toLowerCase();
  const byKey = new Map([...files].map((file) => [keyOf(file), file]));
  const frames = new Map<string, ListedFrame>();
  const skipped = new Set<string>();
  for (const frame of await layout.read(folder, files)) {
    const id = files.has(frame.id) ? frame.id : byKey.get(keyOf(frame.id));
    const caption = oneLine(fixes[id ?? ''] ?? frame.caption);
    if (!id) skipped.add(`${join(folder, frame.id)}: there is no such picture, so it is skipped.`);
    else if (!caption) skipped.add(`${join(folder, id)}: it has no caption, so it is skipped.`);
    else if (!frames.has(id)) frames.set(id, { ...frame, id, caption });
  }
  const stories = Map.groupBy(frames.values(), ({ story }) => story);
  return { layout: layout.name, frames: [...stories.values()].flat(), skipped: [...skipped] };
}

/** Cropped to the size. Throws a `FileError`. */
export async function readFramePixels(
  folder: string,
  { id, strip }: ListedFrame,
  size: Size,
): Promise<Pixels> {
  const path = join(folder, id);
  try {
    await refuseIfOutside(folder, path);
    const bytes = await readLimited(path, MOST_PHOTO_MEGABYTES);
    admitPicture(bytes);
    const image = id.endsWith('.npy') ? fromPixels(firstNpyPicture(bytes)) : openImage(bytes);
    if (strip) {
      const { width, height } = await image.metadata();
      image.extract({ left: 0, top: 0, width, height: Math.min(width, height) });
    }
    return await toRgb(image, size);
  } catch (cause) {
    throw new FileError(path, 'this picture cannot be read, so it is skipped.', { cause });
  }
}
