/** `on` and `in`. */
import { bottomOf, centreOf, clamp, rightOf, type Box, type Point } from '../../geometry';
import { isNamed, isPosed, pointOn, sideOf, type Actor } from '../actor';
import { BEDS } from '../implied';
import { applyToBox, joining, ORIGIN, shifted } from '../transform';
import { onTheBack, ridesPiggyback } from './held';
import { inBed } from './sleeping';
import { naturalScale, rankOf, scaleWithin, sliding, statureOf, type Attachment, type Spot } from './spot';

/** One is said to be in these, but is drawn over them. */
const PERCHES = /tree|palm|acacia|bush|sofa|^(arm)?chair|^cot$/;

const HOLLOWS = /^(hole|pond|puddle|pool|mud)$/;

/** It goes where its rider faces. */
export function isMount({ info, role }: Actor): boolean {
  return role !== null || info?.group === 'vehicle' || info?.group === 'animal';
}

/** The room that a piece takes beside others. People sit shoulder to shoulder. */
export function elbowRoom(actor: Actor): number {
  const { box, faces } = actor.cutout;
  if (actor.role?.acting.onTheFloor && isPosed(actor, 'sit', 'eat', 'drink', 'read', 'talk'))
    return actor.piece.scale * box.width * 0.9;
  const isUpright = faces.length === 1 && box.height > box.width * 0.9;
  return actor.piece.scale * (isUpright ? actor.cutout.crown.width * 1.35 : box.width * 1.06);
}

export function totalRoom(actors: readonly Actor[]): number {
  return actors.reduce((sum, actor) => sum + elbowRoom(actor), 0);
}

/** Side by side about `middle`. Props shrink to fit; for figures the host has already grown. */
function seatOf(attachment: Attachment, middle: Point): { seat: Point; scale: number; side: 1 | -1 } {
  const { guest, host, company, perspective } = attachment;
  const shrunk = clamp((host.box.width * 0.85) / totalRoom(company), perspective * 0.3, perspective);
  const spread = company.some(({ role }) => role) ? perspective : shrunk;
  const along = totalRoom(company.slice(0, rankOf(attachment))) + elbowRoom(guest) / 2;
  const rides = isMount(host) && company.some((actor) => isPosed(actor, 'ride'));
  const side = rides || isPosed(guest, 'lie') ? host.transform.side : sideOf(guest);
  // Passengers go behind the rider, who keeps the saddle if there is one.
  const inTandem = rides && host.cutout.front === '';
  const offset = inTandem
    ? (along - totalRoom(company.slice(0, 1)) / 2) * (guest.role?.acting.holding ? 0.85 : 0.58)
    : along - totalRoom(company) / 2;
  // A row that would overhang its host moves towards the middle.
  const slack = Math.max(0, (host.box.width * 0.9 - totalRoom(company) * spread) / 2);
  const { x: centre } = centreOf(host.box);
  const x = inTandem || company.length === 1 ? middle.x : clamp(middle.x, centre - slack, centre + slack);
  const seat = { x: x + offset * spread * (rides ? -side : 1), y: middle.y };
  return { seat, scale: guest.piece.scale * (guest.role ? perspective : shrunk), side };
}

