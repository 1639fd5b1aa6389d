/**
 * What a staging leaves unsaid: the milk is in the glass, the rope is in the puller's hands, and the castle's door is
 * the one in the backdrop. It is worked out whenever a frame is drawn, and never stored.
 */
import { FILLINGS, isPortion } from '../art/props/fillings';
import { isBeast } from '../art/puppet/creature';
import type { Wardrobe } from '../document/project';
import { isFigure, type Figure, type Piece, type Prop } from '../document/staging';
import type { Place, Relation } from '../vocabulary';

/** It is pushed along by a handle at its back. */
export const HANDLED = /^(wheelbarrow|pram|trolley|lawnmower)$/;
export const BEDS = /^(bed|hammock)$/;

const ROOMS_WITH_WINDOWS: readonly Place[] = [
  'room',
  'kitchen',
  'bedroom',
  'hut',
  'palace',
  'office',
  'library',
];
const FIXTURES = new Map<string, readonly Place[]>([
  ['door', ['house', 'castle', 'school']],
  ['fence', ['house', 'garden']],
  ['gate', ['castle']],
  ['window', ['house', 'castle', 'school', ...ROOMS_WITH_WINDOWS]],
  ['wall', ['house', 'castle', 'classroom', ...ROOMS_WITH_WINDOWS]],
]);

type Link = [guest: Piece, anchor: Relation, host: Piece];

const isProp = (piece: Piece): piece is Prop => !isFigure(piece);
const isUnplaced = ({ pins }: Piece): boolean => !pins.includes('position');
const isLoose = (piece: Piece): boolean => piece.anchor === 'ground' && isUnplaced(piece);

export function isServedWith(filling: Piece, vessel: Piece): boolean {
  return (
    isProp(filling) && isProp(vessel) && FILLINGS.get(filling.name)?.vessels.includes(vessel.name) === true
  );
}

function servings(props: readonly Prop[]): Link[] {
  const taken = new Set(props.filter(({ anchor }) => anchor === 'in').map(({ target }) => target));
  return props.flatMap((filling): Link[] => {
    const vessels = props.filter((vessel) => isServedWith(filling, vessel) && !taken.has(vessel.id));
    const beside = vessels.find(
      ({ anchor, target }) => target !== null && anchor === filling.anchor && target === filling.target,
    );
    const vessel = isUnplaced(filling) ? (beside ?? vessels.find(() => isLoose(filling))) : undefined;
    const spare = vessels.find((one) => isLoose(one) && isPortion(one.name) && one.id !== filling.target);
    const link: Link | undefined = vessel ? [filling, 'in', vessel] : spare && [spare, 'in', filling];
    taken.add((vessel ?? spare)?.id ?? null);
    return link ? [link] : [];
  });
}

function handholds(props: readonly Prop[], figures: readonly Figure[]): Link[] {
  const grasped = (name: RegExp, pose: Figure['pose']): Link[] => {
    const prop = props.find((one) => name.test(one.name) && isLoose(one));
    const figure = figures.find((one) => one.pose === pose && one.anchor === 'ground');
    return prop && figure ? [[prop, 'held', figure]] : [];
  };
  return [...grasped(HANDLED, 'push'), ...grasped(/^(rope|string)$/, 'pull')];
}

/** Whoever lies on a bed is tucked in, except a person's pet. In a shared bed, so is whoever sits up with them. */
function sleepers(props: readonly Prop[], figures: readonly Figure[], { characters }: Wardrobe): Link[] {
  const isOnFourLegs = ({ id }: Figure): boolean => isBeast(characters[id]?.puppet.kind ?? 'human');
  return props
    .filter(({ name }) => BEDS.test(name))
    .flatMap((bed) => {
      const users = figures.filter(
        ({ anchor, target }) => target === bed.id && (anchor === 'on' || anchor === 'in'),
      );
      const owners = users.every(isOnFourLegs) ? users : users.filter((user) => !isOnFourLegs(user));
      const tucked = owners.filter(({ pose, anchor }) => pose === 'lie' || anchor === 'in');
      const inside = tucked.length > 1 ? owners : tucked;
      return users.map((user): Link => [user, inside.includes(user) ? 'in' : 'on', bed]);
    });
}

export function withImpliedAnchors(pieces: readonly Piece[], wardrobe: Wardrobe): Piece[] {
  const [props, figures] = [pieces.filter(isProp), pieces.filter(isFigure)];
  const links = [...servings(props), ...handholds(props, figures), ...sleepers(props, figures, wardrobe)];
  return pieces.map((piece) => {
    const link = links.find(([guest]) => guest === piece);
    return link ? { ...piece, anchor: link[1], target: link[2].id } : piece;
  });
}

/** The place shows it already, and neither the author nor another piece has a use for a second. */
export function isPartOfPlace(piece: Piece, pieces: readonly Piece[], place: Place): boolean {
  if (isFigure(piece) || piece.pins.length > 0 || piece.colour !== null || piece.target !== null)
    return false;
  const isUsed = pieces.some(({ target }) => target === piece.id);
  return FIXTURES.get(piece.name)?.includes(place) === true && !isUsed && pieces.some(isFigure);
}
