/** One column to scroll through on a phone, cut into slices between its panels. */
import { clamp } from '../../geometry';
import { appetiteOf } from '../appetite';
import { beatsOf } from '../beats';
import type { Edition } from '../edition';
import { moved, packed, sum, type Item, type Page } from '../page';
import { mirrored } from '../rows';
import { masthead } from '../titles';

/** A stretch of the column, with the space above and below its items. */
interface Stretch {
  items: Item[];
  height: number;
}

export function webtoonPages(edition: Edition): Page[] {
  const { page, area } = edition;
  // Whole points make slices of whole pixels.
  const gap = Math.round(edition.gutter * 4.5);
  const tallest = page.height - gap;
  const textSize = Math.min(edition.textSize, 24);
  const inset = area.x * 0.45;

  const beats = beatsOf(edition, textSize, page.width * tallest * 0.42);
  const stretches = beats.map((beat, index): Stretch => {
    const { aspectRatio, captionArea, area: wanted, isRigid } = appetiteOf(beat, edition);
    const isWide = isRigid || aspectRatio > 1.2 || beat.lines.length > 2;
    const width = (page.width - 2 * inset) * (isWide ? 1 : 0.84);
    const shapely = width / aspectRatio + captionArea / width;
    const height = Math.round(
      clamp(isRigid ? shapely : Math.max(shapely, (wanted * 0.85) / width), 120, tallest),
    );
    const x = index % 2 === 0 ? inset : page.width - inset - width;
    const box = mirrored({ x, y: gap / 2, width, height }, edition);
    return { items: [{ kind: 'panel', beat, box }], height: height + gap };
  });
  const head = masthead({ x: 16, y: 36, width: page.width - 32, height: page.height }, edition);
  if (head.items.length > 0) stretches.unshift({ items: head.items, height: Math.ceil(head.rest.y) });

  return packed(
    stretches,
    ({ height }) => height,
    () => page.height,
  ).map((slice) => {
    const heights = slice.map(({ height }) => height);
    const items = slice.flatMap((stretch, index) =>
      stretch.items.map((item) => moved(item, 0, sum(heights.slice(0, index)))),
    );
    return { width: page.width, height: sum(heights), items, gutters: [] };
  });
}
