/** A piece with the art that it plays its part in, and the same once it has a place. */
import type { PropInfo } from '../art/props/catalogue';
import type { Guise } from '../art/stage';
import type { Character } from '../document/character';
import type { Wardrobe } from '../document/project';
import { isFigure, type Figure, type Piece } from '../document/staging';
import { bottomOf, type Box, type Point } from '../geometry';
import type { Pose } from '../vocabulary';
import type { Cutout } from './cutouts/cutout';
import { figureCutout, standingHeight, type Acting } from './cutouts/figure';
import { infoOf, propCutout } from './cutouts/prop';
import { apply, applyToBox, shifted, type Transform } from './transform';

export interface Actor {
  piece: Piece;
  cutout: Cutout;
  /** A figure's character and how it acts. */
  role: { character: Character; acting: Acting } | null;
  info: PropInfo | undefined;
  guise: Guise;
  /** A figure's height when it stands, or a prop's longest side, before any scaling. */
  stature: number;
}

export interface Placed extends Actor {
  transform: Transform;
  box: Box;
  faces: Box[];
  solid: Box[];
  frontSolid: Box[];
  /** The id of the piece that it hangs from. */
  follows: string | null;
  /** Nothing of it shows below this level: it is in water, or in a tub. */
  sunkTo: number | null;
  /** Where its string or lead is held. */
  tether: Point | null;
}

/** Changes to a figure's acting that its circumstances call for. */
export type Direction = (figure: Figure) => Partial<Acting>;

/** Nothing for a character or prop that has no art. */
export function actorOf(
  piece: Piece,
  wardrobe: Wardrobe,
  direct: Direction,
  guise: Guise = {},
): Actor | undefined {
  if (!isFigure(piece)) {
    const cutout = propCutout(piece, wardrobe, guise);
    if (!cutout) return undefined;
    const stature = Math.max(cutout.box.width, cutout.box.height);
    return { piece, cutout, role: null, info: infoOf(piece.name, wardrobe), guise, stature };
  }
  const character = wardrobe.characters[piece.id];
  if (!character) return undefined;
  const { pose, expression, speaking, reaches } = piece;
  const acting = { pose, expression, speaking, reaches, ...direct(piece) };
  const stature = standingHeight(character.puppet);
  return {
    piece,
    cutout: figureCutout(character, acting),
    role: { character, acting },
    info: undefined,
    guise,
    stature,
  };
}

export function place(actor: Actor, transform: Transform, more: Partial<Placed> = {}): Placed {
  const { cutout } = actor;
  const sunkTo = more.sunkTo ?? Infinity;
  const showing = (boxes: Box[]): Box[] =>
    boxes
      .map((box) => applyToBox(transform, box))
      .filter((box) => box.y < sunkTo)
      .map((box) => ({ ...box, height: Math.min(bottomOf(box), sunkTo) - box.y }));
  return {
    ...actor,
    transform,
    box: showing([cutout.box])[0] ?? applyToBox(transform, cutout.box),
    faces: cutout.faces.map((face) => applyToBox(transform, face)),
    solid: showing(cutout.solid),
    frontSolid: showing(cutout.frontSolid),
    follows: null,
    sunkTo: null,
    tether: null,
    ...more,
  };
}

export function moved(placed: Placed, dx: number, dy: number): Placed {
  const { transform, follows, sunkTo, tether } = placed;
  return place(placed, shifted(transform, dx, dy), {
    follows,
    sunkTo: sunkTo === null ? null : sunkTo + dy,
    tether: tether && shifted(tether, dx, dy),
  });
}

/** Where one of the art's own points is on the stage. */
export function pointOn(placed: Placed, name: 'top' | 'inside' | 'crown' | 'grip' | 'contact'): Point {
  return apply(placed.transform, placed.cutout[name]);
}

export function handOf(placed: Placed, which = 0): Point {
  return apply(placed.transform, placed.cutout.hands[which % 2 ? 1 : 0]);
}

export function sideOf({ piece }: Actor): 1 | -1 {
  return piece.facing === 'left' ? -1 : 1;
}

export function isPosed({ role }: Actor, ...poses: Pose[]): boolean {
  return role !== null && poses.includes(role.acting.pose);
}

export function isNamed({ info }: Actor, pattern: RegExp): boolean {
  return info !== undefined && pattern.test(info.name);
}

export function fliesOnAString(actor: Actor): boolean {
  return isNamed(actor, /^(kite|balloon)$/);
}
