/** What the window and the command line ask of the engine to teach a painted world, and what comes back. */
import { z } from 'zod';
import { bytesSchema } from '../document/basics';
import { characterSchema } from '../document/character';
import type { World } from '../document/painting';
import { PLACES } from '../vocabulary';
import { MOST_CHARACTERS } from './names';
import { DEFAULT_GAMMA, type Heat } from './regions';

export const PRESET_NAMES = ['quick', 'full', 'paper'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const TEACHING_PHASES = ['classifier', 'tokenizer', 'transformer'] as const;
export type TeachingPhase = (typeof TEACHING_PHASES)[number];

export const MINUTES = { least: 0.1, usual: 20, most: 7 * 24 * 60 };

export const folderSourceSchema = z.object({
  folder: z.string().min(1),
  /** Captions that the author has fixed, by the frame's id. */
  captions: z.record(z.string(), z.string()).default({}),
  /** Left empty, the cast is proposed from the captions. */
  cast: z.array(z.string().trim().min(1)).max(MOST_CHARACTERS).default([]),
});
export type FolderSource = z.infer<typeof folderSourceSchema>;

/** "Teach this cast": the frames are rendered from these characters. */
export const castSourceSchema = z.object({
  characters: z.array(characterSchema).min(1).max(MOST_CHARACTERS),
  /** Left empty, the starter's places. */
  places: z.array(z.enum(PLACES)).default([]),
  /** The characters' own drawings, by hash. */
  images: z.record(z.string(), bytesSchema).default({}),
});
export type CastSource = z.infer<typeof castSourceSchema>;

export const sourceSchema = z.union([folderSourceSchema, castSourceSchema]);
export type Source = z.infer<typeof sourceSchema>;

export const teachRequestSchema = z.object({
  source: sourceSchema,
  name: z.string(),
  /** Stopped, the same request goes on where it was, also with other `minutes`. */
  minutes: z.number().min(MINUTES.least).max(MINUTES.most),
  /** What to fine-tune: the starter, nothing, or a world's weights, whose preset then applies. */
  base: z.union([z.enum(['starter', 'nothing']), bytesSchema]).default('starter'),
  preset: z.enum(PRESET_NAMES).default('quick'),
  /** For more of the same pictures: the base's tokens keep their meanings, and only its decoder and transformer learn. */
  keepsCodes: z.boolean().default(false),
  gamma: z.number().gt(0).lt(1).default(DEFAULT_GAMMA),
  seed: z.int().default(1),
  /** Forgets what a stopped run had learnt. */
  afresh: z.boolean().default(false),
});
export type TeachRequest = z.infer<typeof teachRequestSchema>;

export interface FolderSurvey {
  /** Such as "metadata.csv" or "Pororo-SV". */
  layout: string;
  /** An id is the picture's path inside the folder. */
  frames: { id: string; caption: string }[];
  /** The cast as given or proposed, with the number of frames that name each. */
  cast: { name: string; frames: number }[];
  /** A line for each picture that is missing or has no caption. */
  skipped: string[];
  /** Why teaching cannot start, and what to add. */
  obstacle: string | null;
  /** What so many frames can give. */
  outlook: string;
}

/** A PNG. */
export interface Sample {
  caption: string;
  picture: Uint8Array;
}

export interface RegionSurvey {
  cast: string[];
  columns: number;
  rows: number;
  /** `ownersFrom` cuts the heat maps at any γ. */
  frames: (Sample & { heats: Heat[] })[];
}

export interface TeachNews {
  /** Set while a network trains. `loss` is the mean since the last report. */
  step?: { phase: TeachingPhase; seconds: number; loss: number };
  secondsLeft: number;
  /** Held-out frames: as the base paints them `before` teaching, as the tokenizer redraws them, and as painted now. */
  samples?: { kind: 'before' | 'redrawn' | 'painted'; frames: Sample[] };
  /** A line that the author should see: the outlook, or a picture that was skipped. */
  notice?: string;
}

export interface HeldOutScores {
  frames: number;
  characterF1: number;
  frameAccuracy: number;
  /** The same judge's F1 on the real held-out frames, which is as far as it can be trusted. */
  judgeF1: number;
}

export interface TeachResult {
  /** Its `weights` are null until they are stored. */
  world: World;
  weights: Uint8Array;
  taughtFrames: number;
  scores: HeldOutScores;
  samples: (Sample & { real: Uint8Array })[];
  /** For each character, a PNG strip with a patch for each of its ten most frequent tokens. */
  topTokens: Uint8Array[];
}
