/** Comic pages. Rows and page breaks are chosen together, as a paragraph's lines are, so that every page is full. */
import type { Box } from '../../geometry';
import { appetiteOf, roomyHeight, shapelyHeight, widthWanted, type Appetite } from '../appetite';
import { beatsOf } from '../beats';
import type { Edition } from '../edition';
import { sum, type Page } from '../page';
import { heightOf, placeRows, type Row } from '../rows';
import { liveArea, masthead } from '../titles';

const MOST_ROWS = 4;
const MOST_ACROSS = 3;

/** The first and last panels, and one that opens a scene, are this much larger. */
const EMPHASIS = 1.35;

/** A page whose panels want more than this many times its area is not worth trying. */
const MOST_FULLNESS = 1.45;

const LEAST_STAGGER = 0.07;
const STAGGER = 1.35;

/** Every way to fill a page, as the number of panels in each row. */
function patternsOf(rows: number): number[][] {
  const rests = rows === 1 ? [[]] : [[], ...patternsOf(rows - 1)];
  return Array.from({ length: MOST_ACROSS }, (_, index) => rests.map((rest) => [index + 1, ...rest])).flat();
}
const PATTERNS = patternsOf(MOST_ROWS);

interface Tier {
  panels: Appetite[];
  height: number;
}

interface Plan {
  tiers: Tier[];
  /** Of this page and all that follow it. */
  cost: number;
  next?: Plan;
}

const squaredLog = (ratio: number): number => Math.log(ratio) ** 2;

function costOfTier({ panels, height }: Tier, width: number): number {
  const across = sum(panels.map(widthWanted));
  const costs = panels.map((panel, index) => {
    const own = (width * widthWanted(panel)) / across;
    const aspectRatio = own / Math.max(height * 0.3, height - panel.captionArea / own);
    const isSliver = aspectRatio < 0.66 || aspectRatio > 2.9;
    const opensSceneMidRow = index > 0 && panel.beat.frame.heading !== '';
    return (
      squaredLog((own * height) / panel.area) * (own * height < panel.area ? 2.4 : 1.1) +
      squaredLog(aspectRatio / panel.aspectRatio) * (panel.isRigid ? 6 : 1) +
      (isSliver ? 1 : 0) +
      (opensSceneMidRow ? 0.3 : 0)
    );
  });
  return sum(costs);
}

function planOf(rows: Appetite[][], { width, height }: Box, isLast: boolean, gap: number): Plan {
  const natural = rows.map((panels) => {
    const weight = panels.some(({ isRigid }) => isRigid) ? 0.9 : 0.4;
    return shapelyHeight(panels, width) ** weight * roomyHeight(panels, width) ** (1 - weight);
  });
  const room = Math.max(height / 2, height - gap * (rows.length - 1));
  const stretch = room / sum(natural);
  // A story's end may leave the foot of its page blank, if it would otherwise be stretched out of shape.
  const used = isLast && stretch > 1.7 ? 1.3 : stretch;
  const tiers = rows.map((panels, index) => ({ panels, height: (natural[index] ?? 0) * used }));
  const repeats = rows.filter((row, index) => row.length === rows[index - 1]?.length).length;
  const cost = sum(tiers.map((tier) => costOfTier(tier, width))) + repeats * 0.3 + (used < stretch ? 2 : 0);
  return { tiers, cost };
}

function bestPlan(panels: Appetite[], first: Box, others: Box, gap: number): Plan | undefined {
  let total = 0;
  const areaBefore = [0, ...panels.map(({ area }) => (total += area))];
  const bestFrom: Plan[] = [];
  for (let start = panels.length - 1; start >= 0; start--) {
    for (const pattern of PATTERNS) {
      const end = start + sum(pattern);
      if (end > panels.length) continue;
      const next = bestFrom[end];
      const fullness = ((areaBefore[end] ?? 0) - (areaBefore[start] ?? 0)) / (others.width * others.height);
      if (end > start + 1 && fullness > MOST_FULLNESS) continue;
      let from = start;
      const rows = pattern.map((count) => panels.slice(from, (from += count)));
      const { tiers, cost } = planOf(rows, start === 0 ? first : others, !next, gap);
      const onwards = cost + (next?.cost ?? 0);
      if (onwards < (bestFrom[start]?.cost ?? Infinity)) bestFrom[start] = { tiers, cost: onwards, next };
    }
  }
  return bestFrom[0];
}

/** Where the first gutter of a row falls, as a share of its width. */
function jointOf({ cells }: Row): number {
  return (cells[0]?.width ?? 0) / sum(cells.map(({ width }) => width));
}

/** Gutters that nearly line up leave it unclear whether to read across or down, so they are staggered like bricks. */
function rowsOf(tiers: Tier[]): Row[] {
  const rows: Row[] = [];
  for (const { panels, height } of tiers) {
    const widened = (first: number): Row => ({
      cells: panels.map((panel, index) => ({
        beat: panel.beat,
        width: widthWanted(panel) * (index === 0 ? first : 1),
      })),
      height,
    });
    const above = rows.at(-1);
    const joint = jointOf(widened(1));
    const isAligned =
      above && Math.abs(joint - jointOf(above)) < LEAST_STAGGER && !panels.some(({ isRigid }) => isRigid);
    rows.push(widened(isAligned ? STAGGER ** (jointOf(above) > 1 / panels.length ? -1 : 1) : 1));
  }
  return rows;
}

export function comicPages(edition: Edition): Page[] {
  const area = liveArea(edition);
  const textSize = Math.min(edition.textSize, area.width / 16);
  const beats = beatsOf(edition, textSize, Math.min(area.width * area.height * 0.4, 1000 * textSize ** 2));
  const panels = beats.map((beat, index) => {
    const appetite = appetiteOf(beat, edition);
    const stands = index === 0 || index === beats.length - 1 || beat.frame.heading !== '';
    const aspectRatio = appetite.aspectRatio * (appetite.isRigid ? 1 : 1.15);
    return stands ? { ...appetite, area: appetite.area * EMPHASIS, aspectRatio } : appetite;
  });
  const head = masthead(area, edition);
  const gap = edition.gutter * 1.25;

  const pages: Page[] = [];
  for (let plan = bestPlan(panels, head.rest, area, gap); plan; plan = plan.next) {
    const rows = rowsOf(plan.tiers);
    const box = pages.length === 0 ? head.rest : area;
    const height = Math.min(box.height, heightOf(rows, gap));
    const { items, gutters } = placeRows(rows, { ...box, height }, edition, gap);
    pages.push({ ...edition.page, items: [...(pages.length === 0 ? head.items : []), ...items], gutters });
  }
  return pages;
}
