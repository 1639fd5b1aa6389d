/** A story as it comes from a file, before anything is drawn. */
import { generateNKeysBetween } from 'fractional-indexing';
import { newId } from './basics';
import { put, type Change, type Edit } from './edit';
import { frameSchema, type Frame } from './frame';
import { framesInOrder, settingsOf, type Project } from './project';

export type StoryFrame = Pick<Frame, 'heading' | 'text'> & Partial<Omit<Frame, 'id' | 'order'>>;

export interface Story {
  title: string;
  author?: string;
  frames: StoryFrame[];
}

/** The story's title and author, where the project has none. */
export function creditsChange(project: Project, { title, author = '' }: Story): Change {
  const own = settingsOf(project);
  return put(project, 'settings', { ...own, title: own.title || title, author: own.author || author });
}

/** Adds a story's frames after the project's own. */
export function storyEdit(project: Project, story: Story, idOf: (index: number) => string = newId): Edit {
  const orders = generateNKeysBetween(framesInOrder(project).at(-1)?.order, null, story.frames.length);
  return [
    creditsChange(project, story),
    ...story.frames.map((frame, index) =>
      put(project, 'frames', frameSchema.parse({ ...frame, id: idOf(index), order: orders[index] })),
    ),
  ];
}
