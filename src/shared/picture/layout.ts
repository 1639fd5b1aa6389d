/** Resolves a staging's anchors: where every piece really is, and the order to paint them in. */
import { PLACE_INFO, type PlaceInfo } from '../art/places/info';
import { GROUND } from '../art/stage';
import type { Wardrobe } from '../document/project';
import { isFigure, piecesOf, type Figure, type Piece, type Staging } from '../document/staging';
import { bottomOf, union, type Box, type Point } from '../geometry';
import { isOneOf, RELATIONS, type ELEMENTS, type Place } from '../vocabulary';
import { actorOf, moved, place, sideOf, type Actor, type Placed } from './actor';
import type { Coat } from './cover';
import { cuesFor, turnedAway } from './cues';
import { propCutout } from './cutouts/prop';
import { gather, growthOf, hostOf, type Kin } from './family';
import { guiseOf } from './guises';
import { isPartOfPlace, withImpliedAnchors } from './implied';
import { handsFor, type Company } from './posture';
import { IDENTITY } from './transform';

export interface Family extends Pick<Kin, 'coats' | 'standing'> {
  root: Placed;
  members: Placed[];
  /** The point of the ground, or of the water's surface, that the root's x and y name. */
  origin: Point;
  element: (typeof ELEMENTS)[number];
  box: Box;
  /** Seen from behind, large in the foreground. */
  listens: boolean;
}

const SHOULDER_SCALE = 1.55;

/** Anything this tall is scenery, which figures stand in front of. */
const SCENERY_HEIGHT = 230;

export function placeOf(staging: Staging, wardrobe: Wardrobe): Place {
  return wardrobe.locations[staging.location ?? '']?.place ?? staging.place;
}

export function settingOf(staging: Staging, wardrobe: Wardrobe): PlaceInfo {
  return PLACE_INFO[placeOf(staging, wardrobe)];
}

/** Each piece that has art, once. */
export function drawablePieces(staging: Staging, wardrobe: Wardrobe): Piece[] {
  return piecesOf(staging)
    .filter((piece) => (isFigure(piece) ? wardrobe.characters[piece.id] : propCutout(piece, wardrobe)))
    .filter((piece, index, all) => all.findIndex(({ id }) => id === piece.id) === index);
}

/** Whose shoulder the camera looks over. Only a puppet has a back view. */
export function listenerOf(staging: Staging, wardrobe: Wardrobe): Figure | undefined {
  const figures = staging.figures.filter(({ id }) => wardrobe.characters[id]);
  if (staging.shot !== 'shoulder' || figures.length < 2) return undefined;
  const pieces = piecesOf(staging);
  return figures
    .toSorted((a, b) => Number(a.pose === 'talk') - Number(b.pose === 'talk'))
    .find((figure) => {
      const character = wardrobe.characters[figure.id];
      const isFree = figure.anchor === 'ground' && !figures.some((other) => hostOf(other, pieces) === figure);
      return isFree && !figure.speaking && !character?.crowd && character?.drawings.length === 0;
    });
}

function elementOf(piece: Piece, place: Place): Family['element'] {
  const needsWater =
    place === 'sea' || (piece.anchor === 'ground' && isFigure(piece) && piece.pose === 'swim');
  const swims = piece.anchor === 'water' || (piece.anchor !== 'air' && needsWater);
  if (swims) return place === 'underwater' ? 'air' : 'water';
  return piece.anchor === 'air' ? 'air' : 'ground';
}

/** How much of a floating piece is under the surface. */
function draughtOf({ cutout: { box, faces }, info }: Actor): number {
  const chin = Math.max(...faces.map((face) => bottomOf(face) + face.height * 0.08), box.y);
  const share = info?.group === 'vehicle' ? Math.min(0.24, 26 / box.height) : faces.length > 0 ? 0.5 : 0.36;
  return -Math.max(chin, bottomOf(box) - box.height * share);
}

export function isScenery({ role, box, follows }: Placed): boolean {
  return !role && follows === null && box.height > SCENERY_HEIGHT;
}

function familyAt(
  origin: Point,
  kin: Kin,
  more: Pick<Family, 'element' | 'listens'>,
  rootId: string,
): Family[] {
  const members = kin.coats.filter(({ part }) => part === 'svg').map(({ placed }) => placed);
  const root = members.find(({ piece }) => piece.id === rootId);
  if (!root) return [];
  const box = union(members.map((member) => member.box));
  return [movedTo({ ...kin, ...more, root, members, box, origin: { x: 0, y: 0 } }, origin)];
}

