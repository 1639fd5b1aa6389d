import { isBeast } from '../../art/puppet/creature';
import type { Kind } from '../../document/character';
import { centreOf, clamp, rightOf, type Point } from '../../geometry';
import { fliesOnAString, handOf, isNamed, isPosed, type Actor } from '../actor';
import type { Cutout } from '../cutouts/cutout';
import { HANDLED } from '../implied';
import { joining, ORIGIN, shifted } from '../transform';
import { naturalScale, rankOf, scaleWithin, sliding, statureOf, type Attachment, type Spot } from './spot';

/** A smaller thing is painted over the hand that holds it. */
const HIDDEN_BY_FINGERS = 56;

/** Those who go on two legs and can take a person on their backs. */
const BROAD_BACKED: readonly Kind[] = ['human', 'robot', 'monster', 'dragon', 'dinosaur', 'bear'];

/** In metres. A bone or a ball may stay in the mouth. */
const LARGEST_MOUTHFUL = 0.25;

function kindOf({ role }: Actor): Kind | undefined {
  return role?.character.puppet.kind;
}

function isLong({ cutout: { box } }: Actor): boolean {
  return Math.max(box.width, box.height) > 2 * Math.min(box.width, box.height);
}

/** Too large to lift, it goes alongside: a cow on a lead, a bicycle by its handlebars. */
export function isLed(guest: Actor, host: Actor): boolean {
  const ratio = (guest.stature * guest.piece.scale) / host.stature;
  if (guest.role) return guest.role.character.puppet.kind !== 'human' && ratio > 0.85;
  const group = guest.info?.group;
  if (isPosed(host, 'carry') && group === 'animal') return ratio > 0.95;
  const isBulky = group === 'animal' || group === 'vehicle';
  return guest.stature > 190 && (isBulky ? ratio > 0.55 : group === 'structure' && !isLong(guest));
}

function alongside(attachment: Attachment, ground: number): Spot[] {
  const { guest, host } = attachment;
  const { side } = host.transform;
  const scale = naturalScale(attachment);
  const width = guest.cutout.box.width * scale;
  const isAnimal = guest.role !== null || guest.info?.group === 'animal';
  const way = isAnimal || isPosed(host, 'pull') ? -side : side;
  const x = host.transform.x + way * (isAnimal ? width * 0.5 + host.box.width * 0.4 : width * 0.35);
  const transform = joining(ORIGIN, { x, y: ground - 6 }, { scale, side });
  const tether = isAnimal ? handOf(host) : undefined;
  return sliding({ transform, order: 'behind', standing: true, tether }, way * width * 0.6, 0);
}

/** The back end of a handle. An emoji does not say where that is. */
export function handleOf({ box, grip }: Cutout): Point {
  return grip.x < box.x / 2 ? grip : { x: box.x + 8, y: box.y + 10 };
}

/** On its wheels, a little larger or smaller if that brings its handle to the hand. */
function byTheHandle(attachment: Attachment, ground: number): Spot[] {
  const { guest, host } = attachment;
  const { side } = host.transform;
  const [hand, handle, natural] = [handOf(host), handleOf(guest.cutout), naturalScale(attachment)];
  const scale = clamp((hand.y - ground) / handle.y, natural * 0.6, natural * 1.25);
  const transform = joining({ x: handle.x, y: 0 }, { x: hand.x, y: ground }, { scale, side });
  return sliding({ transform, order: 'behind', standing: true }, side * 60, 0);
}

export function onTheBack(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  const { side } = host.transform;
  const scale = scaleWithin(attachment, guest.stature, statureOf(host) * 0.8);
  const [head = host.box] = host.faces;
  const back = shifted(centreOf(head), -side * head.height * 0.55, head.height * 1.05);
  const transform = joining(guest.cutout.contact, back, {
    scale,
    side,
    turn: isPosed(guest, 'ride') ? -10 : 0,
  });
  // Behind a dragon, its wings would hide the rider.
  const astride =
    kindOf(host) === 'dragon' ? sliding({ transform, order: 'over' }, -side * head.height, 0) : [];
  return [
    ...astride,
    ...sliding({ transform, order: 'behind' }, -side * head.height * 0.3, -head.height * 0.8),
  ];
}

export function ridesPiggyback(guest: Actor, host: Actor): boolean {
  const isUpright = BROAD_BACKED.some((kind) => kind === kindOf(host));
  const isRider = kindOf(guest) === 'human' || (guest.role !== null && isPosed(guest, 'ride'));
  return isRider && isUpright && !isPosed(host, 'lie', 'crawl', 'swim', 'fly');
}

function inArms(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  const { side } = host.transform;
  const scale = scaleWithin(attachment, guest.stature, statureOf(host) * 0.52);
  const { box, contact } = guest.cutout;
  const seat = isPosed(guest, 'lie') ? { x: centreOf(box).x, y: -box.height * 0.2 } : contact;
  const transform = joining(seat, shifted(handOf(host, rankOf(attachment)), side * 6, 8), { scale, side });
  const reach = guest.stature * scale;
  return sliding(
    { transform, order: isPosed(guest, 'lie') ? 'over' : 'between' },
    side * reach * 0.55,
    reach * 0.3,
  );
}

