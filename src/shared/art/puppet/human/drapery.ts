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

/** The skirt's panels, to be fused with the trunk, and what lies on them: its own colour above a hem, and an apron. */
export function skirtOf(
  { colour, length, hem, apron }: NonNullable<Outfit['skirt']>,
  { trunk, nearLeg, farLeg }: Skeleton,
  size: Proportions,
): { panels: Mark[]; dye: Drawing; apron: Drawing } {
  const flare = size.girth * (length > 0.45 && length < 0.6 ? 0.45 : 0.24);
  const ring = (share: number, extra = 0): Point[] =>
    [nearLeg, farLeg].flatMap((leg) => {
      const centre = pointAlong(leg, share);
      const bearing = bearingOf(pointAlong(leg, share - 0.1), centre);
      // Cloth flares round a hanging leg, but lies close on a level one.
      const width = size.legRadius + 3 + extra + flare * Math.max(0, 1 - Math.abs(bearing) / 80);
      return [90, -90]
        .map((side) => step(centre, bearing + side, width))
        .map(({ x, y }) => at(x, Math.min(y, extra)));
    });
  const onTrunk = (...points: Point[]): Point[] => points.map((point) => placed(point, trunk));
  const waist = onTrunk(at(-27, -22), at(27, -22), at(-31, 6), at(31, 6));
  const isLong = length > 0.6;
  const knees = (extra = 0): Point[] => [...ring(0.46, extra), ...ring(0.54, extra)];
  const cloth = (corners: Point[], fill: string): Mark => rounded(hull(corners), 7, fill);
  const edge = isLong ? length : Math.min(0.5, length);
  const lowest = cloth([...(isLong ? knees() : waist), ...ring(edge)], hem ?? colour);
  const aboveHem = cloth(
    [
      ...(isLong ? knees(4) : onTrunk(at(-40, -30), at(40, -30), at(-40, 12), at(40, 12))),
      ...ring(edge - 0.06, 4),
    ],
    colour,
  );
  const panels = isLong ? [lowest, cloth([...waist, ...knees()], colour)] : [lowest];

  const lap = between(pointAlong(nearLeg, edge - 0.06), pointAlong(farLeg, edge - 0.06), 0.6);
  const across = bearingOf(trunk, lap) + 90;
  const bib = [
    ...onTrunk(at(-14, -20), at(22, -20)),
    ...[0.75, -0.75].map((side) => step(lap, across, size.girth * side)),
  ];
  return {
    panels,
    dye: hem !== undefined && within(lowest, aboveHem),
    apron: apron !== undefined && within(panels, cloth(bib, apron)),
  };
}

export function capeOf(colour: string, { trunk }: Skeleton): Drawing {
  const cloth = shape(
    'M-18 -80Q-44 -50 -62 42Q-44 56 -24 48Q0 60 20 48Q32 52 42 44Q36 -40 18 -80',
    darken(colour, 0.1),
  );
  return place(trunk, fuse(cloth));
}
