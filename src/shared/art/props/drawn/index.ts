/** The props that the project draws itself. */
import { svgPathBbox } from 'svg-path-bbox';
import { centreOf, union, type Box, type Point } from '../../../geometry';
import type { Guise, PropArt } from '../../stage';
import { padded, stand } from '../fit';
import type { PropInfo } from '../table';
import { ANIMALS } from './animals';
import { BUILDINGS } from './buildings';
import { CLOTHES } from './clothes';
import { CONTAINERS } from './containers';
import { CRAFT } from './craft';
import { CURIOS } from './curios';
import { FURNITURE } from './furniture';
import { GUISES } from './guises';
import { KITCHEN } from './kitchen';
import { MOTORS } from './motors';
import { NATURE } from './nature';
import type { Drawing, Spot } from './pens';
import { PLAY } from './play';
import { SEATING } from './seating';
import { SKY } from './sky';
import { STRUCTURES } from './structures';
import { SUNDRIES } from './sundries';
import { TOOLS } from './tools';
import { VEHICLES } from './vehicles';
import { VESSELS } from './vessels';

export const DRAWINGS: Record<string, Drawing> = {
  ...ANIMALS,
  ...BUILDINGS,
  ...CLOTHES,
  ...CONTAINERS,
  ...CRAFT,
  ...CURIOS,
  ...FURNITURE,
  ...KITCHEN,
  ...MOTORS,
  ...NATURE,
  ...PLAY,
  ...SEATING,
  ...SKY,
  ...STRUCTURES,
  ...SUNDRIES,
  ...TOOLS,
  ...VEHICLES,
  ...VESSELS,
};

function boundsOf(markup: string): Box {
  const boxes = [...markup.matchAll(/ d="([^"]+)"(?:[^>]*stroke-width="([\d.]+)")?/g)].map(
    ([, data = '', width]) => {
      const [x, y, right, bottom] = svgPathBbox(data);
      return padded({ x, y, width: right - x, height: bottom - y }, Number(width ?? 0) / 2);
    },
  );
  return union(boxes);
}

function pointAt(spot: Spot | undefined, otherwise: Point): Point {
  return spot ? { x: spot[0], y: spot[1] } : otherwise;
}

export function drawOwn(
  { picture }: PropInfo,
  colour: string | null,
  { use, contents }: Guise,
): PropArt | undefined {
  const drawing = (use && GUISES[picture.name]?.[use]) ?? DRAWINGS[picture.name];
  if (!drawing) return undefined;
  const paint = colour ?? drawing.colour;
  const svg = [
    ...drawing.back(paint),
    ...(contents && drawing.contents ? drawing.contents(contents) : []),
  ].join('');
  const front = drawing.front?.(paint).join('') ?? '';
  const box = drawing.bounds ?? boundsOf(svg + front);
  const centre = centreOf(box);
  const art = {
    svg,
    front,
    box,
    head: drawing.head,
    windows: drawing.windows,
    top: pointAt(drawing.top, { x: centre.x, y: box.y + 2 }),
    grip: pointAt(drawing.grip, centre),
    inside: pointAt(drawing.inside, { x: centre.x, y: box.y + box.height * 0.8 }),
  };
  return stand(art, picture.scale);
}
