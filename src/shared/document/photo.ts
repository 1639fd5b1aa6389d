/** What a frame knows of the photo that it was made from, and how the author wants the photos told. */
import { z } from 'zod';

export const TONES = ['adventure', 'bedtime', 'funny', 'diary'] as const;
export type Tone = (typeof TONES)[number];

/** The sentences that a photo gets, for each length. */
export const LENGTHS = { short: 1, medium: 2, long: 3 } as const;
export type Length = keyof typeof LENGTHS;

export const WRITERS = {
  taught: 'Storyteller',
  corpus: 'Storyteller, taught on these photos first',
  recipe: 'The published recipe (GPT-2)',
} as const;
export type WriterName = keyof typeof WRITERS;

/** A word's attention covers the photo with this many rows and columns. */
export const ATTENTION_GRID = 8;
export const MOST_CAPTION_LENGTH = 400;
export const MOST_WORDING_LENGTH = 80;
export const MOST_PEOPLE = 12;
export const MOST_PASSAGES = 8;
const wording = z.string().trim().max(MOST_WORDING_LENGTH);

/** A subject or an object of a caption, with its adjectives. */
export const featureSchema = z.object({
  /** As the caption has it: "dogs", "stop sign". */
  noun: wording.min(1),
  role: z.enum(['subject', 'object']).default('object'),
  adjectives: z.array(wording).default([]),
  /** "two", where the caption counts them. */
  count: wording.default(''),
  /** The preposition that ties it to the feature before: the "on" of "a cat on a mat". */
  link: wording.default(''),
  /** The author has struck it out, so no story uses it. */
  struck: z.boolean().default(false),
  /** The author has added it, so it is used first. */
  added: z.boolean().default(false),
});
export type Feature = z.infer<typeof featureSchema>;

/** Where the captioner looked as it wrote a word: a digit from 0 to 9 for each cell, row by row. */
export const glanceSchema = z.object({ word: z.string(), cells: z.string().regex(/^\d*$/) });
export type Glance = z.infer<typeof glanceSchema>;

/** A photo's part of the story. `draft` is the same in the writer's own voice, "we", before names go in. */
export const partSchema = z.object({ text: z.string(), draft: z.string(), plot: z.string().default('') });
export type Part = z.infer<typeof partSchema>;

export const photoSchema = z.object({
  /** The file's name, without its folder. */
  file: z.string(),
  /** Of the original, upright. */
  width: z.int().positive(),
  height: z.int().positive(),
  /** The camera's own clock, as "2024-05-17T09:30:00". */
  takenAt: z.string().nullable().default(null),
  /** A thumbnail of a few bytes, by which a repeat is noticed. A damaged one is dropped. */
  fingerprint: z.base64().catch(''),
  /** Empty until it is captioned. */
  caption: z.string().default(''),
  features: z.array(featureSchema).default([]),
  glances: z.array(glanceSchema).default([]),
  /** What the writer last wrote. Where the frame's text differs, the author has edited it. */
  told: partSchema.nullable().default(null),
});
export type Photo = z.infer<typeof photoSchema>;

export const personSchema = z.object({
  name: wording.min(1),
  pronoun: z.enum(['she', 'he', 'they']).default('they'),
  /** The captions' noun for them, if they are in the photos: "girl", "dog". */
  seenAs: wording.default(''),
});
export type Person = z.infer<typeof personSchema>;

export const tellingSchema = z.object({
  /** With nobody, the story says "we". */
  who: z.array(personSchema).max(MOST_PEOPLE).default([]),
  where: wording.default(''),
  tone: z.enum(TONES).default('adventure'),
  length: z.enum(Object.keys(LENGTHS) as Length[]).default('medium'),
  /** How wildly the photos mix: the relational generator's α. */
  alpha: z.number().min(0).max(1).default(0.5),
  /** The passages of its corpus. */
  k: z.int().min(1).max(MOST_PASSAGES).default(3),
  writer: z.enum(Object.keys(WRITERS) as WriterName[]).default('taught'),
});
export type Telling = z.infer<typeof tellingSchema>;
