/** Which files make an album, and in what order. */
import type { Photo } from '../document/photo';
import { inNaturalOrder } from '../words';

export const MOST_PHOTO_MEGABYTES = 200;
export const MOST_PHOTOS = 1000;

/** Saving a photo again, or smaller, moves its fingerprint's bytes by less than this, as a root mean square. */
const MOST_REPEAT_DIFFERENCE = 4;

/** What a file manager or a camera leaves beside photos. */
export function isJunkFile(name: string): boolean {
  return /^\.|^(?:(?:eh)?thumbs\.db|desktop\.ini|icon\r)$|\.(?:aae|xmp|thm)$/i.test(name);
}

/** A picture's bytes. A failure is told in the author's words, under this name. */
export async function readPictureFile(
  name: string,
  open: () => Promise<Blob>,
): Promise<Uint8Array<ArrayBuffer>> {
  const unreadable = (cause: unknown): never => {
    throw new Error(`${name}: this file cannot be read.`, { cause });
  };
  const file = await open().catch(unreadable);
  if (file.size > MOST_PHOTO_MEGABYTES * 2 ** 20)
    throw new Error(`${name}: this is over the limit of ${MOST_PHOTO_MEGABYTES} MB.`);
  return new Uint8Array(await file.arrayBuffer().catch(unreadable));
}

/** By capture time; those without one come after, in natural order of name. */
export function compareInAlbum(
  a: Pick<Photo, 'file' | 'takenAt'>,
  b: Pick<Photo, 'file' | 'takenAt'>,
): number {
  return (
    Number(!a.takenAt) - Number(!b.takenAt) ||
    inNaturalOrder(a.takenAt ?? '', b.takenAt ?? '') ||
    inNaturalOrder(a.file, b.file)
  );
}

/** The earlier photo that this one repeats, also in another size or format. */
export function findRepeated(photo: Photo, earlier: readonly Photo[]): Photo | undefined {
  const own = atob(photo.fingerprint);
  return earlier.find(({ fingerprint }) => {
    const other = atob(fingerprint);
    let left = own.length * MOST_REPEAT_DIFFERENCE ** 2;
    for (let at = 0; at < own.length && left > 0; at++)
      left -= (own.charCodeAt(at) - other.charCodeAt(at)) ** 2;
    return left > 0;
  });
}
