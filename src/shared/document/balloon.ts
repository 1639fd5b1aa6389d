import { z } from 'zod';
import { idSchema, pointSchema } from './basics';
import type { Reading, Span } from './reading';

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

/** Leaves a balloon for the lettering to place. */
export const UNPLACED = { centre: null, width: null, tail: null } satisfies Partial<Balloon>;

export function hasSpeaker(kind: Balloon['kind']): boolean {
  return kind !== 'caption' && kind !== 'sound';
}

/** The comma of `"Run," she said` belongs to the narration. */
export function balloonText(text: string, { start, end }: Span): string {
  return text.slice(start, end).trim().replace(/,$/, '.');
}

/** Each earlier balloon is followed once: by the same words if they are still there, or else by reworded ones. */
function forerunnersOf(texts: readonly string[], earlier: readonly Balloon[]): (Balloon | undefined)[] {
  const free = new Set(earlier);
  const claim = (balloon?: Balloon): Balloon | undefined =>
    balloon && free.delete(balloon) ? balloon : undefined;
  return texts
    .map((text, index) => (earlier[index]?.text === text ? claim(earlier[index]) : undefined))
    .map((found, index) => found ?? claim([...free].find(({ text }) => text === texts[index])))
    .map((found) => found ?? claim([...free][0]));
}

/** The balloons for a new reading, each where the author had put the one before it. The quoted ones come first. */
export function balloonsFor(reading: Reading, earlier: readonly Balloon[]): Balloon[] {
  const forerunners = forerunnersOf(
    reading.quotes.map((quote) => balloonText(reading.text, quote)),
    earlier.filter((balloon) => balloon.quoted),
  );
  const quoted = reading.quotes.map((quote, index): Balloon => {
    const text = balloonText(reading.text, quote);
    const before = forerunners[index];
    if (before?.chosen) return { ...before, text };
    const { centre, width, tail } = before ?? UNPLACED;
    return { kind: quote.manner, speaker: quote.speaker, text, quoted: true, centre, width, tail };
  });
  return [...quoted, ...earlier.filter((balloon) => !balloon.quoted)];
}
