/** Reads the files that a story can come from, for both the window and the command line. */
import { stat } from 'node:fs/promises';
import { parse } from 'node:path';
import type { Story } from '../../shared/document/story';
import {
  admitStoryFile,
  cutManuscript,
  MOST_FRAMES,
  STORY_FORMATS,
  type Cutting,
  type Manuscript,
  type StoryExtension,
} from '../../shared/story/manuscript';
import { capitalised } from '../../shared/words';
import { asFileError, readLimited } from '../files';
import { refuseIfLong } from './import/text';

/** Throws the reason if the file cannot be read. */
type Reader = (bytes: Uint8Array) => Manuscript | Promise<Manuscript>;

const markdown = async (): Promise<Reader> => (await import('./import/markdown')).readMarkdown;
const fountain = async (): Promise<Reader> => (await import('./import/fountain')).readFountain;

/** Each format's code is loaded when it is first needed. */
const READERS: Record<StoryExtension, () => Promise<Reader>> = {
  '.txt': async () => (await import('./import/plain-text')).readPlainText,
  '.md': markdown,
  '.markdown': markdown,
  '.docx': async () => (await import('./import/word')).readWord,
  '.fountain': fountain,
  '.spmd': fountain,
  '.fdx': async () => (await import('./import/final-draft')).readFinalDraft,
};

function refuseUnlessDrawable(manuscript: Manuscript): void {
  if (manuscript.paragraphs.length === 0) throw new Error('the story is empty.');
  let frames = 0;
  // A paragraph at a time, so that the rest of a vast story is never cut.
  for (const paragraph of manuscript.paragraphs) {
    refuseIfLong(paragraph.text);
    frames += cutManuscript({ ...manuscript, paragraphs: [paragraph] }, 'sentences').frames.length;
    if (frames > MOST_FRAMES)
      throw new Error(
        `the story has over ${MOST_FRAMES.toLocaleString('en-GB')} frames. Import it in parts.`,
      );
  }
}

function titleFrom(path: string): string {
  return capitalised(parse(path).name.replace(/[-_]+/g, ' '));
}

/** Gives at least one paragraph, or throws a `FileError`. A story with no title takes its file's name. */
export async function readManuscript(name: string, bytes: Uint8Array): Promise<Manuscript> {
  try {
    const read = await READERS[admitStoryFile(name, bytes.length)]();
    const manuscript = await read(bytes);
    refuseUnlessDrawable(manuscript);
    return { ...manuscript, title: manuscript.title || titleFrom(name) };
  } catch (error) {
    throw asFileError(name, error);
  }
}

export async function readManuscriptFile(path: string): Promise<Manuscript> {
  try {
    const { megabytes } = STORY_FORMATS[admitStoryFile(path, (await stat(path)).size)];
    return await readManuscript(path, await readLimited(path, megabytes));
  } catch (error) {
    throw asFileError(path, error);
  }
}

export async function readStoryFile(path: string, cutting: Cutting = 'sentences'): Promise<Story> {
  return cutManuscript(await readManuscriptFile(path), cutting);
}
