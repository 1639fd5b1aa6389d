import type { Box } from '../../../geometry';
import { Random } from '../../../random';
import type { Weather } from '../../../vocabulary';
import { repeat } from '../../shapes';
import { path, stroke } from '../../svg';

/** Rain or snow that falls everywhere in a box and nowhere outside it. */
export function precipitation(weather: Weather, area: Box, spacing: number): string {
  if (weather === 'clear') return '';
  const random = new Random(11);
  const length = Math.round(spacing / 2);
  const [columns, rows] = [Math.floor(area.width / spacing), Math.floor(area.height / spacing)];
  const drop = weather === 'rain' ? `l${-Math.round(length / 4)} ${length}` : 'h.1';
  const marks = repeat(columns * rows, (index) => {
    const x = area.x + 10 + (((index % columns) + random.next()) * (area.width - 16)) / columns;
    const y =
      area.y + 5 + ((Math.floor(index / columns) + random.next()) * (area.height - length - 10)) / rows;
    return `M${Math.round(x)} ${Math.round(y)}${drop}`;
  });
  const pen = weather === 'rain' ? stroke('#dcebfa', 2.6) : stroke('#ffffff', length / 4);
  return path(marks, 'none', { ...pen, class: 'weather' });
}
