/** What a reader would accept as the picture of a text. */
import type { Span } from '../../../../../shared/document/reading';
import type { Expression, Place, Pose } from '../../../../../shared/vocabulary';
import type { StagedCharacter } from '../corpus/notation';

export interface FigureLabel {
  /** Keys of the cast, of whom any one will do. */
  keys: string[];
  /** The text leaves open whether this character is seen. */
  optional: boolean;
  /** Equally right; none where the text does not determine it. */
  poses: Pose[];
  expressions: Expression[];
}

export interface ThingLabel {
  /** Equally right. */
  nouns: string[];
  optional: boolean;
}

export interface FrameLabel {
  text: string;
  figures: FigureLabel[];
  things: ThingLabel[];
  quotations: (Span & { speaker: string })[];
  place?: Place;
}

/** A story, or a single sentence. */
export interface Passage {
  cast: StagedCharacter[];
  frames: FrameLabel[];
}

/** Gives each quotation its speaker. They are found here, not by the reader, whose misses must count. */
export function quotationsOf(text: string, speakers: string[]): FrameLabel['quotations'] {
  const found = [...text.matchAll(/["“][^"”]+["”]/g)];
  if (found.length !== speakers.length) {
    throw new Error(`${speakers.length} speakers are given for ${found.length} quotations`);
  }
  return found.map(({ index, 0: words }, order) => ({
    start: index,
    end: index + words.length,
    speaker: speakers[order] ?? '',
  }));
}
