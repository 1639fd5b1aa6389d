/** `on` and `in`. */
import { bottomOf, centreOf, rightOf, union, type Point } from '../../geometry';
import { isNamed, isPosed, pointOn, sideOf, type Actor } from '../actor';
import { joining, ORIGIN, shifted } from '../transform';
import { onTheBack, ridesPiggyback } from './held';
import { naturalScale, rankOf, scaleWithin, sliding, statureOf, type Attachment, type Spot } from './spot';

const BEDS = /^(bed|cot|hammock)$/;

/** It goes where its rider faces. */
export function isMount({ info, role }: Actor): boolean {
  return role !== null || info?.group === 'vehicle' || info?.group === 'animal';
}

/** The room that a piece takes beside others. People sit shoulder to shoulder. */
export function elbowRoom(actor: Actor): number {
  const { box, faces } = actor.cutout;
  const isUpright = faces.length === 1 && box.height > box.width * 0.9;
  return actor.piece.scale * (isUpright ? actor.cutout.crown.width * 1.25 : box.width * 1.06);
}

export function totalRoom(actors: readonly Actor[]): number {
  return actors.reduce((sum, actor) => sum + elbowRoom(actor), 0);
}

/** Side by side about `middle`. Props shrink to fit; for figures the host has already grown. */
function seatOf(attachment: Attachment, middle: Point): { seat: Point; scale: number; side: 1 | -1 } {
  const { guest, host, company, perspective } = attachment;
  const hasFigures = company.some(({ role }) => role);
  const shrink = Math.min(perspective, (host.box.width * 0.85) / totalRoom(company));
  const scale = guest.piece.scale * (guest.role ? perspective : Math.max(shrink, perspective * 0.45));
  const before = totalRoom(company.slice(0, rankOf(attachment))) + elbowRoom(guest) / 2;
  const spread = hasFigures ? perspective : Math.max(shrink, perspective * 0.45);
  const rides = isMount(host) && company.some((actor) => isPosed(actor, 'ride'));
  const side = rides || isPosed(guest, 'lie') ? host.transform.side : sideOf(guest);
  // A passenger sits behind the rider, who keeps the saddle.
  const inTandem = rides && host.cutout.front === '';
  const dx = inTandem
    ? -side * (before - totalRoom(company.slice(0, 1)) / 2) * 0.7
    : before - totalRoom(company) / 2;
  return { seat: shifted(middle, dx * spread, 0), scale, side };
}

function restingPoint(guest: Actor): Point {
  const { box, contact } = guest.cutout;
  return isPosed(guest, 'lie') ? { x: centreOf(box).x, y: -box.height * 0.08 } : contact;
}

function inBed(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  const { side } = host.transform;
  const scale = naturalScale(attachment);
  const [face = guest.cutout.box] = guest.cutout.faces;
  const x = host.transform.x - side * (host.box.width * 0.32 - rankOf(attachment) * face.width * scale);
  const pillow = { x, y: pointOn(host, 'top').y - face.height * scale * 0.45 };
  const transform = joining(centreOf(face), pillow, { scale, side });
  const sunkTo = pointOn(host, 'inside').y + 20 * host.transform.scale;
  return sliding({ transform, order: 'between', sunkTo }, 0, -face.height * scale);
}

function climbing(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  const side = sideOf(guest);
  const scale = naturalScale(attachment);
  const foothold = {
    x: host.transform.x - side * guest.cutout.box.width * scale * 0.3,
    y: host.transform.y - host.box.height * 0.14,
  };
  const transform = joining(ORIGIN, foothold, { scale, side });
  return sliding({ transform, order: 'over' }, -side * host.box.width * 0.4, 0);
}

export function onSpots(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  if (isNamed(host, BEDS) && isPosed(guest, 'lie')) return inBed(attachment);
  if (ridesPiggyback(guest, host)) return onTheBack(attachment);
  const isTall = host.box.height > guest.stature * naturalScale(attachment) * 0.9;
  if (isPosed(guest, 'climb') && isTall) return climbing(attachment);

  const { seat, scale: wanted, side } = seatOf(attachment, pointOn(host, 'top'));
  const largest = Math.max(statureOf(host), host.box.width) * 0.9;
  const scale = host.role ? Math.min(wanted, scaleWithin(attachment, guest.stature, largest)) : wanted;
  const transform = joining(restingPoint(guest), seat, { scale, side });
  const isAboard = host.info?.group === 'vehicle' && host.cutout.front !== '';
  if (isAboard) return inSpots(attachment);
  const back = -host.transform.side * host.box.width * 0.35;
  return [
    ...sliding({ transform, order: 'over' }, back, 0),
    ...sliding({ transform, order: 'behind' }, back, 0),
  ];
}

export function inSpots(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  if (isNamed(host, BEDS) && isPosed(guest, 'lie')) return inBed(attachment);
  const { seat, scale, side } = seatOf(attachment, pointOn(host, 'inside'));
  const height = guest.cutout.box.height * scale;
  const hasFront = host.frontSolid.length > 0;
  if (
    !hasFront &&
    host.cutout.front === '' &&
    /tree|palm|acacia|bush|sofa|chair/.test(host.info?.name ?? '')
  ) {
    return onSpots(attachment);
  }
  if (host.cutout.front === '' && host.info?.group === 'structure') {
    const doorway = joining(ORIGIN, { x: seat.x, y: host.transform.y }, { scale: scale * 0.85, side });
    return sliding({ transform: doorway, order: 'over' }, side * host.box.width * 0.4, 0);
  }
  const walls = host.cutout.front === '' ? host.solid : host.frontSolid;
  const near = walls.filter((strip) => strip.x < seat.x && rightOf(strip) > seat.x);
  const wall = near.length > 0 ? union(near) : { ...seat, width: 0, height: 0 };
  const resting = joining(restingPoint(guest), seat, { scale, side });
  const [face] = guest.cutout.faces;
  // A figure shows its chin above the rim, and a thing more than half of itself.
  const lowestShown = resting.y + (face ? (bottomOf(face) + face.height * 0.15) * scale : -height * 0.4);
  const transform = shifted(resting, 0, -Math.max(0, lowestShown - wall.y));
  const order = host.cutout.front === '' ? 'behind' : 'between';
  const sunkTo = Math.max(seat.y, wall.y + wall.height * 0.6);
  return [
    ...(face && hasFront ? [{ transform: resting, order, sunkTo } as const] : []),
    ...sliding({ transform, order, sunkTo }, 0, -height * 0.4),
  ];
}
