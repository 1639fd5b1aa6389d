/** What dragging each thing on the frame does. Points and distances are fractions of the frame. */
import { STAGE } from '../../../shared/art/stage';
import type { Frame } from '../../../shared/document/frame';
import { isFigure, type Limb, type Staging } from '../../../shared/document/staging';
import { changeBalloon } from '../../../shared/edits/balloons';
import { changePiece, movedTo, scaledBy, type PieceChange } from '../../../shared/edits/pieces';
import { changeSetting, stagingIn, withinBackdrop } from '../../../shared/edits/setting';
import { centreOf, clamp, type Box, type Point } from '../../../shared/geometry';
import { reachTo, toStage, type Scene, type ScenePiece } from '../../../shared/picture/scene';

/** The change to the frame once its handle has been moved by some distance. */
export type Gesture = (by: Point) => Partial<Frame>;

const MIDDLE = { x: 0.5, y: 0.5 };
const BALLOON_WIDTHS = [0.08, 0.95] as const;

/** Nothing can be dragged out of reach. One that already lies beyond the edge goes no further. */
function shifted({ x, y }: Point, by: Point): Point {
  const within = (from: number, step: number): number =>
    clamp(from + step, Math.min(0, from), Math.max(1, from));
  return { x: within(x, by.x), y: within(y, by.y) };
}

/** A frame of another shape than the stage's is fitted to its pieces, and would slide under the pointer. */
function steadied(staging: Staging, view: Box): Staging {
  const slides = Math.abs(view.width / view.height - STAGE.width / STAGE.height) > 1e-3;
  return slides ? changeSetting(staging, { camera: { ...centreOf(view), height: view.height } }) : staging;
}

function changed(frame: Frame, view: Box, { piece }: ScenePiece, change: PieceChange): Partial<Frame> {
  return { staging: changePiece(steadied(stagingIn(frame), view), piece.id, change) };
}
export function movePiece(frame: Frame, { view }: Scene, placed: ScenePiece): Gesture {
  const { origin, box, piece } = placed;
  const from = centreOf(box);
  return (by) => {
    const to = shifted(from, by);
    const x = Math.round(origin.x + (to.x - from.x) * view.width);
    const y = Math.round(origin.y + (to.y - from.y) * view.height);
    return changed(frame, view, placed, movedTo(piece, { x, y }));
  };
}

/** `side` says which way from the piece its handle lies: -1 or 1 on each axis. */
export function scalePiece(frame: Frame, { view }: Scene, placed: ScenePiece, side: Point): Gesture {
  const reach = { x: (placed.box.width * view.width) / 2, y: placed.box.height * view.height };
  return (by) => {
    const outward = by.x * view.width * side.x * reach.x + by.y * view.height * side.y * reach.y;
    return changed(frame, view, placed, scaledBy(placed.piece, 1 + outward / (reach.x ** 2 + reach.y ** 2)));
  };
}

export function moveLimb(frame: Frame, scene: Scene, placed: ScenePiece, limb: Limb, from: Point): Gesture {
  const { piece } = placed;
  const reaches = isFigure(piece) ? piece.reaches : {};
  return (by) =>
    changed(frame, scene.view, placed, {
      reaches: { ...reaches, [limb]: reachTo(scene, piece.id, shifted(from, by)) },
    });
}

function withCamera(frame: Frame, view: Box, middle: Point, height: number): Partial<Frame> {
  const camera = withinBackdrop({ ...toStage(view, middle), height }, view.width / view.height);
  return { staging: changeSetting(stagingIn(frame), { camera }) };
}

export function pan(frame: Frame, { view }: Scene): Gesture {
  return (by) => withCamera(frame, view, { x: MIDDLE.x - by.x, y: MIDDLE.y - by.y }, view.height);
}

/** What is at `fixed` stays there. */
export function zoom(frame: Frame, { view }: Scene, factor: number, fixed: Point = MIDDLE): Partial<Frame> {
  const { height } = withinBackdrop({ ...MIDDLE, height: view.height / factor }, view.width / view.height);
  const toward = (axis: keyof Point): number =>
    fixed[axis] + ((MIDDLE[axis] - fixed[axis]) * height) / view.height;
  return withCamera(frame, view, { x: toward('x'), y: toward('y') }, height);
}

export function moveBalloon(frame: Frame, index: number, box: Box): Gesture {
  return (by) => changeBalloon(frame, index, { centre: shifted(centreOf(box), by) });
}

export function widenBalloon(frame: Frame, index: number, box: Box): Gesture {
  const width = frame.balloons[index]?.width ?? box.width;
  return (by) =>
    changeBalloon(frame, index, { centre: centreOf(box), width: clamp(width + 2 * by.x, ...BALLOON_WIDTHS) });
}

export function moveTail(frame: Frame, index: number, box: Box, tip: Point): Gesture {
  return (by) => changeBalloon(frame, index, { centre: centreOf(box), tail: shifted(tip, by) });
}
