/** A story as it comes from a file, before anything is drawn. */
import { generateNKeysBetween } from 'fractional-indexing';
import { clamp } from '../geometry';
import { newId } from './basics';
import { put, type Change, type Edit } from './edit';
import { frameSchema, MOST_SECONDS, type Frame } from './frame';
import type { Layout } from './page-setup';
import { framesInOrder, settingsOf, type Project } from './project';

export type StoryFrame = Pick<Frame, 'heading' | 'text'> & Partial<Omit<Frame, 'id' | 'order'>>;

export interface Story {
  title: string;
  author?: string;
  frames: StoryFrame[];
}

/** About as fast as subtitles are read. */
const WORDS_PER_SECOND = 3;

/** A frame that is held long enough for its words to be read. */
export function frameFrom(line: StoryFrame, id: string, order: string | undefined): Frame {
  const frame = frameSchema.parse({ ...line, id, order });
  const reading = Math.ceil(line.text.split(/\s+/).length / WORDS_PER_SECOND);
  return { ...frame, seconds: line.seconds ?? clamp(reading, frame.seconds, MOST_SECONDS) };
}

/** The story's title and author, where the project has none. */
export function creditsChange(project: Project, { title, author = '' }: Story): Change {
  const own = settingsOf(project);
  return put(project, 'settings', { ...own, title: own.title || title, author: own.author || author });
}

/** For a project that begins with something that suits another layout than the comic. */
export function layoutChange(project: Project, layout: Layout): Change {
  const settings = settingsOf(project);
  return put(project, 'settings', { ...settings, pages: { ...settings.pages, layout } });
}

/** Adds a story's frames after the project's own. */
export function storyEdit(project: Project, story: Story, idOf: (index: number) => string = newId): Edit {
  const orders = generateNKeysBetween(framesInOrder(project).at(-1)?.order, null, story.frames.length);
  return [
    creditsChange(project, story),
    ...story.frames.map((frame, index) =>
      put(project, 'frames', frameFrom(frame, idOf(index), orders[index])),
    ),
  ];
}
