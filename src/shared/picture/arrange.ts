/** Turns the model's rough staging into exact positions and a camera. */
import { GROUND, HORIZON } from '../art/stage';
import type { Wardrobe } from '../document/project';
import { isFigure, piecesOf, type Figure, type Piece, type Staging } from '../document/staging';
import { bottomOf, centreOf, clamp, type Point } from '../geometry';
import type { Facing, Pose } from '../vocabulary';
import { fliesOnAString } from './actor';
import { blocked } from './blocking';
import { cameraFor } from './camera';
import { infoOf } from './cutouts/prop';
import { isOpenGround } from './guises';
import {
  familiesOf,
  hasFigures,
  isInTheSky,
  listenerOf,
  movedTo,
  placeOf,
  settingOf,
  type Family,
} from './layout';
import { isPinned, spaced } from './spacing';

const NEEDING_ANOTHER: readonly Pose[] = ['push', 'pull', 'hug', 'give'];

function withPieces(staging: Staging, change: (piece: Piece) => Partial<Pick<Piece, keyof Piece>>): Staging {
  return {
    ...staging,
    figures: staging.figures.map((figure) => ({ ...figure, ...change(figure) })),
    props: staging.props.map((prop) => ({ ...prop, ...change(prop) })),
  };
}

/** Two who hug face each other, and nobody pushes, pulls or gives to an empty stage. */
function figureFacing(figure: Figure, staging: Staging): Facing {
  const huggers = staging.figures.filter(({ pose, anchor }) => pose === 'hug' && anchor === 'ground');
  if (huggers.length > 1 && huggers.includes(figure)) {
    return huggers.sort((a, b) => a.x - b.x).indexOf(figure) < huggers.length / 2 ? 'right' : 'left';
  }
  // Whoever sits on a sleeper's bed turns to its head.
  const sleeper = staging.figures.find(
    ({ pose, target }) => pose === 'lie' && target !== null && target === figure.target,
  );
  if (sleeper && figure.pose !== 'lie' && figure.anchor === 'on')
    return sleeper.facing === 'left' ? 'right' : 'left';
  if (!NEEDING_ANOTHER.includes(figure.pose) || figure.anchor !== 'ground') return figure.facing;
  if (
    figure.pose === 'push' &&
    staging.props.some(({ anchor, target }) => anchor === 'held' && target === figure.id)
  )
    return figure.facing;
  const others = piecesOf(staging).filter(({ anchor, x }) => anchor === 'ground' && x !== figure.x);
  const [only, second] = new Set(others.map(({ x }): Facing => (x < figure.x ? 'left' : 'right')));
  return only && !second ? only : figure.facing;
}

/** A chair or a bicycle faces as its first user does, and a cart as whoever pushes it. */
function facingOf(piece: Piece, staging: Staging): Facing {
  if (piece.pins.includes('facing')) return piece.facing;
  if (isFigure(piece)) return figureFacing(piece, staging);
  const users = staging.figures.filter(
    ({ anchor, target }) => target === piece.id && (anchor === 'on' || anchor === 'in'),
  );
  const pusher = piece.name === 'cart' ? staging.figures.find(({ pose }) => pose === 'push') : undefined;
  return (
    (users.find(({ pose }) => pose === 'ride' || pose === 'lie') ?? users[0] ?? pusher)?.facing ??
    piece.facing
  );
}

/** What goes without saying: the moon is in the sky, and a crowd stands behind those who have names. */
function withCommonSense(staging: Staging, wardrobe: Wardrobe): Staging {
  const isCrowd = ({ id }: Piece): boolean => wardrobe.characters[id]?.crowd === true;
  const hasLeads = staging.figures.some((figure) => !isCrowd(figure));
  return withPieces(staging, (piece) => {
    const facing = facingOf(piece, staging);
    if (piece.pins.includes('position')) return { facing };
    const info = isFigure(piece) ? undefined : infoOf(piece.name, wardrobe);
    if (info?.name === 'window' && piece.target === null && isOpenGround(placeOf(staging, wardrobe)))
      return { facing, anchor: 'ground' };
    const rises = piece.anchor === 'ground' && info?.sky && info.group !== 'vehicle' && info.group !== 'play';
    return { facing, ...(rises && { anchor: 'air' }), ...(hasLeads && isCrowd(piece) && { depth: 'far' }) };
  });
}

