/** Fits a frame to a panel of another shape than the board's. */
import type { Image } from '../document/basics';
import type { Frame } from '../document/frame';
import type { Point } from '../geometry';
import { paintedPieces } from '../picture/painted';
import { sceneOf } from '../picture/scene';
import type { Edition } from './edition';

/** The author has set something by the frame's own edges, so all of the frame must show. */
export function isArranged({ strokes, balloons, staging, picture }: Frame): boolean {
  const isPlaced = balloons.some(({ centre, tail }) => centre ?? tail);
  return isPlaced || strokes.length > 0 || (!picture && (staging?.pins.includes('camera') ?? false));
}

/** A picture keeps its own shape, unless balloons or marks were set on it in the shape of the board's frame. */
export function pictureAspect(frame: Frame, picture: Image, { aspectRatio }: Edition): number {
  const isLettered = frame.balloons.length > 0 && paintedPieces(frame, aspectRatio).length === 0;
  return isLettered || isArranged(frame) ? aspectRatio : picture.width / picture.height;
}

/** The camera pulled back, with all that it gains at the top, where balloons go. */
export function pulledBack(frame: Frame, factor: number): Frame {
  if (!frame.staging || factor === 1) return frame;
  const { x, y, height } = frame.staging.camera;
  const camera = { x, y: y - (height * (factor - 1)) / 2, height: height * factor };
  return { ...frame, staging: { ...frame.staging, camera } };
}

/**
 * The board's whole view, with more of the stage round it, and the author's marks still on what they marked.
 * `share` is how much of the new height the old view takes.
 */
export function widened(
  frame: Frame,
  aspectRatio: number,
  edition: Edition,
): { frame: Frame; share: number } {
  const { staging } = frame;
  if (!staging) return { frame, share: 1 };
  const { view } = sceneOf(staging, edition.wardrobe, edition.aspectRatio);
  const height = Math.max(view.height, view.width / aspectRatio);
  const [across, down] = [view.width / (height * aspectRatio), view.height / height];
  const above = (1 - down) * 0.7;
  const point = ({ x, y }: Point): Point => ({ x: 0.5 + (x - 0.5) * across, y: above + y * down });
  const camera = { x: view.x + view.width / 2, y: view.y + height * (0.5 - above), height };
  const balloons = frame.balloons.map((balloon) => ({
    ...balloon,
    centre: balloon.centre && point(balloon.centre),
    tail: balloon.tail && point(balloon.tail),
    width: balloon.width && balloon.width * across,
  }));
  const strokes = frame.strokes.map((stroke) => ({
    ...stroke,
    width: stroke.width * down,
    points: stroke.points.map(([x, y, pressure]): [number, number, number] => {
      const to = point({ x, y });
      return [to.x, to.y, pressure];
    }),
  }));
  return {
    frame: {
      ...frame,
      balloons,
      strokes,
      staging: { ...staging, camera, pins: [...staging.pins, 'camera'] },
    },
    share: down,
  };
}
