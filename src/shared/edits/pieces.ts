/** The author's changes to the figures and props of a staging. Each pins what it sets. */
import { columnCentre, COLUMNS, GROUND } from '../art/stage';
import { newId } from '../document/basics';
import {
  figureSchema,
  isFigure,
  piecesOf,
  propId,
  propSchema,
  type Figure,
  type Piece,
  type PiecePin,
  type Prop,
  type Staging,
} from '../document/staging';
import { clamp, type Point } from '../geometry';
import { isOneOf, RELATIONS, type Depth } from '../vocabulary';

export const SCALE_RANGE = [0.2, 5] as const;

export type PieceChange = Partial<Omit<Figure & Prop, 'id' | 'pins'>>;

const PIN_FOR: Record<keyof PieceChange, PiecePin> = {
  x: 'position',
  y: 'position',
  depth: 'position',
  layer: 'position',
  anchor: 'position',
  target: 'position',
  scale: 'scale',
  facing: 'facing',
  pose: 'pose',
  reaches: 'pose',
  expression: 'expression',
  speaking: 'shown',
  name: 'shown',
  count: 'shown',
  colour: 'shown',
};

function mapPieces(staging: Staging, change: <One extends Piece>(piece: One) => One): Staging {
  return { ...staging, figures: staging.figures.map(change), props: staging.props.map(change) };
}

export function changePiece(staging: Staging, id: string, change: PieceChange): Staging {
  const pins = (Object.keys(change) as (keyof PieceChange)[]).map((property) => PIN_FOR[property]);
  return mapPieces(staging, (piece) =>
    piece.id === id ? { ...piece, ...change, pins: [...new Set([...piece.pins, ...pins])] } : piece,
  );
}

export function setPins(staging: Staging, id: string, pins: readonly PiecePin[]): Staging {
  return mapPieces(staging, (piece) => (piece.id === id ? { ...piece, pins: [...pins] } : piece));
}

/** A piece that is moved leaves whatever held it. */
export function movedTo({ anchor }: Piece, { x, y }: Point): PieceChange {
  return { x, y, target: null, anchor: isOneOf(RELATIONS, anchor) ? 'ground' : anchor };
}

export function scaledBy({ scale }: Piece, factor: number): PieceChange {
  return { scale: clamp(scale * factor, ...SCALE_RANGE) };
}

export function flipped({ facing }: Piece): PieceChange {
  return { facing: facing === 'left' ? 'right' : 'left' };
}

export function atDepth(piece: Piece, depth: Depth): PieceChange {
  return { depth, y: piece.y + GROUND[depth].y - GROUND[piece.depth].y };
}

/** Over all other pieces, or under them. */
export function restacked(staging: Staging, side: 'front' | 'back'): PieceChange {
  const layers = piecesOf(staging).map(({ layer }) => layer);
  return { layer: side === 'front' ? Math.max(...layers) + 1 : Math.min(...layers) - 1 };
}

/** Whatever was anchored to the piece is put on the ground. */
export function removePiece(staging: Staging, id: string): Staging {
  const { figures, props } = mapPieces(staging, (piece) =>
    piece.target === id ? { ...piece, ...movedTo(piece, { x: piece.x, y: GROUND[piece.depth].y }) } : piece,
  );
  return {
    ...staging,
    figures: figures.filter((figure) => figure.id !== id),
    props: props.filter((prop) => prop.id !== id),
    removed: [...new Set([...staging.removed, id])],
  };
}

/** Takes the place of any piece with its id. */
export function putPiece(staging: Staging, piece: Piece): Staging {
  const others = piecesOf(staging).filter(({ id }) => id !== piece.id);
  const pieces = [...others, piece];
  return {
    ...staging,
    figures: pieces.filter(isFigure),
    props: pieces.filter((one): one is Prop => !isFigure(one)),
    removed: staging.removed.filter((id) => id !== piece.id),
  };
}

function freeSpot(staging: Staging): Point {
  const middle = columnCentre((COLUMNS - 1) / 2);
  const room = (x: number): number =>
    Math.min(300, ...piecesOf(staging).map((piece) => Math.abs(piece.x - x))) - Math.abs(x - middle) / 10;
  const columns = Array.from({ length: COLUMNS }, (_, column) => columnCentre(column));
  return { x: columns.reduce((best, x) => (room(x) > room(best) ? x : best)), y: GROUND.middle.y };
}

export function newFigure(staging: Staging, characterId: string): Figure {
  const spot = freeSpot(staging);
  const facing = spot.x > staging.camera.x ? 'left' : 'right';
  return figureSchema.parse({ id: characterId, ...spot, facing, pins: ['shown'] });
}

export function newProp(staging: Staging, name: string): Prop {
  const isSecond = staging.props.some(({ id }) => id === propId(name));
  return propSchema.parse({
    id: propId(isSecond ? newId() : name),
    name,
    ...freeSpot(staging),
    pins: ['shown'],
  });
}
