import type { Puppet } from '../../../document/character';
import type { Proportions } from '../rig/skeleton';

// prettier-ignore
const BY_AGE: Record<Puppet['age'], Proportions> = {
  toddler: { trunk: 56, girth: 27, seat: 12, neck: 38, headRadius: 45, arm: 54, armRadius: 8, leg: 52, legRadius: 11, foot: 0.8 },
  child: { trunk: 76, girth: 29, seat: 13, neck: 46, headRadius: 49, arm: 76, armRadius: 8.5, leg: 90, legRadius: 12, foot: 1 },
  teen: { trunk: 97, girth: 31, seat: 14, neck: 51, headRadius: 44, arm: 102, armRadius: 9, leg: 132, legRadius: 13.5, foot: 1.12 },
  adult: { trunk: 116, girth: 37, seat: 17, neck: 51, headRadius: 43, arm: 120, armRadius: 10.5, leg: 158, legRadius: 16, foot: 1.25 },
  old: { trunk: 108, girth: 38, seat: 17, neck: 45, headRadius: 43, arm: 114, armRadius: 10, leg: 142, legRadius: 15.5, foot: 1.2, stoop: 6 },
};

const BY_BUILD: Record<Puppet['build'], { height: number; width: number }> = {
  average: { height: 1, width: 1 },
  thin: { height: 1.02, width: 0.82 },
  stout: { height: 0.97, width: 1.36 },
  tall: { height: 1.14, width: 0.96 },
  short: { height: 0.85, width: 1.03 },
};

export function humanProportions({ age, build }: Puppet): Proportions {
  const size = BY_AGE[age];
  const { height, width } = BY_BUILD[build];
  return {
    ...size,
    trunk: size.trunk * height,
    arm: size.arm * height,
    leg: size.leg * height,
    girth: size.girth * width,
    armRadius: size.armRadius * width ** 0.6,
    legRadius: size.legRadius * width ** 0.8,
  };
}
