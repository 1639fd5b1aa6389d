/** The title above the first panel, the title page, and page numbers. */
import type { Frame } from '../document/frame';
import { bottomOf, clamp, grown, type Box } from '../geometry';
import type { Edition } from './edition';
import type { Item, Page, Words } from './page';
import { pictureIn } from './picture';
import { fitText } from './text';

/** The title and the author's name, from the top of a box that holds them both. */
function credits(box: Box, size: number, edition: Edition): { words: Words[]; height: number } {
  const { title, author, palette } = edition;
  const share = author ? 0.76 : 1;
  const style = { size, colour: palette.title, align: 'middle', leading: 1.08, isTitle: true } as const;
  const name = fitText(title, { ...box, height: box.height * share }, style);
  const below = { ...box, y: bottomOf(name.box), height: box.height * 0.24 };
  const byline = fitText(author, below, {
    size: size * 0.32,
    colour: palette.pen,
    align: 'middle',
    leading: 1.5,
  });
  return { words: [name, byline], height: name.box.height + byline.box.height };
}

/** What heads the first page where there is no title page, and the room that is left under it. */
export function masthead(area: Box, edition: Edition): { items: Item[]; rest: Box } {
  if (edition.setup.titlePage || !(edition.title || edition.author)) return { items: [], rest: area };
  const size = Math.min(area.width / 10, area.height / 11, 52);
  const { words, height } = credits({ ...area, height: size * (edition.author ? 2 : 1.5) }, size, edition);
  const taken = height + size * 0.22;
  return { items: words, rest: { ...area, y: area.y + taken, height: area.height - taken } };
}

/** The early frame that shows the most of the cast, since a late one would give the ending away. */
function coverFrameOf({ frames }: Edition): Frame | undefined {
  const appeal = ({ staging, picture }: Frame): number =>
    picture ? 2 : Math.min(3, staging?.figures.length ?? -1) + (staging?.shot === 'medium' ? 0.5 : 0);
  const early = frames.slice(0, Math.ceil(frames.length * 0.7));
  const [best] = early.toSorted((a, b) => appeal(b) - appeal(a));
  return best && { ...best, balloons: [], strokes: [] };
}

export function titlePage(edition: Edition): Page {
  const { page, palette, setup } = edition;
  const whole = { x: 0, y: 0, ...page };
  const short = Math.min(page.width, page.height);
  const area = grown(whole, -short * 0.075);
  const size = short / 6.2;
  const { words, height } = credits({ ...area, height: area.height * 0.34 }, size, edition);
  const top = height && height + short * 0.045;
  const frame = coverFrameOf(edition);
  const picture = frame && pictureIn({ ...area, y: area.y + top, height: area.height - top }, frame, edition);
  const items: Item[] = [
    { kind: 'plate', box: whole, fill: setup.layout === 'storyboard' ? palette.paper : palette.banner },
    ...words,
    ...(picture ? [picture, { kind: 'plate', box: picture.box, border: short / 170 } as const] : []),
  ];
  return { ...page, items, gutters: [] };
}

const LEAST_FOOT = 22;

/** The area that panels may fill, which leaves room for the page's number however small the margin. */
export function liveArea({ area, page, setup }: Edition): Box {
  const foot = Math.max(page.height - bottomOf(area), setup.pageNumbers ? LEAST_FOOT : 0);
  return { ...area, height: page.height - foot - area.y };
}

export function numbered(page: Page, number: number, edition: Edition): Page {
  const live = liveArea(edition);
  const foot = page.height - bottomOf(live);
  const box = { ...live, y: bottomOf(live) + clamp(foot / 2 - 9, 5, 14), height: 14 };
  const folio = fitText(String(number), box, { size: 9.5, colour: edition.palette.faint, align: 'middle' });
  return { ...page, items: [...page.items, folio] };
}
