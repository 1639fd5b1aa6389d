/** A beat is what one panel tells: usually a frame, or a part of one that has too many words for a panel. */
import { hasSpeaker, type Balloon } from '../document/balloon';
import type { Frame } from '../document/frame';
import { GRAPHEMES, WORDS } from '../lettering/lines';
import { measureText } from '../lettering/measure';
import { paintedPieces } from '../picture/painted';
import type { Edition } from './edition';
import { packed, sum } from './page';
import { directionIn } from './speech-tags';
import { narration, sentencesOf, speakerOf, withText, wordingOf, type Line } from './wording';

export interface Beat {
  id: string;
  frame: Frame;
  /** In reading order. */
  lines: Line[];
  textSize: number;
}

/** More than this many cannot be read in a clear order. */
const MOST_LINES = 6;

const CUTS = [
  sentencesOf,
  (text: string) => text.split(/(?<=\s)(?=\S)/),
  ...[WORDS, GRAPHEMES].map(
    (cutter) => (text: string) => [...cutter.segment(text)].map((part) => part.segment),
  ),
];

function inkOf(text: string, { kind }: Balloon, size: number): number {
  const breaks = text.split('\n').length - 1;
  return (measureText(text, size) + breaks * size * 6) * size * (kind === 'caption' ? 1.5 : 2.8);
}

/** Roughly how much of a panel a line takes, with the space that must be left round it. */
export function areaOf({ balloon }: Line, size: number): number {
  return inkOf(balloon.text, balloon, size) + size * size * (balloon.kind === 'caption' ? 14 : 30);
}

function showsSpeaker(frame: Frame, { speaker, tail }: Balloon): boolean {
  const figures = frame.picture ? paintedPieces(frame, 1).map(({ piece }) => piece) : frame.staging?.figures;
  return tail !== null || (figures?.some(({ id }) => id === speaker) ?? false);
}

/** Marks where a caption runs on from a balloon, or into one. */
function runOn(line: Line, index: number, lines: Line[]): Line {
  if (!line.narrates) return line;
  const text = line.balloon.text.replace(/^\p{Ll}/u, index > 0 ? '…$&' : '$&');
  return withText(line, lines[index + 1]?.balloon.quoted ? text.replace(/[,:]$/, '…') : text);
}

/** A script's cue is kept where the picture cannot say the same. */
function withCue(line: Line, frame: Frame, { wardrobe }: Edition): Line[] {
  if (!line.cue || !hasSpeaker(line.balloon.kind)) return [line];
  const direction = directionIn(line.cue.parenthetical);
  const name = showsSpeaker(frame, line.balloon) ? '' : `${speakerOf(line, wardrobe)}:`;
  return [withText(line, [`${name} ${direction}`.trim(), line.balloon.text].filter(Boolean).join('\n'))];
}

function linesFor(frame: Frame, edition: Edition): Line[] {
  const told = wordingOf(frame, edition.wardrobe, (balloon) => showsSpeaker(frame, balloon))
    .map(runOn)
    .flatMap((line) => withCue(line, frame, edition));
  const label = (text: string): Line[] => (text.trim() ? [narration(text.trim())] : []);
  return [...label(frame.heading), ...told, ...label(frame.transition)];
}

/** Cuts between sentences where it can, and inside a word only where it must. */
function piecesOf(text: string, isSmall: (piece: string) => boolean, depth = 0): string[] {
  const cut = CUTS[depth];
  return isSmall(text) || !cut ? [text] : cut(text).flatMap((part) => piecesOf(part, isSmall, depth + 1));
}

/** The room of each of the fewest equal parts, with a little to spare since the cuts cannot fall just anywhere. */
function evenRoom(total: number, room: number): number {
  return Math.min(room, (1.25 * total) / Math.ceil(total / room));
}

function shortened(line: Line, size: number, room: number): Line[] {
  const ink = (text: string): number => inkOf(text, line.balloon, size);
  const { text } = line.balloon;
  if (ink(text) <= room) return [line];
  const pieces = piecesOf(text, (piece) => ink(piece) <= room);
  const parts = packed(pieces, ink, () => evenRoom(ink(text), room));
  return parts.map((part) => withText(line, part.join('').trim()));
}

/** `room` is the most area that the words of one panel may take. */
export function beatsOf(edition: Edition, textSize: number, room: number): Beat[] {
  return edition.frames.flatMap((frame) => {
    const lines = linesFor(frame, edition).flatMap((line) => shortened(line, textSize, room));
    const share = (line: Line): number => Math.max(areaOf(line, textSize), room / MOST_LINES);
    const total = sum(lines.map(share));
    const parts = packed(lines, share, () => evenRoom(total, room));
    return (parts.length > 0 ? parts : [[]]).map((part, index) => ({
      id: index === 0 ? frame.id : `${frame.id}+${index}`,
      frame,
      lines: part,
      textSize,
    }));
  });
}

/** The frame with all its words, however many. */
export function wholeBeat(frame: Frame, edition: Edition, textSize: number): Beat {
  return { id: frame.id, frame, lines: linesFor(frame, edition), textSize };
}
