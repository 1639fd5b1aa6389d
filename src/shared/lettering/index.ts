/** Sets a frame's balloons: in reading order, over no face, and with every word inside. */
import type { Balloon } from '../document/balloon';
import type { Frame } from '../document/frame';
import type { Wardrobe } from '../document/project';
import { grown, overlapArea, type Box, type Point } from '../geometry';
import { frameBounds } from '../picture/markup';
import { paintedPieces } from '../picture/painted';
import { boxToFrame, boxToStage, sceneOf, toFrame, toStage, type Scene } from '../picture/scene';
import {
  MARGIN,
  placeAt,
  placeFreely,
  type Entry,
  type Placing,
  type Speaker,
  type Surroundings,
} from './placing';
import { textSettingsFor } from './setting';

/** Sizes of type are fractions of the frame's height. */
export interface LetteringOptions {
  aspectRatio: number;
  rightToLeft?: boolean;
  /** The size wanted. The type shrinks if the words need it. */
  fontSize?: number;
  /** The type shrinks no further, and the last balloons go to `overflow` instead. */
  smallestFontSize?: number;
}

/** All in fractions of the frame. */
export interface PlacedBalloon {
  /** Among the frame's balloons. */
  index: number;
  balloon: Balloon;
  box: Box;
  tail: Point | null;
  lines: string[];
  /** The width of the longest line. */
  textWidth: number;
  fontSize: number;
}

export interface Lettering {
  balloons: PlacedBalloon[];
  /** The size that speech was set in. A frame that is larger by wanted ÷ this has room for the size wanted. */
  fontSize: number;
  /** Balloons that are not in the picture, and that the page must set outside it. */
  overflow: Balloon[];
}

const SHRINK = 0.88;
const HEAD_CLEARANCE = 60;

/** Balloons that would cover more of the frame than this are set smaller, even where they would fit. */
const MOST_COVERED = 0.3;

/** Type shrinks this far to untangle tails, and beyond it only to make room. */
const SMALLEST_FOR_NEATNESS = 0.66;

/** Past this, faces must fill the frame, and the words matter more. */
const SMALLEST_FOR_FACES = 0.08;
/** There are only so many places for balloons, however small, so the search must end somewhere. */
const SMALLEST_OF_ALL = 0.02;
const MOST_BALLOONS = 50;

/** Type covers the same share of a frame of any shape. */
export function usualFontSize(aspectRatio: number): number {
  return 0.036 * Math.sqrt(aspectRatio);
}

function surroundingsOf(
  { pieces }: Pick<Scene, 'pieces'>,
  { aspectRatio, rightToLeft = false }: LetteringOptions,
): Surroundings {
  const frame = frameBounds(aspectRatio);
  const sized = (box: Box): Box => boxToStage(frame, box);
  const speakers = new Map<string, Speaker>();
  for (const { piece, face, mouth } of pieces) {
    if (!face || !mouth || overlapArea(sized(face), frame) === 0) continue;
    speakers.set(piece.id, {
      head: grown(sized(face), sized(face).height * 0.22),
      mouth: toStage(frame, mouth),
    });
  }
  const faces = pieces.flatMap((piece) => piece.faces.map((face) => grown(sized(face), 4)));
  // Covering a tree or a house costs little.
  const bodies = pieces
    .filter(({ role, box }) => role ?? box.height < 0.55)
    .map(({ box, solid }) => ({ box: sized(box), solid: solid.map(sized) }));
  return { frame, faces, bodies, speakers, rightToLeft };
}

/** The author's balloons go first, and the others flow round them. Stops at the first that finds no room. */
function placeAll(entries: readonly Entry[], around: Surroundings, strength: number): Placing[] {
  const placings: Placing[] = [];
  const inTurn = entries.toSorted((a, b) => Number(!a.balloon.centre) - Number(!b.balloon.centre));
  const heads = Math.min(around.frame.height / 2, ...around.faces.map(({ y }) => y));
  for (const [turn, entry] of inTurn.entries()) {
    const { centre } = entry.balloon;
    const toCome = inTurn.slice(turn + 1).reduce((sum, { settings }) => sum + (settings[0]?.height ?? 0), 0);
    const haste = { strength: toCome > 0 ? strength : 0, ceiling: heads - toCome - HEAD_CLEARANCE };
    const placing = centre ? placeAt(centre, entry, around) : placeFreely(entry, placings, around, haste);
    if (!placing) break;
    placings.push(placing);
  }
  return placings;
}

