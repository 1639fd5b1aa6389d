import { centreOf, type Point } from '../../geometry';
import { handOf, isNamed, pointOn } from '../actor';
import { apply, joining, shifted } from '../transform';
import { sliding, statureOf, type Attachment, type Spot } from './spot';

/** The catalogue's own hats, glasses and ties are drawn for a head this wide. */
const MODEL_HEAD = 100;

const ON_THE_BACK = /pack|bag|satchel|wing|cape|shell|guitar|basket/;
const ON_THE_FEET = /shoe|boot|sock|trainer|sandal|slipper|skate/;
const ON_THE_HAND = /glove|mitten|^ring$|watch|bracelet|plaster|bandage/;

export function wornSpots({ guest, host }: Attachment): Spot[] {
  const { side } = host.transform;
  const { box } = guest.cutout;
  const head = host.cutout.crown.width * host.transform.scale;
  const [face] = host.faces;
  const worn = guest.info?.worn;
  const turn = host.cutout.crown.tilt + host.transform.turn;
  const isTailored = worn && guest.info?.picture.source === 'drawn';
  const sized = (heads: number): number =>
    guest.piece.scale * head * (isTailored ? 1 / MODEL_HEAD : heads / guest.stature);
  const collar = { x: 0, y: box.y };

  if (face) {
    /** A point so many head widths forward of the face's middle and below it. */
    const fromFace = (x: number, y: number): Point =>
      apply({ ...centreOf(face), scale: head, side, turn }, { x, y });
    const trunk = Math.min(statureOf(host) * 0.42, head * 1.5) / head;
    if (worn === 'face' || isNamed(guest, /headphones/)) {
      const [at, heads] = worn === 'face' ? [fromFace(0.1, 0.04), 0.9] : [fromFace(0, -0.18), 1.35];
      const transform = joining(centreOf(box), at, { scale: sized(heads), side, turn });
      return [{ transform, order: worn === 'face' ? 'between' : 'behind' }];
    }
    if (isNamed(guest, ON_THE_BACK)) {
      const scale = (guest.piece.scale * trunk * head * (worn ? 1.15 : 0.8)) / guest.stature;
      const transform = joining(collar, fromFace(worn ? -0.15 : -0.42, 0.45), { scale, side, turn: 10 });
      return [{ transform, order: 'behind' }];
    }
    if (isNamed(guest, ON_THE_FEET) || isNamed(guest, ON_THE_HAND)) {
      const at = isNamed(guest, ON_THE_HAND)
        ? handOf(host)
        : shifted(centreOf(host.solid.at(-1) ?? host.box), 0, -head * 0.1);
      const transform = joining(centreOf(box), at, { scale: sized(0.5), side });
      return [
        { transform, order: 'over' },
        { transform, order: 'behind' },
      ];
    }
    if (worn === 'neck' || worn === 'body') {
      const isLow = isNamed(guest, /trousers|shorts|underpants/);
      const scale = sized(worn === 'neck' ? 0.7 : trunk * (isLow ? 0.65 : 1));
      const transform = joining(collar, fromFace(0, isLow ? 0.5 + trunk * 0.55 : 0.46), { scale, side });
      return [...sliding({ transform, order: 'between' }, 0, head * 0.3), { transform, order: 'behind' }];
    }
  }
  const transform = joining({ x: 0, y: face ? -box.height * 0.14 : 0 }, pointOn(host, 'crown'), {
    scale: sized(worn ? 0.7 : 0.9),
    side,
    turn,
  });
  return [...sliding({ transform, order: 'between' }, 0, -head * 0.25), { transform, order: 'behind' }];
}
