import { z } from 'zod';
import { balloonSchema } from './balloon';
import { colourSchema, idSchema, imageSchema } from './basics';
import { paintingSchema, type Painting } from './painting';
import { photoSchema } from './photo';
import { correctionSchema, readingSchema } from './reading';
import { stagingSchema } from './staging';

/** A mark on the drawing layer. A point is x and y as fractions of the frame, then the pen's pressure. */
export const strokeSchema = z.object({
  tool: z.enum(['pen', 'arrow', 'cameraMove']),
  colour: colourSchema,
  /** As a fraction of the frame's height. */
  width: z.number().positive(),
  points: z.array(z.tuple([z.number(), z.number(), z.number()])),
});
export type Stroke = z.infer<typeof strokeSchema>;

export const MOST_SECONDS = 600;

export const frameSchema = z.object({
  id: idSchema,
  /** A fractional index: frames sort by it, and moving one changes no other. */
  order: z.string(),
  /** Starts a new scene, and is read with the text for its place and time. */
  heading: z.string().default(''),
  text: z.string().default(''),
  /** A label for the cut to the next frame, such as "DISSOLVE TO:". */
  transition: z.string().default(''),
  corrections: z.array(correctionSchema).default([]),
  reading: readingSchema.nullable().default(null),
  /** Null until the frame is first drawn. */
  staging: stagingSchema.nullable().default(null),
  balloons: z.array(balloonSchema).default([]),
  /** The author's own picture, shown in place of the staging. */
  picture: imageSchema.nullable().default(null),
  /** Set on a frame that was made from a photo, which is then its `picture`. */
  photo: photoSchema.nullable().default(null),
  /** Set once a painted world has painted the frame. While the project is painted, that is its `picture`. */
  painting: paintingSchema.nullable().default(null),
  strokes: z.array(strokeSchema).default([]),
  /** A locked frame keeps its staging. */
  locked: z.boolean().default(false),
  seconds: z.number().positive().max(MOST_SECONDS).default(3),
  notes: z.string().default(''),
});
export type Frame = z.infer<typeof frameSchema>;

/** The painting that the frame shows, if it shows one. */
export function shownPainting({ painting, picture }: Frame): Painting | null {
  return painting && picture?.hash === painting.image.hash ? painting : null;
}

/** One result of planning and completion, kept so that the author can go back to it. */
export const takeSchema = z.object({
  id: idSchema,
  frame: idSchema,
  /** Counts up from 1 within its frame. */
  number: z.int().min(1),
  staging: stagingSchema,
});
export type Take = z.infer<typeof takeSchema>;
