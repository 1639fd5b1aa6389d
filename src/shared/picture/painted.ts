/** Where a painted frame's picture and figures are, for lettering and for the editor's pointer. */
import type { Image } from '../document/basics';
import { shownPainting, type Frame } from '../document/frame';
import { figureSchema } from '../document/staging';
import { boxAround, centreOf, type Box } from '../geometry';
import { boxToStage, type ScenePiece } from './scene';
import { IDENTITY, ORIGIN } from './transform';

/** A painting is cropped by up to this much to fill the frame; beyond it, bars are the lesser evil. */
const MOST_CROP = 1.15;
/** A region's top part is taken for the face. */
const FACE_SHARE = 0.45;

/** As fractions of the frame, which it may overhang. Cropping takes the sky first, and spares the feet. */
export function paintingBox({ width, height }: Image, aspectRatio: number): Box {
  const taller = (aspectRatio * height) / width;
  const scale = Math.max(taller, 1 / taller) <= MOST_CROP ? Math.max(1, 1 / taller) : Math.min(1, 1 / taller);
  const box = boxAround({ x: 0.5, y: 0.5 }, scale, scale * taller);
  return { ...box, y: box.height > 1 ? 1.5 * box.y : box.y };
}

/** What a frame's picture is fitted into. The author's own is never cropped. */
export function pictureBox(frame: Frame, aspectRatio: number): Box {
  const painting = shownPainting(frame);
  return painting ? paintingBox(painting.image, aspectRatio) : { x: 0, y: 0, width: 1, height: 1 };
}

/** Empty for a frame that shows no painting. */
export function paintedPieces(frame: Frame, aspectRatio: number): ScenePiece[] {
  return (shownPainting(frame)?.regions ?? []).map((region) => {
    const box = boxToStage(pictureBox(frame, aspectRatio), region.box);
    const face = { ...box, height: FACE_SHARE * box.height };
    const piece = figureSchema.parse({ id: region.character, x: 0, y: 0 });
    return {
      piece,
      origin: ORIGIN,
      transform: IDENTITY,
      follows: null,
      box,
      solid: [box],
      face,
      faces: [face],
      mouth: centreOf(face),
      role: null,
    };
  });
}
