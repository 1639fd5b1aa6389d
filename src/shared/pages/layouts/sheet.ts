/** The whole story on one sheet, which grows to hold it. */
import { grown } from '../../geometry';
import { appetiteOf, roomyHeight, shapelyHeight, widthWanted } from '../appetite';
import { beatsOf } from '../beats';
import type { Edition } from '../edition';
import type { Page } from '../page';
import { evenRows, heightOf, placeRows, type Row } from '../rows';
import { masthead } from '../titles';
import { stripSheet } from './strip';

const TEXT_SIZE = 12;
const PANEL_WIDTH = 340;
const MARGIN = 28;

export function sheetOf(original: Edition): Page {
  if (original.setup.layout === 'strip')
    return stripSheet({ ...original, setup: { ...original.setup, titlePage: false } });
  const beats = beatsOf(original, TEXT_SIZE, 1000 * TEXT_SIZE ** 2);
  const columns =
    beats.length <= 4 ? Math.min(beats.length, 2) : Math.max(3, Math.round(Math.sqrt(beats.length) * 0.9));
  const width = Math.max(1.6, columns) * PANEL_WIDTH;
  const area = { x: MARGIN, y: MARGIN, width, height: width };
  const edition = { ...original, area, setup: { ...original.setup, titlePage: false, draggedGutters: {} } };

  const panels = beats.map((beat) => appetiteOf(beat, edition));
  // The shorter rows go first, since a story opens best on a large picture.
  const rows = evenRows(panels.toReversed(), columns)
    .reverse()
    .map((backwards): Row => {
      const row = backwards.toReversed();
      const shapely = shapelyHeight(row, width);
      const height = row.some(({ isRigid }) => isRigid)
        ? shapely
        : Math.max(roomyHeight(row, width), shapely * 0.8);
      return { cells: row.map((panel) => ({ beat: panel.beat, width: widthWanted(panel) })), height };
    });
  const head = masthead(area, edition);
  const box = { ...head.rest, height: heightOf(rows, edition.gutter) };
  const { items } = placeRows(rows, box, edition, edition.gutter);
  const whole = grown({ ...area, height: box.y + box.height - MARGIN }, MARGIN);
  return { width: whole.width, height: whole.height, items: [...head.items, ...items], gutters: [] };
}
