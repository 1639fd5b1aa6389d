/** Small pictures of one thing, for the editor's pickers. They have no text, so label them where they are shown. */
import { STAGE } from '../art/stage';
import { element } from '../art/svg';
import type { Character } from '../document/character';
import type { Wardrobe } from '../document/project';
import { boxAround, centreOf, grown, type Box } from '../geometry';
import type { Expression, Look, Place, Pose, Time, Weather } from '../vocabulary';
import { placeInLook } from './backdrop';
import type { Cutout } from './cutouts/cutout';
import { figureCutout } from './cutouts/figure';
import { propCutout } from './cutouts/prop';
import { viewBoxOf, viewport, withImageUrls, type ImageUrl } from './markup';
import { coatInLook } from './paint';

export interface SwatchOptions {
  look?: Look;
  imageUrl: ImageUrl;
}

function swatch(view: Box, markup: string): string {
  const attributes = { xmlns: 'http://www.w3.org/2000/svg', viewBox: viewBoxOf(view), 'aria-hidden': 'true' };
  return element('svg', attributes, viewport(view, view, markup));
}

function cutoutSwatch(cutout: Cutout, view: Box, { look = 'colour', imageUrl }: SwatchOptions): string {
  const coats = (['svg', 'front'] as const).map((part) =>
    coatInLook(cutout, part, { look, time: 'day', weight: 1 }),
  );
  return swatch(view, withImageUrls(coats.join(''), imageUrl));
}

function withMargin(box: Box): Box {
  return grown(box, Math.max(box.width, box.height) * 0.05);
}

/** A square of the head and shoulders. */
export function portraitSvg(
  character: Character,
  options: SwatchOptions & { expression?: Expression },
): string {
  const { expression = 'neutral' } = options;
  const cutout = figureCutout({ ...character, crowd: false }, { pose: 'stand', expression });
  const [face = cutout.box] = cutout.faces;
  const size = Math.max(face.height * 1.65, face.width * 1.25);
  return cutoutSwatch(cutout, boxAround(centreOf(face), size), options);
}

export function figureSvg(
  character: Character,
  pose: Pose,
  options: SwatchOptions & { expression?: Expression },
): string {
  const cutout = figureCutout(character, { pose, expression: options.expression ?? 'neutral' });
  return cutoutSwatch(cutout, withMargin(cutout.box), options);
}

/** An empty square for a name that has no picture. */
export function propSvg(
  name: string,
  wardrobe: Wardrobe,
  options: SwatchOptions & { colour?: string | null },
): string {
  const cutout = propCutout({ name, colour: options.colour ?? null, count: 1 }, wardrobe);
  return cutout
    ? cutoutSwatch(cutout, withMargin(cutout.box), options)
    : swatch({ x: 0, y: 0, width: 1, height: 1 }, '');
}

export function placeSvg(
  place: Place,
  options: { time?: Time; weather?: Weather; variant?: number; look?: Look } = {},
): string {
  const { time = 'day', weather = 'clear', variant = 0, look = 'colour' } = options;
  const { back, front } = placeInLook(place, { time, weather, variant }, look, 1);
  return swatch(STAGE, back + front);
}
