import type { Pose } from '../../vocabulary';

/** For each pose, a plainer one that looks like it. Every chain ends at `stand`. */
// prettier-ignore
const PLAINER: Record<Exclude<Pose, 'stand'>, Pose> = {
  walk: 'stand', run: 'walk', jump: 'cheer', sit: 'crouch', lie: 'fall', kneel: 'crouch', crouch: 'stand',
  crawl: 'crouch', climb: 'reach', swim: 'fly', fly: 'jump', fall: 'jump', dance: 'cheer', cheer: 'wave',
  wave: 'talk', point: 'talk', talk: 'stand', think: 'stand', shrug: 'talk', cry: 'stand', hide: 'crouch',
  hold: 'stand', give: 'hold', reach: 'point', carry: 'walk', throw: 'point', kick: 'run', push: 'walk',
  pull: 'walk', eat: 'hold', drink: 'eat', read: 'hold', hug: 'give', ride: 'sit', phone: 'talk', dig: 'crouch',
};

function chainFrom(pose: Pose): Pose[] {
  return pose === 'stand' ? [pose] : [pose, ...chainFrom(PLAINER[pose])];
}

/** Turning plainer costs less than turning into another action, which would tell a different story. */
function stepsBetween(wanted: Pose, drawn: Pose): number {
  const [up, down] = [chainFrom(wanted), chainFrom(drawn)];
  const shared = up.filter((pose) => down.includes(pose)).length;
  return up.length - shared + 1.5 * (down.length - shared);
}

export function nearestDrawing<Drawing extends { pose: Pose }>(
  drawings: readonly Drawing[],
  pose: Pose,
): Drawing | undefined {
  return drawings.toSorted((a, b) => stepsBetween(pose, a.pose) - stepsBetween(pose, b.pose))[0];
}
