import type { Frame } from '../document/frame';
import type { Correction, Mention } from '../document/reading';

/** How many characters two texts have in common at their start, and then at their end. */
export function sharedEnds(a: string, b: string): { head: number; tail: number } {
  const shortest = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shortest && a[head] === b[head]) head++;
  while (head + tail < shortest && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return { head, tail };
}

/** Mentions where they are in the text as it is now, although it may have been typed in since it was read. */
export function currentMentions({ text, reading }: Pick<Frame, 'text' | 'reading'>): Mention[] {
  if (!reading || reading.text === text) return reading?.mentions ?? [];
  const { head, tail } = sharedEnds(text, reading.text);
  const shift = text.length - reading.text.length;
  return reading.mentions.flatMap((mention) => {
    if (mention.end <= head) return mention;
    if (mention.start < reading.text.length - tail) return [];
    return { ...mention, start: mention.start + shift, end: mention.end + shift };
  });
}

/** How many mentions with these words begin before an offset. */
function countBefore(frame: Frame, words: string, offset: number): number {
  return currentMentions(frame).filter(
    ({ start, end }) => start < offset && frame.text.slice(start, end) === words,
  ).length;
}

/** The change that makes a mention mean these characters, and has its frame read again. */
export function correctMention(frame: Frame, mention: Mention, characters: string[]): Partial<Frame> {
  const words = frame.text.slice(mention.start, mention.end);
  const occurrence = countBefore(frame, words, mention.start);
  const others = frame.corrections.filter(
    (other) => other.words !== words || other.occurrence !== occurrence,
  );
  return { corrections: [...others, { words, occurrence, characters }], reading: null };
}

export function correctionsUpTo(frame: Frame, offset: number): Correction[] {
  return frame.corrections.filter(({ words, occurrence }) => occurrence < countBefore(frame, words, offset));
}

/** The corrections for a new frame that takes this one's text from an offset on. */
export function correctionsFrom(frame: Frame, offset: number): Correction[] {
  return frame.corrections
    .map((one) => ({ ...one, occurrence: one.occurrence - countBefore(frame, one.words, offset) }))
    .filter(({ occurrence }) => occurrence >= 0);
}

/** A frame's corrections, and then those of text that is added to its end. */
export function correctionsAfter(frame: Frame, added: readonly Correction[]): Correction[] {
  return [
    ...frame.corrections,
    ...added.map((one) => ({ ...one, occurrence: one.occurrence + countBefore(frame, one.words, Infinity) })),
  ];
}
