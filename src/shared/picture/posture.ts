/** How a figure's hands and legs answer to what it holds and what it rests on. */
import type { Wardrobe } from '../document/project';
import { isFigure, type Figure, type Piece } from '../document/staging';
import { clamp } from '../geometry';
import type { Place, Pose } from '../vocabulary';
import { actorOf, isNamed, type Actor } from './actor';
import { handleOf, isLed } from './anchors/held';
import { isCanopy } from './anchors/hiding';
import { isMount } from './anchors/resting';
import { isSharedBed } from './anchors/sleeping';
import { attireOf } from './attire';
import { standingHeight, type Acting } from './cutouts/figure';
import { propCutout } from './cutouts/prop';
import { isShownByHost } from './guises';
import { BEDS, HANDLED } from './implied';

export interface Company {
  wardrobe: Wardrobe;
  place: Place;
  /** The pieces that hang from a piece. */
  guestsOf(piece: Piece): Piece[];
}

/** Poses that say nothing of the legs, and so can give way to what the anchor needs. */
const UPRIGHT: readonly Pose[] = ['stand', 'walk'];

/** Said of somebody who is carried along, these are what the mount does. */
const TRAVELLING: readonly Pose[] = ['fly', 'run', 'swim'];

/** Done sitting down wherever there is something to sit on, in or under. */
const SEDENTARY: readonly Pose[] = ['sit', 'ride', 'eat', 'drink', 'read'];

/** On or in one of these, anything that needs no legs is done sitting down. */
const SEATS =
  /chair|bench|sofa|stool|throne|swing|seesaw|bed|tree|^(bath|mat|blanket|towel|pillow|log|stump|branch)$/;

/** Both hands go to the handle of a wheelbarrow or a pram, as far as the figure's height allows. */
function onTheHandle(figure: Figure, guests: readonly Piece[], wardrobe: Wardrobe): Partial<Acting> {
  const barrow = guests.find(
    (guest) => guest.anchor === 'held' && !isFigure(guest) && HANDLED.test(guest.name),
  );
  const cutout = barrow && !isFigure(barrow) ? propCutout(barrow, wardrobe) : undefined;
  const puppet = wardrobe.characters[figure.id]?.puppet;
  const pushes =
    figure.pose === 'push' || (['walk', 'hold'].includes(figure.pose) && !figure.pins.includes('pose'));
  if (!cutout || !puppet || !pushes || figure.anchor !== 'ground') return {};
  const height = standingHeight(puppet);
  const hand = {
    x: Math.round(height * 0.36),
    y: Math.round(clamp(handleOf(cutout).y, -height * 0.55, -height * 0.36)),
  };
  return {
    pose: 'push',
    reaches: { nearArm: hand, farArm: { x: hand.x + 8, y: hand.y - 4 }, ...figure.reaches },
  };
}

export function handsFor(figure: Figure, company: Company): Partial<Acting> {
  const guests = company.guestsOf(figure);
  const drawnIn = guests.filter((guest) => isShownByHost(guest, figure, company.wardrobe));
  const anchors = guests.filter((guest) => !drawnIn.includes(guest)).map(({ anchor }) => anchor);
  const held = anchors.filter((anchor) => anchor === 'held').length;
  // With empty hands, a puppet that carries would draw a parcel of its own.
  const isLaden = figure.pose === 'carry' && anchors.includes('on');
  const hauling = figure.pose === 'pull' && held === 0 && figure.anchor === 'ground';
  return {
    holding: held > 0 || isLaden || hauling,
    bothHands: held > 1,
    hauling,
    attire: attireOf(drawnIn),
    ...onTheHandle(figure, guests, company.wardrobe),
  };
}

/** Whether a sitter's legs hang down from it. On a mat, or in a bed or a tent, they stretch out. */
function hasLegroom({ anchor }: Figure, host: Actor): boolean {
  if (anchor !== 'in') return host.cutout.top.y < -40;
  return !isNamed(host, BEDS) && (host.cutout.front !== '' || host.info?.group !== 'structure');
}

export function postureFor(figure: Figure, host: Actor, company: Company): Partial<Acting> {
  const { anchor, pose } = figure;
  const isFree = !figure.pins.includes('pose');
  const givesWay = UPRIGHT.includes(pose) && isFree;
  if (anchor === 'under')
    return givesWay && !isCanopy(host)
      ? { pose: 'crawl' }
      : { onTheFloor: SEDENTARY.includes(pose) || !isCanopy(host) };
  if (anchor === 'behind') return {};
  // Seen from the foot of the bed, a sleeper is upright.
  if (anchor === 'in' && pose === 'lie' && isSharedBed(host)) return { pose: 'stand', abed: true };
  // The vehicle does the flying, and a driver's arms would come through a cab's wall.
  const isPassive = pose === 'fly' || (pose === 'ride' && host.cutout.windows !== undefined);
  if (anchor === 'in' && isPassive && isFree) return { pose: 'sit', seated: true };
  const itself = actorOf(figure, company.wardrobe, () => ({}));
  if (anchor === 'held' && itself && isLed(itself, host)) return {};
  const isCarried = anchor === 'held' || host.role !== null || host.info?.group === 'animal';
  if (anchor === 'on' && isMount(host) && TRAVELLING.includes(pose) && isFree)
    return { pose: 'ride', seated: true };

  const sits = isCarried || SEDENTARY.includes(pose) || isMount(host) || isNamed(host, SEATS);
  const seated = sits && hasLegroom(figure, host);
  return { seated, onTheFloor: sits && !seated, ...(isCarried && givesWay && { pose: 'sit' }) };
}