function restingPoint(guest: Actor): Point {
  const { box, contact } = guest.cutout;
  return isPosed(guest, 'lie') ? { x: centreOf(box).x, y: -box.height * 0.08 } : contact;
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

/** One at each end, facing the pivot.  */
function onSeesaw(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  const low = pointOn(host, 'top');
  const high = { x: 2 * host.transform.x - low.x, y: host.box.y + host.box.height * 0.24 };
  const seat = rankOf(attachment) === 0 ? low : high;
  const side = seat.x < host.transform.x ? 1 : -1;
  return [
    {
      transform: joining(restingPoint(guest), seat, { scale: naturalScale(attachment), side }),
      order: 'over',
    },
  ];
}

export function onSpots(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  if (isNamed(host, /^seesaw$/)) return onSeesaw(attachment);
  if (host.cutout.front !== '' && host.info?.group === 'vehicle') return inSpots(attachment);
  if (ridesPiggyback(guest, host)) return onTheBack(attachment);
  // Nobody balances on a coin.
  if (guest.role && !host.role && statureOf(host) < guest.stature * naturalScale(attachment) * 0.15)
    return [];
  const isTall = host.box.height > guest.stature * naturalScale(attachment) * 0.9;
  if (isPosed(guest, 'climb') && isTall) return climbing(attachment);

  const {
    seat,
    scale: wanted,
    side,
  } = seatOf(attachment, pointOn(host, isNamed(host, /^cot$/) ? 'inside' : 'top'));
  const largest = Math.max(statureOf(host), host.box.width) * 0.9;
  const scale = host.role ? Math.min(wanted, scaleWithin(attachment, guest.stature, largest)) : wanted;
  const transform = joining(restingPoint(guest), seat, { scale, side });

  const back = -host.transform.side * host.box.width * 0.35;
  return [
    ...sliding({ transform, order: 'over' }, back, 0),
    ...sliding({ transform, order: 'behind' }, back, 0),
  ];
}

/** Going up a container's near side at x: its foot, its rim, and the roof above the opening, if it has one. */
function wallAt(
  strips: readonly Box[],
  x: number,
): { foot: number; rim: number; roof: number | null } | undefined {
  const [lowest, ...above] = strips
    .filter((strip) => strip.x < x && rightOf(strip) > x)
    .sort((a, b) => b.y - a.y);
  if (!lowest) return undefined;
  let rim = lowest.y;
  for (const strip of above) {
    if (bottomOf(strip) < rim - 1) return { foot: bottomOf(lowest), rim, roof: bottomOf(strip) };
    rim = strip.y;
  }
  return { foot: bottomOf(lowest), rim, roof: null };
}

/** Sunk in the host as far as shows a figure's chin, or more than half of a thing. */
function overTheRim(attachment: Attachment, dx: number): Spot[] {
  const { guest, host } = attachment;
  const { seat, scale: natural, side } = seatOf(attachment, shifted(pointOn(host, 'inside'), dx, 0));
  const isOpen = host.cutout.front !== '';
  const {
    foot = seat.y,
    rim = seat.y,
    roof = null,
  } = wallAt(isOpen ? host.frontSolid : host.solid, seat.x) ?? {};
  const [face] = guest.cutout.faces;
  const window =
    face && roof !== null && host.info?.group === 'vehicle' ? (rim - roof) / (face.height * 1.2) : null;
  const scale = window ? clamp(window, natural * 0.6, natural) : natural;
  const resting = joining(restingPoint(guest), seat, { scale, side });
  const lowestShown =
    resting.y + scale * (face ? bottomOf(face) + face.height * 0.12 : -guest.cutout.box.height * 0.4);
  const transform = shifted(resting, 0, window || lowestShown > rim ? rim - lowestShown : 0);
  const spot = {
    order: isOpen ? 'between' : 'behind',
    sunkTo: Math.max(seat.y, rim + (foot - rim) * 0.6),
  } as const;
  return [...(face && isOpen && !window ? [{ ...spot, transform: resting }] : []), { ...spot, transform }];
}

function downAHole(attachment: Attachment): Spot[] {
  const {
    box,
    faces: [face],
  } = attachment.guest.cutout;
  const { seat, scale, side } = seatOf(attachment, centreOf(attachment.host.box));
  const waist = Math.min(0, face ? bottomOf(face) + face.height * 0.55 : -box.height * 0.3);
  const sunkTo = seat.y + attachment.host.box.height * 0.2;
  return [
    {
      transform: joining({ x: 0, y: waist }, { x: seat.x, y: sunkTo }, { scale, side }),
      order: 'over',
      sunkTo,
    },
  ];
}

/** Passengers take a window each. Once all are taken, two share one, the first in front. */
function windowOf({ guest, host, company }: Attachment): Box | undefined {
  const passengers = company.filter(({ role }) => role);
  const panes = host.cutout.windows ?? [];
  const rank = passengers.indexOf(guest);
  const pane = panes[rank < 2 * panes.length ? rank % panes.length : -1];
  if (!pane || (rank < panes.length && rank + panes.length >= passengers.length)) return pane;
  const width = pane.width / 2;
  return {
    x: pane.x + (rank < panes.length ? width : 0),
    y: pane.y + pane.height * 0.2,
    width,
    height: pane.height * 0.8,
  };
}

/** The face is made small enough to show whole. */
function atAWindow(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  const [face] = guest.cutout.faces;
  const pane = windowOf(attachment);
  if (!face || !pane) return [];
  const window = applyToBox(host.transform, pane);
  const fitted = Math.min(naturalScale(attachment), window.height / face.height, window.width / face.width);
  return [1, 0.88, 0.76, 0.64].map((shrink) => ({
    transform: joining(centreOf(face), centreOf(window), {
      scale: fitted * shrink,
      side: host.transform.side,
    }),
    order: 'between',
    sunkTo: bottomOf(window) + window.height * 0.26,
  }));
}

export function inSpots(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  if (isNamed(host, BEDS) && guest.role) return inBed(attachment);
  if (isNamed(host, PERCHES)) return onSpots(attachment);
  if (host.cutout.front === '' && isNamed(host, HOLLOWS)) return downAHole(attachment);
  if (host.cutout.front === '' && host.info?.group === 'structure') {
    const { seat, scale, side } = seatOf(attachment, host.transform);
    const doorway = joining(ORIGIN, seat, { scale: scale * 0.85, side });
    return sliding({ transform: doorway, order: 'over' }, side * host.box.width * 0.4, 0);
  }
  if (host.cutout.windows && guest.cutout.faces.length === 1) return atAWindow(attachment);
  const spots = [0, 0.06, -0.06, 0.12, -0.12, 0.2, -0.2].flatMap((share) =>
    overTheRim(attachment, share * host.box.width),
  );
  return [
    ...spots,
    ...spots.slice(0, 1).flatMap((spot) => sliding(spot, 0, -guest.stature * spot.transform.scale * 0.6)),
  ];
}
