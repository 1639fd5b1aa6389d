/** A project's painted world, and a frame that it has painted. */
import { z } from 'zod';
import { idSchema, imageSchema } from './basics';
import { puppetSchema } from './character';

/** What the captions of rendered frames could say: each character's poses, and the places. */
export const stagedSchema = z.object({ poses: z.array(z.array(z.string())), places: z.array(z.string()) });
export type Staged = z.infer<typeof stagedSchema>;

export const worldSchema = z.object({
  name: z.string(),
  /** Stored beside the project's pictures. Null for the starter, which ships with the application. */
  weights: imageSchema.pick({ hash: true }).nullable(),
  /** A character has a puppet if it was taught from one, which helps to cast it. */
  cast: z.array(z.object({ name: z.string().min(1), puppet: puppetSchema.nullable().default(null) })),
  /** The token grid. */
  columns: z.int().min(1).max(256),
  rows: z.int().min(1).max(256),
  /** Null for a world that was taught on captions in the author's own words. */
  staged: stagedSchema.nullable(),
});
export type World = z.infer<typeof worldSchema>;

export const paintSettingsSchema = z.object({
  /** Whether frames are painted, not shown as cut-outs. */
  on: z.boolean().default(false),
  /** Null for the starter. */
  world: worldSchema.nullable().default(null),
  /** By character: who of the world's cast plays it, or '' for nobody. The rest are cast automatically. */
  roles: z.record(idSchema, z.string()).default({}),
});
export type PaintSettings = z.infer<typeof paintSettingsSchema>;

/** As fractions of the picture. */
export const regionBoxSchema = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
});

export const regionSchema = z.object({
  character: idSchema,
  box: regionBoxSchema,
  /** The author put it there. */
  pinned: z.boolean().default(false),
});
export type Region = z.infer<typeof regionSchema>;

/** Row by row. An owner is an index into the world's cast plus one, or 0 for nobody. */
export const cellsSchema = z.object({ owners: z.array(z.int()), codes: z.array(z.int()) });
export type Cells = z.infer<typeof cellsSchema>;

const paintedTakeSchema = cellsSchema.extend({
  /** The frame's `picture`, for as long as the author has not put another there. */
  image: imageSchema,
  /** The world's weights, or '' for the starter. */
  world: z.string(),
  /** Which of the starter's editions its tokens belong to. */
  edition: z.int().default(1),
  /** What the world was told. */
  caption: z.string(),
  take: z.int().min(0),
  /** The plan. */
  regions: z.array(regionSchema),
  /** Characters whom the author has taken out. */
  removed: z.array(idSchema).default([]),
  /** Cells whose tokens every later take keeps exactly. */
  pinnedCells: z.array(z.int().min(0)).default([]),
  /** The plan has been edited since this was painted. */
  stale: z.boolean().default(false),
});
export type PaintedTake = z.infer<typeof paintedTakeSchema>;

export const paintingSchema = paintedTakeSchema.extend({
  /** The frame's other takes, which the author can go back to. */
  others: z.array(paintedTakeSchema).default([]),
});
export type Painting = z.infer<typeof paintingSchema>;