function awkwardness(placings: readonly Placing[]): number {
  return placings.filter(({ isAwkward }) => isAwkward).length;
}

function bestAtSize(entries: readonly Entry[], around: Surroundings): Placing[] {
  const easy = placeAll(entries, around, 0.3);
  if (entries.length === 1) return easy;
  const hasty = placeAll(entries, around, 4);
  const costOf = (placings: Placing[]): number => placings.reduce((sum, { cost }) => sum + cost, 0);
  return (hasty.length - easy.length || costOf(easy) - costOf(hasty)) > 0 ? hasty : easy;
}

function inFractions({ index, balloon, box, tail, setting }: Placing, frame: Box): PlacedBalloon {
  return {
    index,
    balloon,
    box: boxToFrame(frame, box),
    tail: tail && toFrame(frame, tail),
    lines: setting.lines,
    textWidth: setting.textWidth / frame.width,
    fontSize: setting.fontSize / frame.height,
  };
}

export function letterScene(
  balloons: readonly Balloon[],
  scene: Pick<Scene, 'pieces'>,
  options: LetteringOptions,
): Lettering {
  const {
    fontSize: wanted = usualFontSize(options.aspectRatio),
    smallestFontSize = wanted * SMALLEST_OF_ALL,
  } = options;
  const around = surroundingsOf(scene, options);
  const { frame } = around;
  const written = [...balloons.entries()].filter(([, { text }]) => text.trim() !== '');
  const result = (placings: Placing[], fontSize: number): Lettering => ({
    balloons: placings.map((placing) => inFractions(placing, frame)).sort((a, b) => a.index - b.index),
    fontSize,
    overflow: written
      .filter(([index]) => !placings.some((placing) => placing.index === index))
      .map(([, balloon]) => balloon),
  });
  let neatest: [Placing[], number] | undefined;
  for (let share = 1; ; share *= SHRINK) {
    const size = wanted * share;
    const entries = written.slice(0, MOST_BALLOONS).map(([index, balloon]): Entry => {
      const widest = balloon.width
        ? Math.min(balloon.width * frame.width, frame.width - 2 * MARGIN)
        : frame.width - 2 * MARGIN;
      return { index, balloon, settings: textSettingsFor(balloon, size * frame.height, widest) };
    });
    const isLast = size * SHRINK < smallestFontSize;
    const covered =
      entries.reduce((sum, { settings: [best] }) => sum + (best ? best.width * best.height : 0), 0) /
      (frame.width * frame.height);
    if (
      !isLast &&
      covered > (share * SHRINK < SMALLEST_FOR_NEATNESS ? 2 : 1) * MOST_COVERED &&
      !written.some(([, { width }]) => width)
    )
      continue;
    const placings = bestAtSize(entries, share < SMALLEST_FOR_FACES ? { ...around, faces: [] } : around);
    const isWhole = placings.length === entries.length;
    if (isWhole && (!neatest || awkwardness(placings) < awkwardness(neatest[0]))) neatest = [placings, size];
    if (neatest && (awkwardness(neatest[0]) === 0 || share * SHRINK < SMALLEST_FOR_NEATNESS || isLast))
      return result(...neatest);
    if (isLast) return result(placings, size);
  }
}

/** The same lettering as `frameToSvg` draws with these options. */
export function letterFrame(frame: Frame, wardrobe: Wardrobe, options: LetteringOptions): Lettering {
  const { staging, picture, balloons } = frame;
  const scene =
    staging && !picture
      ? sceneOf(staging, wardrobe, options.aspectRatio)
      : { pieces: paintedPieces(frame, options.aspectRatio) };
  return letterScene(balloons, scene, options);
}
