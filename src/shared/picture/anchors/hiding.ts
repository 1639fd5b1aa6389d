/** `under` and `behind`. */
import { centreOf } from '../../geometry';
import { sideOf, type Actor } from '../actor';
import { hiddenShare } from '../cover';
import { applyToBox, joining } from '../transform';
import { elbowRoom } from './resting';
import { footOf, naturalScale, rankOf, sliding, type Attachment, type Spot } from './spot';

/** One can stand under it, as under a tree. */
export function isCanopy(host: Actor): boolean {
  return host.cutout.box.height * host.piece.scale > 300;
}

/** Slides out from behind the host, towards the side that the guest faces, until enough of it shows. */
function peeking(attachment: Attachment, level: number): Spot[] {
  const { guest, host } = attachment;
  const side = sideOf(guest);
  const way = rankOf(attachment) % 2 ? -side : side;
  const scale = naturalScale(attachment);
  const [face = guest.cutout.box] = guest.cutout.faces;
  const transform = joining(
    { x: centreOf(face).x, y: 0 },
    { x: host.transform.x, y: level },
    { scale, side },
  );
  const reach = host.box.width / 2 + face.width * scale * 0.55;
  const wall = [...host.solid, ...host.frontSolid];
  return sliding({ transform, order: 'behind', standing: true }, way * reach, 0).filter(
    (spot) => hiddenShare(applyToBox(spot.transform, face), wall) < (guest.role ? 0.15 : 0.4),
  );
}

export function behindSpots(attachment: Attachment): Spot[] {
  return peeking(attachment, footOf(attachment.host).y - 8 * attachment.perspective);
}

export function underSpots(attachment: Attachment): Spot[] {
  const { guest, host, ground } = attachment;
  if (ground === null) return [];
  if (!isCanopy(host) && host.follows === null) return peeking(attachment, ground - 2);
  const side = sideOf(guest);
  const rank = rankOf(attachment);
  const step = Math.max(host.box.width * 0.2, elbowRoom(guest) * attachment.perspective * 0.6);
  const way = attachment.company.length > 1 ? (rank % 2 ? 1 : -1) : side;
  const foot = { x: host.transform.x + way * step * (1 + 2 * Math.floor(rank / 2)), y: ground + 8 };
  const transform = joining({ x: 0, y: 0 }, foot, { scale: naturalScale(attachment), side });
  return sliding({ transform, order: 'over', standing: true }, way * host.box.width * 0.4, 0);
}
