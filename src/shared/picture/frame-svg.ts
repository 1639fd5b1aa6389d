/** The one function that draws a frame, for the screen and for every export. */
import { PLACE_INFO, WATER_COLOUR } from '../art/places/info';
import { inLight } from '../art/places/light';
import { STAGE } from '../art/stage';
import { element } from '../art/svg';
import type { Image } from '../document/basics';
import type { Frame } from '../document/frame';
import type { Wardrobe } from '../document/project';
import type { Staging } from '../document/staging';
import { clamp, union, type Box } from '../geometry';
import { letterScene, type LetteringOptions } from '../lettering';
import { balloonsToSvg } from '../lettering/draw';
import type { Look } from '../vocabulary';
import { altText } from './alt-text';
import { covering, placeInLook } from './backdrop';
import { viewOf } from './camera';
import { familiesOf, placeOf, type Family } from './layout';
import { inLook, MATERIALS } from './looks';
import {
  escapeXml,
  frameBounds,
  imageMarkup,
  viewBoxOf,
  viewport,
  withImageUrls,
  type ImageUrl,
} from './markup';
import { paintFamilies, steppedWeight } from './paint';
import { paintedPieces, pictureBox } from './painted';
import { boxToStage, sceneFrom, type Scene } from './scene';
import { strokeToSvg } from './strokes';

export interface FrameOptions extends LetteringOptions {
  look: Look;
  imageUrl: ImageUrl;
  /** Both are drawn unless turned off. */
  lettering?: boolean;
  strokes?: boolean;
  /** Where the frame goes, when it is part of a larger SVG. */
  box?: Box;
}

const BLANK = '#f4f2ee';

function pictureIn(box: Box, { hash }: Image, fit: 'meet' | 'slice', look: Look): string {
  return inLook(imageMarkup(hash, box, fit), look, { subject: 'place', skins: [], weight: 1, night: false });
}

function paintStage(staging: Staging, wardrobe: Wardrobe, families: Family[], view: Box, look: Look): string {
  const { time, weather } = staging;
  const location = wardrobe.locations[staging.location ?? ''];
  const place = placeOf(staging, wardrobe);
  const { water, indoors } = PLACE_INFO[place];
  const weight = look === 'colour' ? 1 : steppedWeight(clamp(view.height / STAGE.height, 0.25, 2) ** 0.75);
  const props = [
    ...new Set(families.flatMap(({ members }) => members.flatMap(({ info }) => info?.name ?? []))),
  ].sort();
  const pieces = paintFamilies(families, {
    look,
    time: indoors || location?.image ? 'day' : time,
    weight,
    water: {
      colour: inLight(water?.colour ?? WATER_COLOUR, place, { time, weather }),
      natural: water !== null,
    },
  });
  if (location?.image) return pictureIn(union([STAGE, view]), location.image, 'slice', look) + pieces;
  const { back, front } = placeInLook(
    place,
    { time, weather, variant: location?.variant ?? 0, props },
    look,
    weight,
  );
  return covering(view, back) + pieces + covering(view, front);
}

/** A self-contained `<svg>` without ids, so that any number can share a page. */
export function frameToSvg(frame: Frame, wardrobe: Wardrobe, options: FrameOptions): string {
  const { aspectRatio, look, lettering = true, strokes = true } = options;
  const bounds = frameBounds(aspectRatio);
  const staging = frame.picture ? null : frame.staging;
  const families = staging ? familiesOf(staging, wardrobe) : [];
  const view = staging ? viewOf(staging, families, aspectRatio) : bounds;

  const isBlank = !staging && !frame.picture && look !== 'ink';
  const art = [
    element('rect', { ...bounds, fill: isBlank ? BLANK : MATERIALS[look].paper }),
    frame.picture
      ? pictureIn(boxToStage(bounds, pictureBox(frame, aspectRatio)), frame.picture, 'meet', look)
      : '',
    staging ? viewport(bounds, view, paintStage(staging, wardrobe, families, view, look)) : '',
  ].join('');
  const marks = (strokes ? frame.strokes : []).map((stroke) =>
    strokeToSvg(look === 'ink' ? { ...stroke, colour: MATERIALS.ink.pen } : stroke, aspectRatio),
  );
  const scene = (): Pick<Scene, 'pieces'> =>
    staging ? sceneFrom(families, view) : { pieces: paintedPieces(frame, aspectRatio) };
  const balloons =
    lettering && frame.balloons.length > 0
      ? balloonsToSvg(letterScene(frame.balloons, scene(), options), aspectRatio, look)
      : '';

  const description = escapeXml(altText(frame, wardrobe));
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    ...options.box,
    viewBox: viewBoxOf(bounds),
    role: 'img',
  };
  const drawing = withImageUrls(art, options.imageUrl) + viewport(bounds, bounds, marks.join('') + balloons);
  return element('svg', attributes, `<title>${description}</title>${drawing}`);
}
