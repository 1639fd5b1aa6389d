/** What the window and the command line ask of the engine to get frames drawn, and how its answer becomes an edit. */
import { z } from 'zod';
import { balloonsFor } from './balloon';
import { idSchema } from './basics';
import { characterSchema, type Character } from './character';
import { put, remove, type Change, type Edit } from './edit';
import { frameSchema, type Frame } from './frame';
import { framesInOrder, locationSchema, ownPropSchema, settingsOf, type Project } from './project';
import type { Reading } from './reading';
import type { Staging } from './staging';

/** The frames that the model sees at once. */
export const WINDOW = 5;

export const drawRequestSchema = z.object({
  /** The whole story in order. A frame has its staging only where the model will look at it. */
  frames: z.array(
    frameSchema.pick({ id: true, heading: true, text: true, corrections: true, staging: true }),
  ),
  characters: z.array(characterSchema),
  locations: z.array(locationSchema),
  props: z.array(ownPropSchema),
  /** The frames to draw. Take 0 is the likeliest reading; each later number is another roll of the dice. */
  targets: z.array(z.object({ id: idSchema, take: z.int().min(0), keep: z.enum(['pins', 'plan', 'all']) })),
  seed: z.int(),
});
export type DrawRequest = z.infer<typeof drawRequestSchema>;
export type DrawTarget = DrawRequest['targets'][number];

export interface DrawnFrame {
  id: string;
  reading: Reading;
  staging: Staging;
}

export interface DrawResult {
  /** The whole cast, as the story now has it. */
  characters: Character[];
  frames: DrawnFrame[];
}

export function isWaiting(frame: Frame): boolean {
  if (frame.photo && frame.picture) return false;
  return frame.reading?.text !== frame.text || !frame.staging;
}

export function waitingTargets(project: Project): DrawTarget[] {
  return framesInOrder(project)
    .filter(isWaiting)
    .map(({ id, locked }) => ({ id, take: 0, keep: locked ? 'all' : 'pins' }));
}

export function drawRequest(project: Project, targets: DrawTarget[]): DrawRequest {
  const frames = framesInOrder(project);
  const wanted = new Set(targets.map((target) => target.id));
  const isSeen = (index: number): boolean =>
    frames.slice(index, index + WINDOW).some((frame) => wanted.has(frame.id));
  return {
    frames: frames.map(({ id, heading, text, corrections, staging }, index) => ({
      id,
      heading,
      text,
      corrections,
      staging: isSeen(index) ? staging : null,
    })),
    characters: Object.values(project.characters),
    locations: Object.values(project.locations),
    props: Object.values(project.props),
    targets,
    seed: settingsOf(project).seed,
  };
}

function castChanges(project: Project, cast: Character[], frames: Frame[]): Change[] {
  const needed = new Set([
    ...cast.map((character) => character.id),
    ...frames.flatMap((frame) => frame.staging?.figures.map((figure) => figure.id) ?? []),
  ]);
  const isNews = (character: Character): boolean => {
    const known = project.characters[character.id];
    return !known?.edited && JSON.stringify(known) !== JSON.stringify(character);
  };
  return [
    ...cast.filter(isNews).map((character) => put(project, 'characters', character)),
    // A half-typed name makes a character for a moment; it goes when nothing speaks of it any more.
    ...Object.values(project.characters)
      .filter((character) => !character.edited && !needed.has(character.id))
      .map((character) => remove(project, 'characters', character.id)),
  ];
}

/** Frames that were retyped or deleted while the engine worked are left as they are. */
export function drawnEdit(project: Project, result: DrawResult): Edit {
  const drawn = result.frames.flatMap(({ id, reading, staging }): Frame[] => {
    const frame = project.frames[id];
    if (frame?.text !== reading.text) return [];
    return [{ ...frame, reading, staging, balloons: balloonsFor(reading, frame.balloons) }];
  });
  const frames = { ...project.frames, ...Object.fromEntries(drawn.map((frame) => [frame.id, frame])) };
  return [
    ...castChanges(project, result.characters, Object.values(frames)),
    ...drawn.map((frame) => put(project, 'frames', frame)),
  ];
}
