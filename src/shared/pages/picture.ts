/** Puts a frame and its balloons in a box. */
import type { Balloon } from '../document/balloon';
import type { Frame } from '../document/frame';
import { overlapArea, type Box } from '../geometry';
import { letterFrame, usualFontSize } from '../lettering';
import { sceneOf } from '../picture/scene';
import type { Edition } from './edition';
import { fitted, sum, type Picture } from './page';
import { isArranged, pictureAspect, pulledBack, widened } from './reframe';

/** How far the camera may pull back to make room for balloons. */
const PULLS = [1, 1.2, 1.45, 1.75, 2.1];

/** Type that shrinks further than this looks unlike its neighbours'. */
const SMALLEST_SHARE = 0.85;

/** The share of the characters that balloons may hide before the camera makes more room. */
const MOST_HIDDEN = 0.05;

/** An opening caption belongs at the top of the picture. */
const LOWEST_OPENING = 0.06;

/** A frame without lettering. The author's own picture is never cut, so it may not fill the box. */
export function pictureIn(box: Box, frame: Frame, edition: Edition): Picture {
  const { picture } = frame;
  if (picture) return { kind: 'picture', box: fitted(pictureAspect(frame, picture, edition), box), frame };
  const shown = isArranged(frame) ? widened(frame, box.width / box.height, edition).frame : frame;
  return { kind: 'picture', box, frame: shown };
}

/** Null where a balloon finds no room; otherwise how far the result is from good lettering. */
function flawsOf({ frame, box, lettering }: Picture, { wardrobe }: Edition): number | null {
  const aspectRatio = box.width / box.height;
  const { staging, picture } = frame;
  const { pieces } = staging && !picture ? sceneOf(staging, wardrobe, aspectRatio) : { pieces: [] };
  const { balloons, overflow, fontSize } = letterFrame(frame, wardrobe, { ...lettering, aspectRatio });
  const [first] = balloons;
  const isAdrift = first?.balloon.kind === 'caption' && !first.balloon.centre && first.box.y > LOWEST_OPENING;
  if (overflow.length > 0 || isAdrift) return null;
  const bodies = pieces.filter(({ role }) => role).flatMap(({ solid }) => solid);
  const covered = (boxes: Box[]): number =>
    sum(boxes.flatMap((cover) => bodies.map((body) => overlapArea(cover, body))));
  const seen = covered([{ x: 0, y: 0, width: 1, height: 1 }]);
  const hidden = seen > 0 ? covered(balloons.map((balloon) => balloon.box)) / seen : 0;
  return Math.max(0, hidden - MOST_HIDDEN) + (1 - fontSize / (lettering?.fontSize ?? fontSize));
}

/** The frame with these balloons in type of this size, or nothing if they do not all fit. */
export function letteredPicture(
  within: Box,
  original: Frame,
  balloons: Balloon[],
  textSize: number,
  edition: Edition,
): Picture | undefined {
  const frame = { ...original, balloons };
  const plain = pictureIn(within, frame, edition);
  if (balloons.length === 0) return plain;

  const { box } = plain;
  let fontSize = textSize / box.height;
  if (balloons.some(({ centre }) => centre)) {
    // Any larger than on the board, and a balloon would cover what the author had left clear.
    const share = frame.picture ? 1 : widened(frame, box.width / box.height, edition).share;
    fontSize = Math.min(fontSize, usualFontSize(edition.aspectRatio) * share);
  }
  const { rightToLeft } = edition.setup;
  const lettering = { fontSize, smallestFontSize: fontSize * SMALLEST_SHARE, rightToLeft };

  let best: { picture: Picture; flaws: number } | undefined;
  for (const pull of frame.picture || !frame.staging || isArranged(frame) ? [1] : PULLS) {
    const picture = { ...plain, frame: pulledBack(plain.frame, pull), lettering };
    const own = flawsOf(picture, edition);
    if (own === null) continue;
    const flaws = own + (pull - 1) * 0.2;
    if (!best || flaws < best.flaws) best = { picture, flaws };
    if (best.flaws <= flaws - own + 0.04) break;
  }
  return best?.picture;
}
