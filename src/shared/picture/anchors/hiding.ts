/** `under` and `behind`. */
import { centreOf } from '../../geometry';
import { sideOf, type Actor } from '../actor';
import { hiddenShare } from '../cover';
import { applyToBox, joining } from '../transform';
import { elbowRoom } from './resting';
import { underBlanket } from './sleeping';
import { footOf, naturalScale, rankOf, sliding, type Attachment, type Spot } from './spot';

/** One can stand under it, as under a tree. */
export function isCanopy(host: Actor): boolean {
  return host.cutout.box.height * host.piece.scale > 300;
}

/** Slides out from behind the host, the shorter way, until enough of the guest shows. */
function peeking(attachment: Attachment, level: number, reach: number, shrink = 1): Spot[] {
  const { guest, host } = attachment;
  const scale = naturalScale(attachment) * shrink;
  const [face = guest.cutout.box] = guest.cutout.faces;
  const wall = [...host.solid, ...host.frontSolid];
  const side = sideOf(guest);
  const foot = { x: host.transform.x, y: level };
  const leans = guest.role !== null && guest.piece.anchor === 'behind' && isCanopy(host);
  const ways = rankOf(attachment) % 2 ? [-side, side] : [side, -side];
  return ways
    .flatMap((way) => {
      const transform = joining({ x: centreOf(face).x, y: 0 }, foot, {
        scale,
        side,
        turn: leans ? 11 * way * side : 0,
      });
      const spots = sliding(
        { transform, order: 'behind', standing: true },
        way * reach * (host.box.width + face.width * scale),
        0,
        20,
      );
      return spots.map((spot, step) => ({ spot, step }));
    })
    .sort((a, b) => a.step - b.step)
    .map(({ spot }) => spot)
    .filter((spot) => hiddenShare(applyToBox(spot.transform, face), wall) < (guest.role ? 0.1 : 0.4));
}

export function behindSpots(attachment: Attachment): Spot[] {
  return peeking(attachment, footOf(attachment.host).y - 8 * attachment.perspective, 0.55);
}

export function underSpots(attachment: Attachment): Spot[] {
  const { guest, host, ground } = attachment;
  if (ground === null) return [];
  if (!isCanopy(host) && host.follows === null) {
    // Better a little smaller and right underneath than at full size and beside it.
    const underneath = [1, 0.88, 0.76].flatMap((shrink) => peeking(attachment, ground - 2, 0.18, shrink));
    return [
      ...underBlanket(attachment, ground),
      ...underneath,
      ...peeking(attachment, ground - 2, 0.55, guest.role ? 0.88 : 1),
    ];
  }
  const side = sideOf(guest);
  const rank = rankOf(attachment);
  const step = Math.max(host.box.width * 0.28, elbowRoom(guest) * attachment.perspective * 0.6);
  const way = attachment.company.length > 1 ? (rank % 2 ? 1 : -1) : side;
  const foot = { x: host.transform.x + way * step * (1 + 2 * Math.floor(rank / 2)), y: ground + 8 };
  const transform = joining({ x: 0, y: 0 }, foot, { scale: naturalScale(attachment), side });
  return sliding({ transform, order: 'over', standing: true }, way * host.box.width * 0.4, 0);
}