function onAString(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  const { side } = host.transform;
  const tether = handOf(host, rankOf(attachment));
  const scale = scaleWithin(attachment, guest.stature, statureOf(host) * 0.6);
  const isKite = isNamed(guest, /kite/);
  const drift = (isPosed(host, 'run') ? -side : side) * statureOf(host) * (isKite ? 0.85 : 0.22);
  const end = {
    x: tether.x + drift,
    y: host.box.y + guest.cutout.box.height * scale * (isKite ? 0.1 : 0.35),
  };
  return sliding(
    { transform: joining(ORIGIN, end, { scale, side: drift < 0 ? -1 : 1 }), order: 'behind', tether },
    drift,
    -100,
  );
}

/** As a share of the holder's height. */
function largestInHand({ guest, host }: Attachment): number {
  if (isPosed(host, 'eat', 'drink', 'phone')) return 0.22;
  if (isNamed(guest, /umbrella|parasol/)) return 0.85;
  return isLong(guest) ? 0.85 : 0.42;
}

function inHand(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  const { side } = host.transform;
  const rank = rankOf(attachment);
  // Small things are drawn enlarged to be seen on the ground, which a hand makes needless.
  const length = guest.stature * attachment.perspective * ((guest.info?.metres ?? 1) < 0.4 ? 0.78 : 1);
  const scale = scaleWithin(
    attachment,
    guest.stature,
    Math.min(length, statureOf(host) * largestInHand(attachment)),
  );
  const { box, grip } = guest.cutout;
  const [width, height] = [box.width * scale, box.height * scale];
  // A thing that is gripped by its middle would vanish behind the hand.
  const isCupped = Math.abs(grip.y - centreOf(box).y) < box.height * 0.15 && height < width * 2;
  const hand = shifted(
    handOf(host, rank),
    side * width * ((isCupped ? 0.28 : 0) + rank * 0.25),
    isCupped ? -height * 0.15 : 0,
  );
  const transform = joining(grip, hand, { scale, side });
  const belowGround = Math.max(0, transform.y - (attachment.ground ?? Infinity));
  const order = Math.max(width, height) < HIDDEN_BY_FINGERS * host.transform.scale ? 'over' : 'between';
  const spot: Spot = { transform: shifted(transform, 0, -belowGround), order };
  const [face] = host.faces;
  // At the ear a thing must move back to clear the face, and anywhere else forward.
  const away = face && isPosed(host, 'phone') ? Math.sign(hand.x - centreOf(face).x) : side;
  const leaning = (at: Point, turn: number): Spot => ({
    ...spot,
    transform: joining(at, hand, { scale, side, turn }),
  });
  const isUpright = height > width * 1.5 && !isPosed(host, 'phone', 'drink');
  return [
    ...(isUpright && isPosed(host, 'dig') ? [leaning({ x: grip.x, y: box.y + box.height * 0.22 }, -42)] : []),
    ...(isUpright ? [spot, ...[15, 30, 45, 60].map((turn) => leaning(grip, turn))] : []),
    ...sliding(spot, away * width * 0.6, height * 0.25),
    ...sliding({ ...spot, order: 'behind' }, away * width * 0.5, 0),
  ];
}

/** An animal on four legs sets its load down when it stops. */
function atItsFeet(attachment: Attachment): Spot[] {
  const { guest, host, ground } = attachment;
  const kind = kindOf(host);
  const rests =
    kind &&
    isBeast(kind) &&
    isPosed(host, 'stand', 'talk', 'sit', 'lie', 'point', 'think', 'cry', 'hug', 'wave', 'shrug');
  if (!rests || ground === null || (guest.info?.metres ?? 0) <= LARGEST_MOUTHFUL) return [];
  const { side } = host.transform;
  const scale = scaleWithin(attachment, guest.stature, statureOf(host) * 0.5);
  const width = guest.cutout.box.width * scale;
  const x = (side > 0 ? rightOf(host.box) : host.box.x) - side * width * (0.2 + rankOf(attachment));
  const transform = joining(ORIGIN, { x, y: ground + 4 }, { scale, side });
  return sliding({ transform, order: 'over', standing: true }, side * width * 0.7, 0);
}

export function heldSpots(attachment: Attachment): Spot[] {
  const { guest, host, ground } = attachment;
  if (ground !== null && isPosed(host, 'push') && isNamed(guest, HANDLED))
    return byTheHandle(attachment, ground);
  if (ground !== null && isLed(guest, host)) return alongside(attachment, ground);
  if (fliesOnAString(guest)) return onAString(attachment);
  if (!guest.role) return [...atItsFeet(attachment), ...inHand(attachment)];
  const isHeavy = ridesPiggyback(guest, host) && guest.stature > host.stature * 0.8 && !isPosed(guest, 'lie');
  return [...(isHeavy ? [] : inArms(attachment)), ...onTheBack(attachment)];
}
