/** A story as it comes from a file, before anything is drawn. */
import { generateNKeysBetween } from 'fractional-indexing';
import { newId } from './basics';
import { put, type Edit } from './edit';
import { frameSchema, type Frame } from './frame';
import { framesInOrder, settingsOf, type Project } from './project';

export type StoryFrame = Pick<Frame, 'heading' | 'text'> & Partial<Omit<Frame, 'id' | 'order'>>;

export interface Story {
  title: string;
  frames: StoryFrame[];
}

/** Adds a story's frames after the project's own, and its title if the project has none. */
export function storyEdit(project: Project, story: Story, idOf: (index: number) => string = newId): Edit {
  const settings = settingsOf(project);
  const orders = generateNKeysBetween(framesInOrder(project).at(-1)?.order, null, story.frames.length);
  return [
    put(project, 'settings', { ...settings, title: settings.title || story.title }),
    ...story.frames.map((frame, index) =>
      put(project, 'frames', frameSchema.parse({ ...frame, id: idOf(index), order: orders[index] })),
    ),
  ];
}