export function movedTo(family: Family, origin: Point): Family {
  const [dx, dy] = [origin.x - family.origin.x, origin.y - family.origin.y];
  const after = new Map(family.members.map((member) => [member, moved(member, dx, dy)]));
  const members = [...after.values()];
  return {
    ...family,
    origin,
    members,
    root: after.get(family.root) ?? family.root,
    coats: family.coats.map(({ placed, part }) => ({ placed: after.get(placed) ?? placed, part })),
    box: union(members.map(({ box }) => box)),
  };
}

export function familiesOf(staging: Staging, wardrobe: Wardrobe): Family[] {
  const setting = placeOf(staging, wardrobe);
  const drawable = drawablePieces(staging, wardrobe);
  const pieces = withImpliedAnchors(
    drawable.filter((piece) => !isPartOfPlace(piece, drawable, setting)),
    wardrobe,
  );
  const hosts = new Map(pieces.map((piece) => [piece, hostOf(piece, pieces)]));
  const company: Company = {
    wardrobe,
    place: setting,
    guestsOf: (host) => pieces.filter((piece) => hosts.get(piece) === host),
  };
  const listener = listenerOf(staging, wardrobe);
  const { water } = settingOf(staging, wardrobe);
  const roots = pieces.filter((piece) => !hosts.get(piece));
  const families: Family[] = [];
  for (const piece of roots) {
    const listens = piece === listener;

    const actor = actorOf(
      piece,
      wardrobe,
      (figure) => ({
        ...handsFor(figure, company),
        ...(listens ? turnedAway(figure) : cuesFor(figure, staging, wardrobe)),
      }),
      guiseOf(piece, company.guestsOf(piece), setting),
    );
    if (!actor) continue;
    const element = listens ? 'ground' : elementOf(piece, setting);
    const isOffshore = element === 'water' && water !== null && water.y < GROUND.far.y;
    const perspective = listens ? SHOULDER_SCALE : isOffshore ? 0.78 : GROUND[piece.depth].scale;
    const scale = piece.scale * perspective * growthOf(actor, company);
    const y = element === 'water' ? draughtOf(actor) * scale : 0;
    const root = place(
      actor,
      { ...IDENTITY, y, scale, side: sideOf(actor) },
      { sunkTo: element === 'water' ? 0 : null },
    );
    const kin = gather(root, company, perspective, element === 'ground' ? 0 : null);
    roots.push(...kin.strays);
    const level = element === 'water' && water ? water.y : GROUND[piece.depth].y;
    const origin = { x: piece.x, y: isOneOf(RELATIONS, piece.anchor) ? level : piece.y };
    families.push(...familyAt(origin, kin, { element, listens }, piece.id));
  }
  return families;
}

export function hasFigures(family: Family): boolean {
  return family.members.some(({ role }) => role);
}

/** Hangs in the sky or on the wall, behind everything else. */
export function isInTheSky(family: Family): boolean {
  const { info } = family.root;
  const isFarOff = info?.sky === true && info.group !== 'animal' && info.group !== 'play';
  return family.element === 'air' && isFarOff && !hasFigures(family);
}

/** Larger is nearer. On one ground line, scenery is behind figures and small things are before them. */
export function nearnessOf(family: Family): number {
  const { root, origin, element } = family;
  if (isInTheSky(family)) return -1e6;
  if (family.listens) return 1e6;
  const line = element === 'air' ? GROUND[root.piece.depth].y : origin.y;
  if (hasFigures(family)) return line - family.box.height / 1e4;
  return line + (root.box.height > SCENERY_HEIGHT / 2 ? -0.5 : 0.5);
}

export function paintOrder(families: readonly Family[]): Coat[] {
  const coats = families.toSorted((a, b) => nearnessOf(a) - nearnessOf(b)).flatMap((family) => family.coats);
  const layerOf = ({ piece, follows }: Placed): number => {
    const host = coats.find(({ placed }) => placed.piece.id === follows);
    return piece.layer + (host ? layerOf(host.placed) : 0);
  };
  return coats.toSorted((a, b) => layerOf(a.placed) - layerOf(b.placed));
}
