/** Which files make an album, and in what order. */
import type { Photo } from '../document/photo';

export const MOST_PHOTO_MEGABYTES = 200;
export const MOST_PHOTOS = 1000;

/** Saving a photo again, or smaller, moves its fingerprint's bytes by less than this, as a root mean square. */
const MOST_REPEAT_DIFFERENCE = 4;
const naturally = new Intl.Collator('en', { numeric: true });

/** What a file manager or a camera leaves beside photos. */
export function isJunkFile(name: string): boolean {
  return /^\.|^(?:(?:eh)?thumbs\.db|desktop\.ini|icon\r)$|\.(?:aae|xmp|thm)$/i.test(name);
}

/** By capture time; those without one come after, in natural order of name (1, 2, 11). */
export function compareInAlbum(
  a: Pick<Photo, 'file' | 'takenAt'>,
  b: Pick<Photo, 'file' | 'takenAt'>,
): number {
  return (
    Number(!a.takenAt) - Number(!b.takenAt) ||
    naturally.compare(a.takenAt ?? '', b.takenAt ?? '') ||
    naturally.compare(a.file, b.file)
  );
}

/** The earlier photo that this one repeats, also in another size or format. */
export function findRepeated(photo: Photo, earlier: readonly Photo[]): Photo | undefined {
  const own = atob(photo.fingerprint);
  return earlier.find(({ fingerprint }) => {
    const other = atob(fingerprint);
    const differences = [...own].map((byte, at) => byte.charCodeAt(0) - other.charCodeAt(at));
    return Math.hypot(...differences) / Math.sqrt(own.length) < MOST_REPEAT_DIFFERENCE;
  });
}
