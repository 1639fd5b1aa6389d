import { z } from 'zod';
import { idSchema, pointSchema } from './basics';
import type { Reading } from './reading';

export const BALLOON_KINDS = ['speech', 'thought', 'shout', 'whisper', 'caption', 'sound'] as const;

/** Positions are fractions of the frame, and null until the author sets them. */
export const balloonSchema = z.object({
  kind: z.enum(BALLOON_KINDS),
  speaker: idSchema.nullable(),
  text: z.string(),
  /** Follows a quotation in the frame's text; any other was added by the author. */
  quoted: z.boolean(),
  /** The author has set its kind or speaker, which a new reading then leaves alone. */
  chosen: z.literal(true).optional(),
  centre: pointSchema.nullable().default(null),
  width: z.number().positive().nullable().default(null),
  tail: pointSchema.nullable().default(null),
});
export type Balloon = z.infer<typeof balloonSchema>;

/** The balloons for a new reading, each where the author had put the one before it. */
export function balloonsFor(reading: Reading, earlier: readonly Balloon[]): Balloon[] {
  const placed = earlier.filter((balloon) => balloon.quoted);
  const quoted = reading.quotes.map((quote, index): Balloon => {
    // The comma of `"Run," she said` belongs to the narration.
    const text = reading.text.slice(quote.start, quote.end).trim().replace(/,$/, '.');
    const same = placed.find((balloon) => balloon.text === text);
    const before = same ?? placed[index];
    const { centre = null, width = null, tail = null } = before ?? {};
    if (before?.chosen) return { ...before, text };
    return {
      kind: same?.kind ?? quote.manner,
      speaker: quote.speaker,
      text,
      quoted: true,
      centre,
      width,
      tail,
    };
  });
  return [...quoted, ...earlier.filter((balloon) => !balloon.quoted)];
}
