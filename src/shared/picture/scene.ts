/** Where everything is in the frame, for lettering and for the editor's pointer. */
import { limbEnds } from '../art/puppet';
import { standInFor } from '../art/stand-in';
import type { Wardrobe } from '../document/project';
import type { Limb, Piece, Staging } from '../document/staging';
import { grown, holds, type Box, type Point } from '../geometry';
import type { Placed } from './actor';
import { viewOf } from './camera';
import { familiesOf, paintOrder, type Family } from './layout';
import { apply, unapply, type Transform } from './transform';

/** Boxes and the mouth are fractions of the frame. */
export interface ScenePiece {
  piece: Piece;
  /** The x and y, in stage units, that leave the piece where it is when the author takes hold of it. */
  origin: Point;
  /** From the piece's art to the stage. */
  transform: Transform;
  /** The id of the piece that it hangs from. */
  follows: string | null;
  box: Box;
  /** The parts of the box that are painted. */
  solid: Box[];
  face: Box | null;
  /** A crowd has more than one. */
  faces: Box[];
  mouth: Point | null;
  role: Placed['role'];
}

export interface Scene {
  /** In stage units. */
  view: Box;
  /** From back to front. */
  pieces: ScenePiece[];
}

export function toFrame(view: Box, { x, y }: Point): Point {
  return { x: (x - view.x) / view.width, y: (y - view.y) / view.height };
}

export function toStage(view: Box, { x, y }: Point): Point {
  return { x: view.x + x * view.width, y: view.y + y * view.height };
}

export function boxToFrame(view: Box, box: Box): Box {
  return { ...toFrame(view, box), width: box.width / view.width, height: box.height / view.height };
}

export function boxToStage(view: Box, box: Box): Box {
  return { ...toStage(view, box), width: box.width * view.width, height: box.height * view.height };
}

export function sceneFrom(families: readonly Family[], view: Box): Scene {
  const framed = (box: Box): Box => boxToFrame(view, box);
  const pieces = paintOrder(families)
    .filter(({ part }) => part === 'svg')
    .map(({ placed }): ScenePiece => {
      const { piece, transform, follows, cutout, role } = placed;
      const { x, y } = families.find(({ root }) => root === placed)?.origin ?? transform;
      const faces = placed.faces.map(framed);
      return {
        piece,
        origin: { x, y },
        transform,
        follows,
        box: framed(placed.box),
        solid: [...placed.solid, ...placed.frontSolid].map(framed),
        face: faces[0] ?? null,
        faces,
        mouth: cutout.mouth && toFrame(view, apply(transform, cutout.mouth)),
        role,
      };
    });
  return { view, pieces };
}

export function sceneOf(staging: Staging, wardrobe: Wardrobe, aspectRatio: number): Scene {
  const families = familiesOf(staging, wardrobe);
  return sceneFrom(families, viewOf(staging, families, aspectRatio));
}

/** The topmost piece that is painted at a point of the frame, or else the topmost whose box is there. */
export function pieceAt({ pieces }: Scene, point: Point): ScenePiece | undefined {
  return (
    pieces.findLast(({ solid }) => solid.some((strip) => holds(grown(strip, 0.004), point))) ??
    pieces.findLast(({ box }) => holds(box, point))
  );
}

/** The hands and feet of a puppet that can be dragged, as fractions of the frame. */
export function limbHandles({ view, pieces }: Scene, id: string): Partial<Record<Limb, Point>> {
  const figure = pieces.find(({ piece }) => piece.id === id);
  if (!figure?.role) return {};
  const { character, acting } = figure.role;
  if (character.crowd || character.drawings.length > 0 || standInFor(character)) return {};
  const ends = Object.entries(limbEnds(character.puppet, acting));
  return Object.fromEntries(ends.map(([limb, end]) => [limb, toFrame(view, apply(figure.transform, end))]));
}

/** The value for one of a figure's `reaches` that takes the limb to a point of the frame. */
export function reachTo({ view, pieces }: Scene, id: string, point: Point): Point {
  const transform = pieces.find(({ piece }) => piece.id === id)?.transform;
  return transform ? unapply(transform, toStage(view, point)) : point;
}
