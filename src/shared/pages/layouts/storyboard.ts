/** Storyboard sheets: a grid of frames in the board's own shape, each with its number, shot, duration and words. */
import type { Frame } from '../../document/frame';
import { bottomOf, type Box } from '../../geometry';
import { clockTime, counted } from '../../words';
import type { Edition } from '../edition';
import { fitted, moved, packed, sum, type Item, type Page, type Size, type Words } from '../page';
import { heightOf, mirrored } from '../rows';
import { asOneLine, scriptOf, shotLabel } from '../shots';
import { fitText, setText, withLines } from '../text';
import { liveArea } from '../titles';

/** With its top left corner at the origin. */
interface Cell {
  items: Item[];
  height: number;
}

const HEADER_HEIGHT = 30;

/** One for each line, so that a cell can end after any. The first of a paragraph has space above it. */
function linesFor(frame: Frame, width: number, size: number, { wardrobe, palette }: Edition): Words[] {
  const paragraphs = [
    { text: frame.heading.toUpperCase(), colour: palette.title },
    ...scriptOf(frame, wardrobe).map((line) => ({ text: asOneLine(line), colour: palette.pen, line })),
    { text: frame.notes && `Note: ${frame.notes}`, colour: palette.faint },
    { text: frame.transition, colour: palette.faint, align: 'end' as const },
  ];
  return paragraphs.flatMap(({ text, ...style }) => {
    const indent = 'line' in style && style.line.kind === 'dialogue' ? size : 0;
    const words = setText(text, { x: indent, y: 0, width: width - 2 * indent }, { size, ...style });
    return words.lines.map((line, index) => moved(withLines(words, [line]), 0, index === 0 ? size * 0.4 : 0));
  });
}

function stacked(lines: Words[], top: number): Cell {
  let height = top;
  const items = lines.map((line) => {
    const placed = moved(line, 0, height);
    height = bottomOf(placed.box);
    return placed;
  });
  return { items, height };
}

/** Words that do not fit under the picture run on in the next cell. */
function cellsFor(frame: Frame, number: number, room: Size, edition: Edition): Cell[] {
  const { palette, aspectRatio } = edition;
  const size = Math.min(edition.textSize, room.width / 10, room.height / 12);
  const bar = { x: 0, y: 0, width: room.width, height: size * 1.7 };
  const label = (text: string): Item =>
    fitText(text, { ...bar, width: bar.width * 0.4 }, { size: size * 1.25, colour: palette.pen });
  const details = fitText(
    [shotLabel(frame), `${frame.seconds} s`].filter(Boolean).join(' · '),
    { ...bar, x: bar.width * 0.25, y: size * 0.2, width: bar.width * 0.75 },
    { size, colour: palette.faint, align: 'end' },
  );
  const slot = { ...bar, y: bar.height, height: Math.min(room.width / aspectRatio, room.height * 0.7) };
  const box = fitted(aspectRatio, slot);
  const picture: Item[] = [
    { kind: 'picture', box, frame: { ...frame, balloons: [] } },
    { kind: 'plate', box, border: 0.9 },
  ];

  const tops = (index: number): number => (index === 0 ? bottomOf(box) + size * 0.1 : bar.height);
  const lines = linesFor(frame, room.width, size, edition);
  const parts = packed(
    lines,
    (line) => bottomOf(line.box),
    (index) => room.height - tops(index),
  );
  return (parts.length > 0 ? parts : [[]]).map((part, index) => {
    const { items, height } = stacked(part, tops(index));
    const head = index === 0 ? [label(String(number)), details, ...picture] : [label(`${number} cont.`)];
    return { items: [...head, ...items], height };
  });
}

function header(area: Box, { title, author, frames, palette }: Edition): Item[] {
  const facts = [
    author,
    counted(frames.length, 'frame'),
    clockTime(sum(frames.map(({ seconds }) => seconds))),
  ];
  const left = { ...area, width: area.width * 0.6, height: 19 };
  const right = { x: area.x + left.width, y: area.y + 5, width: area.width * 0.4, height: 14 };
  return [
    fitText(title, left, { size: 15, colour: palette.pen }),
    fitText(facts.filter(Boolean).join(' · '), right, { size: 9, colour: palette.faint, align: 'end' }),
    { kind: 'plate', box: { ...area, y: area.y + 21, height: 0.8 }, fill: palette.pen },
  ];
}

export function storyboardPages(edition: Edition): Page[] {
  const area = liveArea(edition);
  const { columns } = edition.setup;
  const gap = Math.min(edition.gutter * 2, area.width / columns / 4);
  const room = { width: (area.width + gap) / columns - gap, height: area.height - HEADER_HEIGHT };
  const cells = edition.frames.flatMap((frame, index) => cellsFor(frame, index + 1, room, edition));
  const rows = packed(
    cells,
    () => 1,
    () => columns,
  ).map((row) => ({
    row,
    height: Math.max(...row.map(({ height }) => height)),
  }));

  return packed(
    rows,
    ({ height }) => height,
    () => room.height,
    gap,
  ).map((own) => {
    // What is left over is shared out under the rows, for notes by hand.
    const spare = Math.min(room.width / 4, (room.height - heightOf(own, gap)) / own.length);
    const items = own.flatMap(({ row }, index) => {
      const y = area.y + HEADER_HEIGHT + sum(own.slice(0, index).map(({ height }) => height + gap + spare));
      return row.flatMap((cell, column) => {
        const { x } = mirrored({ x: area.x + column * (room.width + gap), y, ...room }, edition);
        return cell.items.map((item) => moved(item, x, y));
      });
    });
    return { ...edition.page, items: [...header(area, edition), ...items], gutters: [] };
  });
}
