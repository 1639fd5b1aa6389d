/** Cut-out art as pixels: each figure and place is rasterised once, however many frames it is in. */
import { drawPlace } from '../../../../../shared/art/places';
import { drawPuppet } from '../../../../../shared/art/puppet';
import { STAGE } from '../../../../../shared/art/stage';
import type { Character, Puppet } from '../../../../../shared/document/character';
import type { Box } from '../../../../../shared/geometry';
import { RENDERED_POSES } from '../../../../../shared/teaching/captions';
import type { Place, Pose } from '../../../../../shared/vocabulary';
import { openImage, toRgb, toRgba, type Pixels, type Size } from '../../../../images';
import { SIZES } from './spots';

/** A standing figure's share of the frame's height, and the most that any pose may take. */
const FIGURE_HEIGHT = 0.72;
const TALLEST = 0.93;
/** The most that a standing figure's width may be, as a share of the frame's. */
const FIGURE_WIDTH = 0.33;

/** A pose is RGBA at each of `SIZES`, faces right, and stands on the middle of its lower edge. Places are RGB. */
export interface Cutouts {
  cast: { name: string; poses: Record<string, Pixels[]> }[];
  places: Record<string, Pixels>;
}

const svgOf = (markup: string, view: Box, { width, height }: Size): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${view.x} ${view.y} ${view.width} ${view.height}" preserveAspectRatio="xMidYMid slice">${markup}</svg>`;

const scaleFor = (standing: Size, frame: Size): number =>
  Math.min((FIGURE_HEIGHT * frame.height) / standing.height, (FIGURE_WIDTH * frame.width) / standing.width);

function puppetPixels(puppet: Puppet, pose: Pose, frame: Size): Promise<Pixels[]> {
  const usual = scaleFor(drawPuppet(puppet, { pose: 'stand', expression: 'happy' }).box, frame);
  const { svg } = drawPuppet(puppet, { pose, expression: 'happy' });
  const canvas = { width: frame.width / 2, height: Math.round(TALLEST * frame.height) };
  const views = SIZES.map((size) => {
    const scale = usual * size;
    const [width, height] = [canvas.width / scale, canvas.height / scale];
    // Two pixels below the ground keep the soles' outline.
    return { x: -width / 2, y: 2 / scale - height, width, height };
  });
  return Promise.all(views.map((view) => toRgba(openImage(svgOf(svg, view, canvas)))));
}

/** The drawings are all scaled alike, by the tallest. */
async function drawingPixels(
  drawings: Record<string, Uint8Array>,
  frame: Size,
): Promise<Record<string, Pixels[]>> {
  const opened = await Promise.all(
    Object.entries(drawings).map(async ([pose, bytes]) => ({
      pose,
      bytes,
      size: (await openImage(bytes).metadata()).autoOrient,
    })),
  );
  const scale = Math.min(...opened.map(({ size }) => scaleFor(size, frame)));
  const poses: Record<string, Pixels[]> = {};
  for (const { pose, bytes, size } of opened) {
    const heights = SIZES.map((each) => Math.max(1, Math.round(size.height * scale * each)));
    poses[pose] = await Promise.all(heights.map((height) => toRgba(openImage(bytes).resize({ height }))));
  }
  return poses;
}

/** `images` holds the characters' own drawings, by hash. */
export async function cutoutsOf(
  characters: readonly Pick<Character, 'name' | 'puppet' | 'drawings'>[],
  places: readonly Place[],
  frame: Size,
  images: Record<string, Uint8Array> = {},
): Promise<Cutouts> {
  const cutouts: Cutouts = { cast: [], places: {} };
  for (const { name, puppet, drawings } of characters) {
    const own = drawings.flatMap(({ pose, image: { hash } }) =>
      images[hash] ? [[pose, images[hash]] as const] : [],
    );
    const poses = await drawingPixels(Object.fromEntries(own), frame);
    for (const pose of own.length > 0 ? [] : RENDERED_POSES)
      poses[pose] = await puppetPixels(puppet, pose, frame);
    cutouts.cast.push({ name, poses });
  }
  for (const place of places) {
    const { back } = drawPlace(place, { time: 'day', weather: 'clear', variant: 0 });
    cutouts.places[place] = await toRgb(openImage(svgOf(back, STAGE, frame)), frame);
  }
  return cutouts;
}
