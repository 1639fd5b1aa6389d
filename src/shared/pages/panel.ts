/** Turns a panel into marks: captions above and below, and balloons in the picture between. */
import { hasSpeaker } from '../document/balloon';
import { bottomOf, type Box } from '../geometry';
import { measureText } from '../lettering/measure';
import type { Beat } from './beats';
import type { Edition } from './edition';
import { moved, type Mark, type Page, type Panel } from './page';
import { letteredPicture, pictureIn } from './picture';
import { fitText } from './text';
import { speakerOf, type Line } from './wording';

/** In ems. */
const PADDING = { x: 0.65, y: 0.42 };
const BORDER = 0.13;

/** The most of a panel that its two caption bands may take together. */
const MOST_BAND_SHARE = 0.68;

/** An opening caption that is up to this many times the panel's width sits in a corner of the picture. */
const LONGEST_INSET = 1.9;

function asText(line: Line, { wardrobe }: Edition): string {
  const { text } = line.balloon;
  if (!hasSpeaker(line.balloon.kind)) return text;
  const name = speakerOf(line, wardrobe);
  return name && !text.startsWith(`${name}:`) ? `${name}: “${text}”` : `“${text}”`;
}

/** A caption across the top of a box, and no taller than it. */
function bandOf(
  text: string,
  box: Box,
  size: number,
  { palette }: Edition,
): { marks: Mark[]; height: number } {
  if (text === '') return { marks: [], height: 0 };
  const x = Math.min(PADDING.x * size, box.width / 10);
  const y = Math.min(PADDING.y * size, box.height / 10);
  const inside = { x: box.x + x, y: box.y + y, width: box.width - 2 * x, height: box.height - 2 * y };
  const words = fitText(text, inside, {
    size: size * 0.94,
    colour: palette.pen,
    leading: 1.18,
    align: 'middle',
  });
  const height = words.box.height + 2 * y;
  const plate = { ...box, height };
  return {
    marks: [{ kind: 'plate', box: plate, fill: palette.caption }, words],
    height,
  };
}

/** With the lines from `start` to `end` in the picture. Gives nothing if they do not fit there. */
function arranged({ box, beat }: Panel, start: number, end: number, edition: Edition): Mark[] | undefined {
  const { frame, lines, textSize } = beat;
  const { palette } = edition;
  const isInside = (line: Line, index: number): boolean =>
    start < end && (line.balloon.centre !== null || (index >= start && index < end));
  const textOf = (isHere: (index: number) => boolean): string =>
    lines
      .flatMap((line, index) => (isHere(index) && !isInside(line, index) ? asText(line, edition) : []))
      .join('\n');
  const [above, below] = [textOf((index) => index < start), textOf((index) => index >= start)];
  const room = (own: string, other: string): Box => {
    const share = other ? 0.15 + (0.7 * own.length) / (own.length + other.length) : 1;
    return { ...box, height: box.height * MOST_BAND_SHARE * share };
  };
  const top = bandOf(above, room(above, below), textSize, edition);
  const foot = bandOf(below, room(below, above), textSize, edition);

  const between = { ...box, y: box.y + top.height, height: box.height - top.height - foot.height };
  const balloons = lines.filter(isInside).map(({ balloon }) => balloon);
  const picture =
    balloons.length > 0
      ? letteredPicture(between, frame, balloons, textSize, edition)
      : pictureIn(between, { ...frame, balloons }, edition);
  return (
    picture && [
      ...(frame.picture ? [{ kind: 'plate', box, fill: palette.caption } as const] : []),
      ...top.marks,
      picture,
      ...foot.marks.map((mark) => moved(mark, 0, bottomOf(between) - box.y)),
      { kind: 'plate', box: between, border: textSize * BORDER * 0.6 },
      { kind: 'plate', box, border: textSize * BORDER },
    ]
  );
}

/** The ranges of lines to try in the picture, the best first. The last is empty, and so always fits. */
function* rangesFor(
  { frame, lines, textSize }: Beat,
  width: number,
): Generator<[start: number, end: number]> {
  const first = lines.findIndex(({ narrates }) => !narrates);
  const opening =
    first < 0 ? lines.length - Number(lines.at(-1)?.balloon.text === frame.transition.trim()) : first;
  const end = Math.max(opening, lines.findLastIndex(({ narrates }) => !narrates) + 1);
  // Nobody knows where the faces are in the author's own picture, so narration keeps out of it.
  if (frame.picture) {
    const interruption = lines.findIndex(({ narrates }, index) => narrates && index > opening);
    if (first >= 0) yield [opening, interruption < 0 ? end : interruption];
    return yield [0, 0];
  }
  const isShort = measureText(lines[0]?.balloon.text ?? '', textSize) < width * LONGEST_INSET;
  if (opening === 1 && isShort) yield [0, end];
  for (let count = end - opening; count > 0; count = Math.min(count - 1, 4)) yield [opening, opening + count];
  yield [opening, opening];
}

function setPanel(panel: Panel, edition: Edition): Mark[] {
  for (const [start, end] of rangesFor(panel.beat, panel.box.width)) {
    const marks = arranged(panel, start, end, edition);
    if (marks) return marks;
  }
  return [];
}

/** All that is drawn on a page, from back to front. */
export function marksOf({ items }: Page, edition: Edition): Mark[] {
  return items.flatMap((item) => (item.kind === 'panel' ? setPanel(item, edition) : item));
}
