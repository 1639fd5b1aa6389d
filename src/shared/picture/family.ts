/** A piece that stands by itself, with all that it holds, wears and carries. */
import type { Figure, Piece } from '../document/staging';
import { centreOf, clamp, grown, overlapArea } from '../geometry';
import { isOneOf, RELATIONS, type Relation } from '../vocabulary';
import { actorOf, isNamed, isPosed, place, sideOf, type Actor, type Placed } from './actor';
import { heldSpots } from './anchors/held';
import { behindSpots, isCanopy, underSpots } from './anchors/hiding';
import { inSpots, onSpots, totalRoom } from './anchors/resting';
import type { Attachment, Spot } from './anchors/spot';
import { wornSpots } from './anchors/worn';
import { unseen } from './attire';
import { coveredFigures, type Coat } from './cover';
import type { Acting } from './cutouts/figure';
import { guiseOf, isShownByHost } from './guises';
import { handsFor, postureFor, type Company } from './posture';
import { joining } from './transform';

const SPOTS: Record<Relation, (attachment: Attachment) => Spot[]> = {
  // What a desk holds lies on it.
  held: (attachment) => (attachment.host.info?.group === 'furniture' ? onSpots : heldSpots)(attachment),
  worn: wornSpots,
  on: onSpots,
  in: inSpots,
  under: underSpots,
  behind: behindSpots,
};

/** A guest that its host shows takes up no room of its own. */
function within({ guest, host }: Attachment): Spot[] {
  const scale = (Math.min(host.box.width, host.box.height) * 0.6) / guest.stature;
  return [{ transform: joining(centreOf(guest.cutout.box), centreOf(host.box), { scale }), order: 'over' }];
}

export interface Kin {
  coats: Coat[];
  /** The ids of those that stand on the ground. */
  standing: string[];
  /** Guests for which there was no spot. They stand by themselves instead. */
  strays: Piece[];
}

function guestsBy(relation: Relation, host: Actor, company: Company): Actor[] {
  const direct = (figure: Figure): Partial<Acting> => ({
    ...handsFor(figure, company),
    ...postureFor(figure, host, company),
  });
  const guests = company
    .guestsOf(host.piece)
    .filter(({ anchor }) => anchor === relation)
    .flatMap(
      (piece) =>
        actorOf(piece, company.wardrobe, direct, guiseOf(piece, company.guestsOf(piece), company.place)) ??
        [],
    )
    .map((actor) => (isShownByHost(actor.piece, host.piece, company.wardrobe) ? unseen(actor) : actor));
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
    host.cutout.windows ? 1 : totalRoom(figures('in')) / (width * 0.85),
    Math.min(
      1.35,
      totalRoom(figures('on')) / (width * (isNamed(host, /^(mat|blanket|towel)$/) ? 0.85 : 1.25)),
    ),
    Math.min(1.4, (tallest('under') * (isCanopy(host) ? 1.7 : 1.2)) / height),
    host.guise.use === 'covering'
      ? Math.max(0, ...figures('under').map(({ cutout }) => cutout.box.width * 0.76)) / width
      : 1,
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
    const spots = guest.cutout.svg === '' && !host.role ? within(attachment) : SPOTS[relation](attachment);
    for (const { transform, order, tether = null, standing, ...spot } of spots) {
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
        const placed = attach(
          {
            guest,
            host,
            company: guests.filter((one) => one === guest || one.cutout.svg !== ''),
            perspective: room,
            ground,
          },
          relation,
        );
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
