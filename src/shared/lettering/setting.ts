/** The shapes that one balloon's text can be set in. Lengths are in the frame's own units. */
import type { Balloon } from '../document/balloon';
import { linesOf, wordsOf } from './lines';
import { measureText } from './measure';

export const LINE_HEIGHT = 1.16;

interface Style {
  /** Of the type, beside that of speech. */
  size: number;
  /** How much larger than its text a round shape must be. */
  swell: number;
  /** In ems: the space beside and above the text, and then the depth of the spikes or puffs round that. */
  padding: [x: number, y: number];
  frill: number;
}

export const STYLES: Record<Balloon['kind'], Style> = {
  speech: { size: 1, swell: 1.17, padding: [0.6, 0.42], frill: 0 },
  whisper: { size: 0.92, swell: 1.17, padding: [0.6, 0.42], frill: 0 },
  thought: { size: 1, swell: 1.17, padding: [0.5, 0.36], frill: 0.42 },
  shout: { size: 1.14, swell: 1.17, padding: [0.5, 0.38], frill: 0.8 },
  caption: { size: 0.94, swell: 1, padding: [0.6, 0.36], frill: 0 },
  sound: { size: 2.1, swell: 1.04, padding: [0.2, 0.25], frill: 0 },
};

export interface TextSetting {
  lines: string[];
  fontSize: number;
  /** Of the text alone. */
  textWidth: number;
  /** Of the whole balloon. */
  width: number;
  height: number;
}

/** How many times wider than high a block of text may be, the best first. */
const PROPORTIONS = [3.2, 5.5, 1.7, 12, 0.8, 40];

/** A word of more ems than this may be broken to give its balloon a better shape. */
const LONGEST_UNBROKEN = 14;

/** The best first. `widest` is the room there is, or the width that the author gave. */
export function textSettingsFor(balloon: Balloon, size: number, widest: number): TextSetting[] {
  const { swell, padding, frill, ...style } = STYLES[balloon.kind];
  const fontSize = size * style.size;
  const widthOf = (text: string): number => measureText(text, fontSize);
  const words = wordsOf(balloon.text, widthOf);
  const [marginX, marginY] = [2 * (padding[0] + frill) * fontSize, 2 * (padding[1] + frill) * fontSize];
  const room = (widest - marginX) / swell;
  const area = words.reduce((sum, word) => sum + word.width + word.gap, 0) * fontSize * LINE_HEIGHT;
  const longest = words.reduce((most, word) => Math.max(most, word.width), 0);
  const unbroken = Math.min(longest, LONGEST_UNBROKEN * fontSize);
  const proportions = balloon.kind === 'caption' ? [14, ...PROPORTIONS] : PROPORTIONS;
  const widths = balloon.width
    ? [room]
    : proportions.map((proportion) => Math.max(Math.sqrt(area * proportion), 6 * fontSize));
  // Smaller type is better than a broken word.
  if (unbroken > room && !balloon.width) return [];
  const settings = widths.map((wanted): TextSetting => {
    const lines = linesOf(words, Math.min(room, Math.max(wanted, unbroken)), widthOf);
    const textWidth = lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
    const height = lines.length * fontSize * LINE_HEIGHT * swell + marginY;
    const width = Math.max(textWidth * swell + marginX, balloon.width ? widest : 0);
    return { lines, fontSize, textWidth, width, height };
  });
  return settings.filter(
    (one, index) => settings.findIndex(({ lines }) => lines.length === one.lines.length) === index,
  );
}
