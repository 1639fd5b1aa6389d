/** Puppets, props and the author's pictures, all in the one form that staging works with. */
import type { Art, PropArt } from '../../art/stage';
import type { Image } from '../../document/basics';
import { centreOf, union, type Box, type Point } from '../../geometry';
import { imageMarkup } from '../markup';
import { apply, applyToBox, ORIGIN, transformed, type Transform } from '../transform';
import { silhouetteOf } from './silhouette';

export interface Cutout extends Art {
  /** What `svg` and `front` hide. */
  solid: Box[];
  frontSolid: Box[];
  /** One for a figure, several for a crowd and none for a prop. */
  faces: Box[];
  mouth: Point | null;
  /** Where the first and second things that it holds go. */
  hands: [Point, Point];
  /** Where a hat goes, and how wide the head is. */
  crown: Point & { tilt: number; width: number };
  contact: Point;
  grip: Point;
  inside: Point;
  windows?: Box[];
  /** Colours that ink must not black out, since a face is drawn on them. */
  skins: string[];
}

/** Fills in whatever the art does not say of itself. */
export function cutoutOf(art: Art & Pick<PropArt, 'head'> & Partial<Cutout>): Cutout {
  const { box, top, head } = art;
  const muzzle = { x: box.x + box.width * 0.95, y: box.y + box.height * 0.5 };
  return {
    solid: art.solid ?? silhouetteOf(art.svg, box),
    frontSolid: silhouetteOf(art.front, box),
    faces: [],
    mouth: null,
    hands: [muzzle, muzzle],
    crown: {
      x: top.x,
      y: top.y + box.height * 0.04,
      tilt: -8,
      width: head?.width ?? Math.min(110, box.width * 0.45),
    },
    contact: ORIGIN,
    grip: centreOf(box),
    inside: { x: 0, y: -box.height * 0.2 },
    skins: [],
    ...art,
  };
}

export function pictureArt(image: Image, scale: number): Art & Pick<Cutout, 'solid'> {
  const [width, height] = [image.width * scale, image.height * scale];
  const box = { x: -width / 2, y: -height, width, height };
  return { svg: imageMarkup(image.hash, box), front: '', box, top: { x: 0, y: -height }, solid: [box] };
}

export interface Member {
  cutout: Cutout;
  transform: Transform;
}

/** Several cut-outs as one, from back to front. The last of them speaks, holds and carries for all. */
export function groupOf(others: Member[], leader: Member): Cutout {
  const members = [...others, leader];
  const boxes = (pick: (cutout: Cutout) => Box[]): Box[] =>
    members.flatMap(({ cutout, transform }) => pick(cutout).map((box) => applyToBox(transform, box)));
  const { mouth, hands, crown, top, contact } = leader.cutout;
  const led = (point: Point): Point => apply(leader.transform, point);
  return cutoutOf({
    svg: members.map(({ cutout, transform }) => transformed(transform, cutout.svg + cutout.front)).join(''),
    front: '',
    box: union(boxes(({ box }) => [box])),
    top: led(top),
    solid: boxes(({ solid, frontSolid }) => [...solid, ...frontSolid]),
    faces: boxes(({ faces }) => faces).reverse(),
    mouth: mouth && led(mouth),
    hands: [led(hands[0]), led(hands[1])],
    crown: { ...crown, ...led(crown), width: crown.width * leader.transform.scale },
    contact: { x: 0, y: contact.y * leader.transform.scale },
    skins: members.flatMap(({ cutout }) => cutout.skins),
  });
}
