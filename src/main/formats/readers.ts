/** The files that a story can come from, for both the window and the command line. */
import { extname } from 'node:path';
import type { Story } from '../../shared/document/story';
import { asFileError, FileError } from '../files';

export interface Reader {
  label: string;
  read(path: string): Promise<Story>;
}

/** By extension. Each format's code is loaded when it is first needed. */
export const READERS: Record<string, Reader> = {
  '.txt': { label: 'Plain text', read: async (path) => (await import('./plain-text')).readPlainText(path) },
};

/** Gives at least one frame, or throws a `FileError`. */
export async function readStoryFile(path: string): Promise<Story> {
  const reader = READERS[extname(path).toLowerCase()];
  if (!reader) throw new FileError(path, `a story must be one of ${Object.keys(READERS).join(', ')}.`);
  const story = await reader.read(path).catch((error: unknown) => {
    throw asFileError(path, error);
  });
  if (story.frames.length === 0) throw new FileError(path, 'the story is empty.');
  return story;
}
