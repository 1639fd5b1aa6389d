/** A story as its file has it, before prose is cut into frames. */
import type { Story, StoryFrame } from '../document/story';
import { framesOf } from './cut';

/** The formats that a story can come from, each with the largest file that is read. */
export const STORY_FORMATS = {
  '.txt': { megabytes: 4 },
  '.md': { megabytes: 4 },
  '.markdown': { megabytes: 4 },
  '.docx': { megabytes: 100 },
  '.fountain': { megabytes: 4 },
  '.spmd': { megabytes: 4 },
  '.fdx': { megabytes: 20 },
} as const;
export type StoryExtension = keyof typeof STORY_FORMATS;
export const STORY_EXTENSIONS = Object.keys(STORY_FORMATS) as StoryExtension[];

export const MOST_FRAMES = 5000;

export function storyExtensionOf(name: string): StoryExtension | undefined {
  return STORY_EXTENSIONS.find((extension) => name.toLowerCase().endsWith(extension));
}

/** Throws the reason if a file's name or size is enough to refuse it. */
export function admitStoryFile(name: string, size: number): StoryExtension {
  const extension = storyExtensionOf(name);
  if (!extension) throw new Error(`a story must be one of ${STORY_EXTENSIONS.join(', ')}.`);
  const { megabytes } = STORY_FORMATS[extension];
  if (size > megabytes * 2 ** 20) throw new Error(`a ${extension} file may be ${megabytes} MB at most.`);
  return extension;
}

export interface Manuscript {
  kind: 'prose' | 'script';
  title: string;
  author: string;
  /** In a script, each beat of action or speech. */
  paragraphs: StoryFrame[];
}

/** Whether a long paragraph of prose is cut at its sentences, or is one frame. */
export const CUTTINGS = ['sentences', 'paragraphs'] as const;
export type Cutting = (typeof CUTTINGS)[number];

function cutParagraph(paragraph: StoryFrame): StoryFrame[] {
  return framesOf(paragraph.text).map((text, index) => ({
    heading: index === 0 ? paragraph.heading : '',
    text: text.trim(),
  }));
}

export function cutManuscript({ kind, title, author, paragraphs }: Manuscript, cutting: Cutting): Story {
  const isCut = kind === 'prose' && cutting === 'sentences';
  return { title, author, frames: isCut ? paragraphs.flatMap(cutParagraph) : paragraphs };
}
