/** The size and shape of panel that a beat would like, judged without drawing it. */
import type { Staging } from '../document/staging';
import { clamp } from '../geometry';
import type { Shot } from '../vocabulary';
import { areaOf, type Beat } from './beats';
import type { Edition } from './edition';
import { sum } from './page';
import { isArranged, pictureAspect } from './reframe';

export interface Appetite {
  beat: Beat;
  /** Of the whole panel, and of the captions above and below its picture. */
  area: number;
  captionArea: number;
  aspectRatio: number;
  /** It cannot be reframed, or only by adding to its sides. */
  isRigid: boolean;
}

/** In square ems, so that larger type makes larger panels. */
const PICTURE_AREAS: Record<Shot, number> = {
  wide: 560,
  medium: 440,
  shoulder: 440,
  close: 330,
  insert: 300,
};

/** The stage units that a piece needs beside its own position. */
const ELBOW_ROOM = 300;

function aspectOf({ figures, props, camera, shot }: Staging): number {
  const standing = [...figures, ...(shot === 'close' ? [] : props)].filter(({ target }) => !target);
  const xs = standing.length > 0 ? standing.map(({ x }) => x) : [camera.x - 400, camera.x + 400];
  const needed = (Math.max(...xs) - Math.min(...xs) + ELBOW_ROOM) / camera.height;
  return shot === 'wide' ? clamp(needed * 1.25, 1.25, 2.1) : clamp(needed * 0.85, 0.9, 1.7);
}

export function appetiteOf(beat: Beat, edition: Edition): Appetite {
  const { frame, lines, textSize } = beat;
  const { staging, picture } = frame;
  const isRigid = picture !== null || isArranged(frame);
  const own = picture && clamp(pictureAspect(frame, picture, edition), 0.5, 3);
  const areas = (kept: typeof lines): number => sum(kept.map((line) => areaOf(line, textSize)));
  const pictureArea = PICTURE_AREAS[staging && !isRigid ? staging.shot : 'wide'] * textSize ** 2;
  return {
    beat,
    area: pictureArea * (isRigid ? 1.4 : 1) + areas(lines),
    captionArea: areas(lines.filter(({ narrates }) => narrates)),
    aspectRatio: own || (staging && !isRigid ? aspectOf(staging) : edition.aspectRatio),
    isRigid,
  };
}

/** The height at which panels side by side have the shapes that they would like. */
export function shapelyHeight(row: readonly Appetite[], width: number): number {
  const across = sum(row.map(({ aspectRatio }) => aspectRatio));
  return width / across + sum(row.map(({ captionArea }) => captionArea)) / width;
}

/** The height at which they have the areas that they would like. */
export function roomyHeight(row: readonly Appetite[], width: number): number {
  return sum(row.map(({ area }) => area)) / width;
}

/** In proportion only. */
export function widthWanted({ area, aspectRatio, isRigid }: Appetite): number {
  return Math.sqrt(area * aspectRatio) * (isRigid ? Math.sqrt(aspectRatio) : 1);
}
