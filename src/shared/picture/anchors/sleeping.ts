/** In a bed, and under a blanket. */
import { centreOf, rightOf } from '../../geometry';
import { isNamed, isPosed, pointOn, type Actor } from '../actor';
import { joining } from '../transform';
import { naturalScale, rankOf, sliding, type Attachment, type Spot } from './spot';

export function isSharedBed(host: Actor): boolean {
  return host.guise.use === 'shared' && isNamed(host, /^bed$/);
}

/** Heads in a row on the pillows. Whoever is not lying down shows from the waist. */
function sideBySide(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  const sleepers = attachment.company.filter(({ role }) => role);
  const scale = naturalScale(attachment);
  const [face = guest.cutout.box] = guest.cutout.faces;
  const across = (sleepers.indexOf(guest) + 0.5) / sleepers.length - 0.5;
  const sheet = pointOn(host, 'inside');
  const isLying = guest.role?.acting.abed === true;
  const head = {
    x: sheet.x + across * host.box.width * 0.72,
    y: sheet.y - face.height * scale * (isLying ? 0.52 : 1.3),
  };
  const transform = joining(centreOf(face), head, {
    scale,
    side: across > 0 ? -1 : 1,
    turn: isLying ? 7 : 0,
  });
  const sunkTo = sheet.y + 60 * host.transform.scale;
  return sliding({ transform, order: 'between', sunkTo }, 0, -face.height * scale);
}

export function inBed(attachment: Attachment): Spot[] {
  const { guest, host } = attachment;
  if (isSharedBed(host)) return sideBySide(attachment);
  // Two in a hammock lie head to toe.
  const side = host.transform.side > 0 === (rankOf(attachment) % 2 === 0) ? 1 : -1;
  const scale = naturalScale(attachment);
  const [face = guest.cutout.box] = guest.cutout.faces;
  const x = host.transform.x - side * host.box.width * 0.32;
  const { y } = pointOn(host, 'top');
  const sunkTo = pointOn(host, 'inside').y + 20 * host.transform.scale;
  const transform = isPosed(guest, 'lie')
    ? // Tipped, so that the feet go down under the blanket.
      joining(centreOf(face), { x, y: y - face.height * scale * 0.4 }, { scale, side, turn: 15 })
    : joining(
        guest.cutout.contact,
        { x: x + side * host.box.width * 0.1, y: pointOn(host, 'inside').y - 8 },
        { scale, side },
      );
  return sliding({ transform, order: 'between', sunkTo }, 0, -face.height * scale);
}

/** Only the head is out. */
export function underBlanket(attachment: Attachment, ground: number): Spot[] {
  const { guest, host } = attachment;
  const [face] = guest.cutout.faces;
  if (!face || !isPosed(guest, 'lie') || host.guise.use !== 'covering') return [];
  const scale = naturalScale(attachment);
  const { side } = host.transform;
  // A person lies head back, and an animal head first.
  const isHeadFirst = centreOf(face).x > centreOf(guest.cutout.box).x;
  const chin = { x: isHeadFirst ? face.x : rightOf(face), y: 0 };
  const hem = { x: host.transform.x - side * host.box.width * 0.42, y: ground - 2 };
  const transform = joining(chin, hem, { scale, side: isHeadFirst === side > 0 ? -1 : 1 });
  return sliding({ transform, order: 'behind', standing: true }, -side * face.width * scale * 0.5, 0);
}
