/** A piece that stands by itself, with all that it holds, wears and carries. */
import type { Wardrobe } from '../document/project';
import type { Figure, Piece } from '../document/staging';
import { clamp, grown, overlapArea } from '../geometry';
import { isOneOf, RELATIONS, type Pose, type Relation } from '../vocabulary';
import { actorOf, isNamed, isPosed, place, sideOf, type Actor, type Placed } from './actor';
import { heldSpots, isLed } from './anchors/held';
import { behindSpots, isCanopy, underSpots } from './anchors/hiding';
import { inSpots, isMount, onSpots, totalRoom } from './anchors/resting';
import type { Attachment, Spot } from './anchors/spot';
import { wornSpots } from './anchors/worn';
import { attireOf, isDrawnByPuppet, unseen } from './attire';
import { coveredFigures, type Coat } from './cover';
import type { Acting } from './cutouts/figure';

const SPOTS: Record<Relation, (attachment: Attachment) => Spot[]> = {
  // What a desk holds lies on it.
  held: (attachment) => (attachment.host.info?.group === 'furniture' ? onSpots : heldSpots)(attachment),
  worn: wornSpots,
  on: onSpots,
  in: inSpots,
  under: underSpots,
  behind: behindSpots,
};

/** Poses that say nothing of the legs, and so can give way to what the anchor needs. */
const UPRIGHT: readonly Pose[] = ['stand', 'walk'];

/** Whoever eats, reads or talks on one of these does it sitting down. */
const SEATS = /chair|bench|sofa|stool|throne|swing|seesaw|bed/;

export interface Company {
  wardrobe: Wardrobe;
  /** The pieces that hang from a piece. */
  guestsOf(piece: Piece): Piece[];
}

export interface Kin {
  coats: Coat[];
  /** The ids of those that stand on the ground. */
  standing: string[];
  /** Guests for which there was no spot. They stand by themselves instead. */
  strays: Piece[];
}

export function handsFor(figure: Figure, company: Company): Partial<Acting> {
  const guests = company.guestsOf(figure);
  const drawnIn = guests.filter((guest) => isDrawnByPuppet(guest, figure, company.wardrobe));
  const anchors = guests.filter((guest) => !drawnIn.includes(guest)).map(({ anchor }) => anchor);
  const held = anchors.filter((anchor) => anchor === 'held').length;
  // With empty hands, a puppet that carries would draw a parcel of its own.
  const isLaden = figure.pose === 'carry' && anchors.includes('on');
  return { holding: held > 0 || isLaden, bothHands: held > 1, attire: attireOf(drawnIn) };
}

function postureFor(figure: Figure, host: Actor, company: Company): Partial<Acting> {
  const { anchor, pose } = figure;
  const givesWay = UPRIGHT.includes(pose) && !figure.pins.includes('pose');
  if (anchor === 'under') return givesWay && !isCanopy(host) ? { pose: 'crawl' } : {};
  if (anchor === 'behind') return {};
  // The vehicle does the flying.
  if (anchor === 'in' && pose === 'fly' && !figure.pins.includes('pose')) return { pose: 'stand' };
  const itself = actorOf(figure, company.wardrobe, () => ({}));
  if (anchor === 'held' && itself && isLed(itself, host)) return {};
  const isCarried = anchor === 'held' || host.role !== null || host.info?.group === 'animal';

  const isSeat = host.cutout.top.y < -40 || anchor === 'in';
  const sits =
    isCarried ||
    pose === 'sit' ||
    pose === 'ride' ||
    (anchor === 'on' && isMount(host)) ||
    isNamed(host, SEATS);
  return { seated: sits && isSeat, ...(isCarried && givesWay && { pose: 'sit' }) };
}

