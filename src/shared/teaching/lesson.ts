/** A lesson is what a window asks to be taught. The main process adds the weights and drawings that it needs. */
import { z } from 'zod';
import type { Project } from '../document/project';
import { MOST_CHARACTERS } from './names';
import {
  castSourceSchema,
  folderSourceSchema,
  teachRequestSchema,
  type Sample,
  type TeachNews,
  type TeachResult,
} from './teaching';

const projectCastSchema = castSourceSchema.omit({ images: true });
export type ProjectCast = z.infer<typeof projectCastSchema>;

export const lessonSourceSchema = z.union([folderSourceSchema, projectCastSchema]);
export type LessonSource = z.infer<typeof lessonSourceSchema>;

export const lessonSchema = teachRequestSchema
  .pick({ name: true, minutes: true, preset: true, gamma: true })
  .extend({ source: lessonSourceSchema, base: z.enum(['starter', 'nothing', 'project']) });
export type Lesson = z.infer<typeof lessonSchema>;

/** Its world's weights are stored in the project. */
export type Taught = Omit<TeachResult, 'weights'>;

/** With the time that scoring takes, this shows before and after within three minutes. */
export const CAST_MINUTES = 2.5;
const MOST_PLACES = 6;
const MOST_STEPS = 600;
const MOST_NOTICES = 50;

function commonestFirst<Item>(items: Item[]): Item[] {
  const groups = [...Map.groupBy(items, (item) => item)];
  return groups.sort(([, a], [, b]) => b.length - a.length).map(([item]) => item);
}

/** The characters and places that the story shows most. Null while it has no characters. */
export function projectCast({ characters, frames }: Project): ProjectCast | null {
  const stagings = Object.values(frames).flatMap(({ staging }) => staging ?? []);
  const appearances = stagings.flatMap(({ figures }) => figures.map(({ id }) => id));
  const cast = commonestFirst([...Object.keys(characters), ...appearances])
    .flatMap((id) => characters[id] ?? [])
    .slice(0, MOST_CHARACTERS);
  const places = commonestFirst(stagings.map(({ place }) => place)).slice(0, MOST_PLACES);
  return cast.length > 0 ? { characters: cast, places } : null;
}

export type LossStep = NonNullable<TeachNews['step']>;
export type SampleKind = NonNullable<TeachNews['samples']>['kind'];

/** All that there is to show of a lesson that is under way or paused. */
export interface LessonLog {
  name: string;
  minutes: number;
  secondsLeft: number;
  steps: LossStep[];
  samples: Partial<Record<SampleKind, Sample[]>>;
  notices: string[];
}

export function newLog({ name, minutes }: Pick<Lesson, 'name' | 'minutes'>): LessonLog {
  return { name, minutes, secondsLeft: 60 * minutes, steps: [], samples: {}, notices: [] };
}

/** A run that resumes from an earlier checkpoint takes the steps after it again. A long curve is thinned. */
function withStep(steps: LossStep[], step: LossStep): LossStep[] {
  const earlier = steps.filter(({ phase, seconds }) => phase !== step.phase || seconds < step.seconds);
  return [...earlier.filter((_, index) => earlier.length < MOST_STEPS || index % 2 === 0), step];
}

export function withNews(log: LessonLog, { step, secondsLeft, samples, notice }: TeachNews): LessonLog {
  return {
    ...log,
    // While a resumed run reads its frames, it does not yet know how far it had come.
    secondsLeft: step ? secondsLeft : Math.min(secondsLeft, log.secondsLeft),
    steps: step ? withStep(log.steps, step) : log.steps,
    samples: samples ? { ...log.samples, [samples.kind]: samples.frames } : log.samples,
    notices: notice ? [...new Set([...log.notices, notice])].slice(-MOST_NOTICES) : log.notices,
  };
}
