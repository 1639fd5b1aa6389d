/** Paints the pieces of a staging, in stage units. */
import { lighten } from '../art/colour';
import { ROPE } from '../art/puppet/palette';
import { BACKDROP } from '../art/stage';
import { d, ellipse, path, stroke } from '../art/svg';
import { bottomOf, centreOf, clamp, rightOf, union, type Box, type Point } from '../geometry';
import type { Look, Time } from '../vocabulary';
import { fliesOnAString, isPosed, handOf, isNamed, type Placed } from './actor';
import type { Coat } from './cover';
import type { Cutout } from './cutouts/cutout';
import { paintOrder, type Family } from './layout';
import { haloOf, inLook, MATERIALS, tinted } from './looks';
import { viewport } from './markup';
import { isHauling, ropeEndOf } from './ropes';
import { transformed } from './transform';

export interface Lighting {
  look: Look;
  time: Time;
  /** How wide a usual line is on the stage. Close shots draw finer. */
  weight: number;
  /** The water's colour, and whether the place has water of its own. */
  water: { colour: string; natural: boolean };
}

const SHINING = /^(fire|flame|fireworks|(full )?moon|sun|star|comet|lightning|candle|lantern|lamp)$/;

const PAINTED = new WeakMap<Cutout, Map<string, string>>();

/** Few enough steps that art in a look can be remembered. */
export function steppedWeight(weight: number): number {
  return 2 ** (Math.round(Math.log2(weight) * 2) / 2);
}

export function coatInLook(
  cutout: Cutout,
  part: Coat['part'],
  { look, time, weight }: Omit<Lighting, 'water'>,
): string {
  const key = look === 'colour' ? `${part} ${time}` : `${part} ${look} ${weight}`;
  const known = PAINTED.get(cutout) ?? new Map<string, string>();
  PAINTED.set(cutout, known);
  const draw = (): string => {
    if (look === 'colour') return tinted(cutout[part], time);
    const subject = cutout.faces.length > 0 ? 'figure' : 'prop';
    const rim = part === 'svg' ? haloOf(cutout.svg + cutout.front, look, weight) : '';
    return rim + inLook(cutout[part], look, { subject, skins: cutout.skins, weight, night: false });
  };
  const markup = known.get(key) ?? draw();
  known.set(key, markup);
  return markup;
}

function cord(from: Point, to: Point, { look, weight }: Lighting): string {
  const sag = Math.abs(to.x - from.x) * 0.22;
  const data = d`M${from.x} ${from.y}Q${(from.x + to.x) / 2} ${(from.y + to.y) / 2 + sag} ${to.x} ${to.y}`;
  return path(data, 'none', stroke(MATERIALS[look].pen, 2 * weight));
}

function rope(puller: Placed, end: Point, { look, time }: Lighting): string {
  const { x, y } = handOf(puller);
  const { side, scale } = puller.transform;
  const data = d`M${x - side * 20 * scale} ${y + 42 * scale}Q${x - side * 24 * scale} ${y} ${x} ${y}L${end.x} ${end.y}`;
  const { pen, paper } = MATERIALS[look];
  const core =
    look === 'colour'
      ? tinted(path(data, 'none', stroke(ROPE, 5.5 * scale)), time)
      : path(data, 'none', stroke(paper, 5.5 * scale));
  return path(data, 'none', stroke(pen, 10 * scale)) + core;
}

function tiedAt(placed: Placed): Point {
  const { box, transform } = placed;
  if (fliesOnAString(placed)) return { x: transform.x, y: bottomOf(box) - box.height * 0.3 };
  return { x: centreOf(box).x + transform.side * box.width * 0.26, y: box.y + box.height * 0.45 };
}

/** A kite in the air is tied to the nearest figure who could be flying it. With none, it has got away. */
function tetherOf(placed: Placed, families: readonly Family[]): Point | null {
  if (!fliesOnAString(placed) || placed.piece.anchor !== 'air') return placed.tether;
  const away = ({ transform }: Placed): number => Math.abs(transform.x - placed.transform.x);
  const figures = families.flatMap(({ members }) =>
    members.filter((member) => isPosed(member, 'hold', 'pull', 'run', 'walk')),
  );
  const [nearest] = figures.sort((a, b) => away(a) - away(b));
  return nearest && placed.info?.name === 'kite' ? handOf(nearest) : null;
}