function guestsBy(relation: Relation, host: Actor, company: Company): Actor[] {
  const direct = (figure: Figure): Partial<Acting> => ({
    ...handsFor(figure, company),
    ...postureFor(figure, host, company),
  });
  const guests = company
    .guestsOf(host.piece)
    .filter(({ anchor }) => anchor === relation)
    .flatMap((piece) => actorOf(piece, company.wardrobe, direct) ?? [])
    .map((actor) => (isDrawnByPuppet(actor.piece, host.piece, company.wardrobe) ? unseen(actor) : actor));
  // The rider comes first; others sit so that they face each other.
  const rank = (actor: Actor): number => (isPosed(actor, 'ride') ? -2 : -sideOf(actor));
  return relation === 'on' || relation === 'in' ? guests.sort((a, b) => rank(a) - rank(b)) : guests;
}

/** How much a prop must grow for the figures that use it: a basket for a dog, a bench for three. */
export function growthOf(host: Actor, company: Company): number {
  if (host.role) return 1;
  const { width, height } = host.cutout.box;
  const figures = (relation: Relation): Actor[] =>
    guestsBy(relation, host, company).filter(({ role }) => role);
  const tallest = (relation: Relation): number =>
    Math.max(0, ...figures(relation).map(({ cutout }) => cutout.box.height));
  const needs = [
    totalRoom(figures('in')) / (width * 0.85),
    Math.min(1.35, totalRoom(figures('on')) / (width * 1.25)),
    Math.min(1.4, (tallest('under') * (isCanopy(host) ? 1.7 : 1.2)) / height),
    isNamed(host, /cage/) ? (tallest('in') * 1.3) / height : 1,
  ];
  return clamp(Math.max(...needs), 1, 2.6);
}

function withGuest(coats: Coat[], guest: Placed, host: Placed, order: Spot['order']): Coat[] {
  const indexOf = (part: Coat['part']): number =>
    coats.findIndex((coat) => coat.placed === host && coat.part === part);
  const index = { behind: indexOf('svg'), between: indexOf('front'), over: indexOf('front') + 1 }[order];
  return coats.toSpliced(index, 0, ...coatsOf(guest));
}

function coatsOf(placed: Placed): Coat[] {
  return [
    { placed, part: 'svg' },
    { placed, part: 'front' },
  ];
}

export function touches(guest: Placed, host: Placed): boolean {
  const isSheltered = guest.piece.anchor === 'under';
  return isSheltered || guest.tether !== null || overlapArea(grown(guest.box, 12), host.box) > 0;
}

/** Hangs everything from a root that is already placed. */
export function gather(root: Placed, company: Company, perspective: number, ground: number | null): Kin {
  const kin: Kin = { coats: coatsOf(root), standing: ground === null ? [] : [root.piece.id], strays: [] };
  const attach = (attachment: Attachment, relation: Relation): Placed | undefined => {
    const { guest, host } = attachment;
    const covered = coveredFigures(kin.coats).length;
    for (const { transform, order, tether = null, standing, ...spot } of SPOTS[relation](attachment)) {
      const sunkTo = spot.sunkTo ?? root.sunkTo;
      const placed = place(guest, transform, { follows: host.piece.id, sunkTo, tether });
      const coats = withGuest(kin.coats, placed, host, order);
      if (!touches(placed, host) || coveredFigures(coats).length > covered) continue;
      kin.coats = coats;
      if (standing && kin.standing.includes(host.piece.id)) kin.standing.push(guest.piece.id);
      return placed;
    }
    kin.strays.push(guest.piece);
    return undefined;
  };
  const hosts = [root];
  for (const host of hosts) {
    for (const relation of RELATIONS) {
      const guests = guestsBy(relation, host, company);
      for (const guest of guests) {
        const room = perspective * growthOf(guest, company);
        const placed = attach({ guest, host, company: guests, perspective: room, ground }, relation);
        if (placed) hosts.push(placed);
      }
    }
  }
  return kin;
}

/** The piece that a piece hangs from, unless that is missing or the chain comes round in a circle. */
export function hostOf(piece: Piece, pieces: readonly Piece[]): Piece | undefined {
  const targetOf = ({ anchor, target }: Piece): Piece | undefined =>
    isOneOf(RELATIONS, anchor) ? pieces.find(({ id }) => id === target) : undefined;
  const chain = new Set<Piece>();
  for (let link = targetOf(piece); link && !chain.has(link); link = targetOf(link)) chain.add(link);
  return chain.has(piece) ? undefined : targetOf(piece);
}
