/** Cloth that hangs from the body and follows the pose. */
import type { Point } from '../../../geometry';
import { darken } from '../../colour';
import { fuse, hull, within } from '../pen/combine';
import { place, type Drawing, type Mark } from '../pen/mark';
import { rounded, shape } from '../pen/shapes';
import { at, bearingOf, between, placed, step } from '../pen/vector';
import { pointAlong } from '../rig/chain';
import type { Proportions, Skeleton } from '../rig/skeleton';
import type { Outfit } from './outfits';

/** The skirt's panels, to be fused with the trunk, and what lies on them. */
export function skirtOf(
  { colour, length, hem, apron }: NonNullable<Outfit['skirt']>,
  { trunk, nearLeg, farLeg }: Skeleton,
  size: Proportions,
): { panels: Mark[]; trim: Drawing } {
  const flare = size.legRadius + size.girth * 0.3;
  const ring = (share: number, width = flare): Point[] =>
    [nearLeg, farLeg].flatMap((leg) => {
      const centre = pointAlong(leg, share);
      const bearing = bearingOf(pointAlong(leg, share - 0.1), centre);
      return [step(centre, bearing + 90, width), step(centre, bearing - 90, width)];
    });
  const onTrunk = (...points: Point[]): Point[] => points.map((point) => placed(point, trunk));
  const waist = onTrunk(at(-27, -22), at(27, -22), at(-31, 6), at(31, 6));
  const knees = [...ring(0.5), ...ring(0.56)];
  const panels =
    length > 0.6
      ? [hull([...waist, ...knees]), hull([...knees, ...ring(0.44), ...ring(length)])]
      : [hull([...waist, ...ring(Math.min(0.5, length))])];
  const shapes = panels.map((corners) => rounded(corners, 7, colour));
  const edge = length > 0.6 ? length : Math.min(0.5, length);
  const border = hull([...ring(edge - 0.07, flare + 6), ...ring(edge, flare + 6)]);
  const lap = between(pointAlong(nearLeg, edge - 0.06), pointAlong(farLeg, edge - 0.06), 0.6);
  const across = bearingOf(trunk, lap) + 90;
  const bib = [
    ...onTrunk(at(-14, -20), at(22, -20)),
    step(lap, across, size.girth * 0.75),
    step(lap, across, -size.girth * 0.75),
  ];
  return {
    panels: shapes,
    trim: [
      hem !== undefined && within(shapes.slice(-1), rounded(border, 0, hem)),
      apron !== undefined && within(shapes, rounded(hull(bib), 8, apron)),
    ],
  };
}

export function capeOf(colour: string, { trunk }: Skeleton): Drawing {
  const cloth = shape(
    'M-18 -80Q-44 -50 -62 42Q-44 56 -24 48Q0 60 20 48Q32 52 42 44Q36 -40 18 -80',
    darken(colour, 0.1),
  );
  return place(trunk, fuse(cloth));
}
