/** What was found in a frame's text. Spans are offsets into it, the end excluded. */
import { z } from 'zod';
import { colourSchema, idSchema } from './basics';

const spanSchema = z.object({ start: z.int().min(0), end: z.int().min(0) });
export type Span = z.infer<typeof spanSchema>;

export const mentionSchema = spanSchema.extend({
  /** Several for "they", "we" and "both"; none where the author says that nobody is meant. */
  characters: z.array(idSchema),
  /** `name` is any noun phrase; `owner` is "Mia's" or "her" before a noun. */
  form: z.enum(['name', 'pronoun', 'owner']),
});
export type Mention = z.infer<typeof mentionSchema>;

/** The span leaves out the quotation marks. */
export const quoteSchema = spanSchema.extend({
  speaker: idSchema.nullable(),
  manner: z.enum(['speech', 'thought', 'shout', 'whisper']),
  /** Heard from outside the frame: a voice-over, or someone on the telephone. */
  offstage: z.boolean().default(false),
});
export type Quote = z.infer<typeof quoteSchema>;

/** A noun phrase that could be drawn. The span is its head noun, or compound noun. */
export const thingSchema = spanSchema.extend({
  /** Singular and in lower case. */
  noun: z.string(),
  /** The name of the prop that shows it, if there is one. */
  prop: z.string().nullable(),
  count: z.int().min(1),
  colour: colourSchema.nullable(),
});
export type Thing = z.infer<typeof thingSchema>;

/** A stretch of narration, and the characters who are its subject. */
export const clauseSchema = spanSchema.extend({ characters: z.array(idSchema) });
export type Clause = z.infer<typeof clauseSchema>;

export const readingSchema = z.object({
  /** The text that was read. A frame whose text differs is waiting to be drawn again. */
  text: z.string(),
  mentions: z.array(mentionSchema),
  quotes: z.array(quoteSchema),
  things: z.array(thingSchema),
  clauses: z.array(clauseSchema).default([]),
});
export type Reading = z.infer<typeof readingSchema>;

/** The author's word on who a mention means. It is kept by its words, so that it survives edits around it. */
export const correctionSchema = z.object({
  words: z.string(),
  /** Which of the frame's mentions with these words, from 0. */
  occurrence: z.int().min(0),
  characters: z.array(idSchema),
});
export type Correction = z.infer<typeof correctionSchema>;
