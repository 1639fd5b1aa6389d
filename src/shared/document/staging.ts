/** What a frame shows. Positions are in stage units. */
import { z } from 'zod';
import { ANCHORS, DEPTHS, EXPRESSIONS, FACINGS, PLACES, POSES, SHOTS, TIMES, WEATHERS } from '../vocabulary';
import { colourSchema, idSchema, pointSchema } from './basics';

/** `shown` pins only that the piece is there, which every other pin implies. */
export const PIECE_PINS = ['shown', 'position', 'scale', 'facing', 'pose', 'expression'] as const;
export type PiecePin = (typeof PIECE_PINS)[number];

export const SETTING_PINS = ['place', 'time', 'weather', 'shot', 'camera'] as const;
export type SettingPin = (typeof SETTING_PINS)[number];

const pieceSchema = z.object({
  /** A figure has its character's id. */
  id: idSchema,
  /** The origin of the piece's art. A piece that is anchored to another follows that one instead. */
  x: z.number(),
  y: z.number(),
  /** On top of the piece's real size and its depth's. */
  scale: z.number().positive().max(10).default(1),
  facing: z.enum(FACINGS).default('right'),
  depth: z.enum(DEPTHS).default('middle'),
  /** Lifts the piece over others, or sinks it under them, whatever their depth. */
  layer: z.number().default(0),
  anchor: z.enum(ANCHORS).default('ground'),
  /** The piece that a relation anchors to. */
  target: idSchema.nullable().default(null),
  pins: z.array(z.enum(PIECE_PINS)).default([]),
});

export const LIMBS = ['nearArm', 'farArm', 'nearLeg', 'farLeg'] as const;
export type Limb = (typeof LIMBS)[number];

export const figureSchema = pieceSchema.extend({
  pose: z.enum(POSES).default('stand'),
  expression: z.enum(EXPRESSIONS).default('neutral'),
  speaking: z.boolean().default(false),
  /** Where the author has dragged a hand or foot, in the puppet's own units. */
  reaches: z.partialRecord(z.enum(LIMBS), pointSchema).default({}),
});
export type Figure = z.infer<typeof figureSchema>;

export const MOST_COPIES = 12;

export const propSchema = pieceSchema.extend({
  /** A name in the prop catalogue, or that of one of the project's own props. */
  name: z.string().min(1),
  count: z.int().min(1).max(MOST_COPIES).default(1),
  colour: colourSchema.nullable().default(null),
});
export type Prop = z.infer<typeof propSchema>;

export type Piece = Figure | Prop;

export const stagingSchema = z.object({
  place: z.enum(PLACES).default('neutral'),
  /** One of the project's named locations, which then takes the place's role. */
  location: idSchema.nullable().default(null),
  time: z.enum(TIMES).default('day'),
  weather: z.enum(WEATHERS).default('clear'),
  shot: z.enum(SHOTS).default('wide'),
  /** The middle of the view and its height; its width follows from the aspect ratio. */
  camera: pointSchema.extend({ height: z.number().positive() }).default({ x: 640, y: 360, height: 720 }),
  pins: z.array(z.enum(SETTING_PINS)).default([]),
  figures: z.array(figureSchema).default([]),
  props: z.array(propSchema).default([]),
  /** Pieces that the author has taken out, and that regeneration must not bring back. */
  removed: z.array(idSchema).default([]),
});
export type Staging = z.infer<typeof stagingSchema>;

/** The id of the prop that the model stages under a name, the same in every frame. */
export function propId(name: string): string {
  return `prop:${name}`;
}

export function isFigure(piece: Piece): piece is Figure {
  return 'pose' in piece;
}

export function piecesOf(staging: Staging): Piece[] {
  return [...staging.figures, ...staging.props];
}
