import { join } from 'node:path';
import { asFileError, readLimited, refuseIfOutside } from '../../files';
import { textOf } from '../import/text';

/** A picture and its caption. No picture has been opened yet. */
export interface ListedFrame {
  /** The picture's path inside the folder, with forward slashes. */
  id: string;
  caption: string;
  /** Frames of one story are next to each other, in order. */
  story: string;
  /** Set where the layout has a split of its own. */
  heldOut?: boolean;
  /** The picture is a vertical strip of square frames, of which the first is used. */
  strip?: boolean;
}

export interface Layout {
  name: string;
  /** Whether a folder with these files is of this layout. */
  fits(files: ReadonlySet<string>): boolean;
  read(folder: string, files: ReadonlySet<string>): Promise<ListedFrame[]>;
}

const MOST_TEXT_MEGABYTES = 256;

/** Parses one of the folder's text files, and names it in any failure. */
export async function parseText<Parsed>(
  folder: string,
  file: string,
  parse: (text: string) => Parsed,
): Promise<Parsed> {
  const path = join(folder, file);
  try {
    await refuseIfOutside(folder, path);
    return parse(textOf(await readLimited(path, MOST_TEXT_MEGABYTES)));
  } catch (error) {
    throw asFileError(path, error);
  }
}