function heightInTheAir(family: Family, others: readonly Family[]): number {
  const ground = GROUND[family.root.piece.depth].y;
  const standing = others.filter(
    (other) => other.element === 'ground' && hasFigures(other) && !other.listens,
  );
  const tallest =
    standing.length > 0 ? clamp(Math.max(...standing.map(({ box }) => box.height)), 120, 400) : 280;
  const { height } = family.box;
  const below = bottomOf(family.box) - family.origin.y;
  if (isInTheSky(family))
    return Math.min(HORIZON.outdoors - 50, ground - tallest * 1.2 + height * 0.3) - below;
  if (fliesOnAString(family.root)) return ground - tallest * 0.95 - below;
  return ground - Math.max(130, tallest * 0.9 - height / 2) - below;
}

/** The back of the listener's head is a little below the speaker's face. */
function listenerLevel(listener: Family, others: readonly Family[]): number {
  const figures = others
    .filter((other) => other !== listener)
    .flatMap(({ members }) => members.filter(({ role }) => role));
  const [face] = (figures.find(({ role }) => role?.acting.speaking) ?? figures[0])?.faces ?? [];
  const [head] = listener.root.faces;
  if (!face || !head) return GROUND.near.y;
  return Math.max(
    GROUND.near.y,
    centreOf(face).y + head.height * 0.12 + listener.origin.y - centreOf(head).y,
  );
}

function levelled(families: readonly Family[], waterLine: number | undefined): Family[] {
  const level = (all: readonly Family[], levelOf: (family: Family) => number): Family[] =>
    all.map((family) =>
      isPinned(family)
        ? family
        : movedTo(family, { x: family.origin.x, y: Math.round(levelOf(family) + 1e-6) }),
    );
  const onLines = level(families, (family) => {
    const ground = GROUND[family.root.piece.depth].y;
    if (family.element === 'air') return heightInTheAir(family, families);
    return family.element === 'water' ? (waterLine ?? ground - 30) : ground;
  });
  return level(onLines, (family) => (family.listens ? listenerLevel(family, onLines) : family.origin.y));
}

/** The listener turns towards the others, unless the author has turned them. */
function withListenerTurned(staging: Staging, wardrobe: Wardrobe): Staging {
  const listener = listenerOf(staging, wardrobe);
  if (!listener || listener.pins.includes('facing')) return staging;
  const others = familiesOf(staging, wardrobe).filter((family) => !family.listens && hasFigures(family));
  const speaker =
    others.find(({ members }) => members.some(({ role }) => role?.acting.speaking)) ?? others[0];
  const facing = speaker && speaker.origin.x < listener.x ? 'left' : 'right';
  return withPieces(staging, ({ id }) => (id === listener.id ? { facing } : {}));
}

function arrangedOnce(rough: Staging, wardrobe: Wardrobe): Staging {
  const staging = withListenerTurned(withCommonSense(blocked(rough, wardrobe), wardrobe), wardrobe);
  const waterLine = settingOf(staging, wardrobe).water?.y;
  const families = spaced(levelled(familiesOf(staging, wardrobe), waterLine), staging.shot);
  const origins = new Map<string, Point>();
  for (const { root, members, origin } of families) {
    for (const member of members) origins.set(member.piece.id, member === root ? origin : member.transform);
  }
  const placed = withPieces(staging, ({ id, pins }) => {
    const origin = origins.get(id);
    return origin && !pins.includes('position')
      ? { x: Math.round(origin.x + 1e-6), y: Math.round(origin.y + 1e-6) }
      : {};
  });
  return staging.pins.includes('camera')
    ? placed
    : { ...placed, camera: cameraFor(staging.shot, familiesOf(placed, wardrobe)) };
}

const MOST_ROUNDS = 4;

/** Places all that is not pinned. Arranging the result again changes nothing. */
export function arrange(staging: Staging, wardrobe: Wardrobe): Staging {
  const positions = (one: Staging): string =>
    piecesOf(one)
      .map(({ x, y, facing }) => [x, y, facing])
      .join();
  let arranged = arrangedOnce(staging, wardrobe);
  // A piece that turns or changes sides unsettles its neighbours.
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const again = arrangedOnce(arranged, wardrobe);
    if (positions(again) === positions(arranged)) break;
    arranged = again;
  }
  return arranged;
}