/** The stretch of a piece that is within `reach` of its lowest point. */
function baseOf({ solid, frontSolid, box }: Placed, reach: number): Box {
  const strips = [...solid, ...frontSolid].filter((strip) => bottomOf(strip) > bottomOf(box) - reach);
  return strips.length > 0 ? union(strips) : box;
}

function shadowOf(placed: Placed, { look, weight }: Lighting): string {
  const base = baseOf(placed, placed.box.height * 0.3);
  const { x } = centreOf(base);
  const { y } = placed.transform;
  const rx = base.width * 0.5 + 14 * placed.transform.scale;
  const ry = clamp(rx * 0.17, 3, 15);
  if (look === 'ink') {
    const hatching = [0, 1, 2].map(
      (row) => d`M${x - rx * (1 - row * 0.25)} ${y + row * 4 * weight}h${2 * rx * (1 - row * 0.25)}`,
    );
    return path(hatching.join(''), 'none', stroke(MATERIALS.ink.pen, 1.3 * weight));
  }
  const soft = (spread: number): string =>
    ellipse(x, y - 1, rx * spread, ry * spread, MATERIALS[look].pen, { 'fill-opacity': 0.09 });
  return soft(1.08) + soft(0.86);
}

function waterRound(family: Family, lighting: Lighting): { pool: string; ripples: string } {
  const { look, water, weight } = lighting;
  const { paper, pen } = MATERIALS[look];
  const base = baseOf(family.root, 24);
  const { y } = family.origin;
  const [left, right] = [base.x - 14, rightOf(base) + 14];
  const count = Math.max(2, Math.round((right - left) / 36));
  const step = (right - left) / count;
  const waves = d`M${left} ${y - 2}` + d`q${step / 2} 9 ${step} 0`.repeat(count);
  const rings = d`M${left - 26} ${y + 6}q20 9 46 9M${right + 26} ${y + 6}q-20 9-46 9`;
  const foam = look === 'colour' ? lighten(water.colour, 0.7) : pen;
  const surface = path(`${waves}v7H${left.toFixed(1)}z`, look === 'colour' ? water.colour : paper);
  const rx = family.box.width / 2 + 70;
  const edge = stroke(
    look === 'colour' ? lighten(water.colour, 0.45) : pen,
    look === 'colour' ? 6 : 1.6 * weight,
  );
  return {
    pool: water.natural
      ? ''
      : ellipse(
          centreOf(family.box).x,
          y + 2,
          rx,
          clamp(rx * 0.22, 30, 46),
          look === 'colour' ? water.colour : paper,
          edge,
        ),
    ripples: surface + path(waves + rings, 'none', stroke(foam, look === 'colour' ? 4 : 1.8 * weight)),
  };
}

function paintCoat({ placed, part }: Coat, lighting: Lighting): string {
  const { cutout, transform, sunkTo } = placed;
  const weight = steppedWeight(lighting.weight / transform.scale);
  const time = isNamed(placed, SHINING) ? 'day' : lighting.time;
  const markup = transformed(transform, coatInLook(cutout, part, { ...lighting, weight, time }));
  if (sunkTo === null || markup === '') return markup;
  const above = {
    x: placed.box.x - BACKDROP.width,
    y: sunkTo - BACKDROP.height,
    width: 3 * BACKDROP.width,
    height: BACKDROP.height,
  };
  return viewport(above, above, markup);
}

export function paintFamilies(families: readonly Family[], lighting: Lighting): string {
  const waters = new Map(
    families
      .filter(({ element }) => element === 'water')
      .map((family) => [family, waterRound(family, lighting)]),
  );
  const shadows = families.flatMap(({ members, standing, listens }) =>
    members
      .filter(({ piece }) => !listens && standing.includes(piece.id))
      .map((member) => shadowOf(member, lighting)),
  );
  const pieces = paintOrder(families).map((coat) => {
    const tether = coat.part === 'svg' ? tetherOf(coat.placed, families) : null;
    const afloat = [...waters].find(([{ coats }]) => coats.at(-1) === coat);
    return (
      (tether ? cord(tether, tiedAt(coat.placed), lighting) : '') +
      (coat.part === 'front' && isHauling(coat.placed)
        ? rope(coat.placed, ropeEndOf(coat.placed, families), lighting)
        : '') +
      paintCoat(coat, lighting) +
      (afloat?.[1].ripples ?? '')
    );
  });
  return [...[...waters.values()].map(({ pool }) => pool), ...shadows, ...pieces].join('');
}
