/** Strips of equal panels, as in a newspaper, as many to a page as fit. */
import { bottomOf, clamp, type Box } from '../../geometry';
import { appetiteOf } from '../appetite';
import { beatsOf } from '../beats';
import type { Edition } from '../edition';
import { packed, type Page } from '../page';
import { evenRows, heightOf, placeRows, type Row } from '../rows';
import { liveArea, masthead } from '../titles';

interface Strips {
  area: Box;
  head: ReturnType<typeof masthead>;
  rows: Row[];
  gap: number;
  perPage: number;
}

function stripsOf(edition: Edition): Strips {
  const area = liveArea(edition);
  const { columns } = edition.setup;
  const head = masthead(area, edition);
  const gap = edition.gutter + 12;
  const width = area.width / columns;
  const textSize = Math.min(edition.textSize, width / 12);
  // A whole number of strips fills the page, the first of which also holds the title.
  const perPage = Math.max(1, Math.round(head.rest.height / (clamp(width, 150, 260) * 1.05 + gap)));
  const height = Math.min(width * 1.3, (head.rest.height + gap) / perPage - gap);

  const beats = beatsOf(edition, textSize, width * height * 0.85);
  const rows = evenRows(beats, columns).map((row): Row => {
    const widthOf = (beat: (typeof row)[number]): number =>
      beat.frame.picture ? appetiteOf(beat, edition).aspectRatio : 1;
    return { cells: row.map((beat) => ({ beat, width: widthOf(beat) })), height };
  });
  return { area, head, rows, gap, perPage };
}

/** All the strips, with no spare paper under them. */
export function stripSheet(edition: Edition): Page {
  const { area, head, rows, gap } = stripsOf(edition);
  const box = { ...head.rest, height: heightOf(rows, gap) };
  const { items } = placeRows(rows, box, edition, gap);
  return { ...edition.page, height: bottomOf(box) + area.y, items: [...head.items, ...items], gutters: [] };
}

export function stripPages(edition: Edition): Page[] {
  const { area, head, rows, gap, perPage } = stripsOf(edition);
  return packed(
    rows,
    () => 1,
    () => perPage,
  ).map((own, index) => {
    const box = index === 0 ? head.rest : area;
    const stretch = Math.min(1.15, area.height / head.rest.height);
    const used = Math.min(box.height, heightOf(own, gap) * (index === 0 ? 1 : stretch));
    const { items, gutters } = placeRows(own, { ...box, height: used }, edition, gap);
    return { ...edition.page, items: [...(index === 0 ? head.items : []), ...items], gutters };
  });
}
