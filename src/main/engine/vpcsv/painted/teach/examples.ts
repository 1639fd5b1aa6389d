/** Taught frames as tokens, and what a world remembers of them. */
import { cellsOwnedBy, type Heat } from '../../../../../shared/teaching/regions';
import { RGB, type Pixels } from '../../../../images';
import { evenly } from '../batches';
import { figuresOwning } from '../bearings';
import type { PaintedCard } from '../card';
import type { Preset } from '../presets';
import type { Tokenizer } from '../tokenizer';
import type { Canvas } from '../windows';
import type { TaughtFrame } from './frames';
import { breathe, type Workshop } from './phase';
import { ownersOf } from './regions';

const TOP_TOKENS = 10;
/** For each number of characters. */
const MOST_LAYOUTS = 60;

export interface Example extends Omit<Canvas, 'caption'>, TaughtFrame {}

export async function examplesOf(
  { frames, preset, gamma }: { frames: readonly TaughtFrame[]; preset: Preset; gamma: number },
  heats: readonly Heat[][],
  tokenizer: Tokenizer,
  workshop: Workshop,
): Promise<Example[]> {
  const examples: Example[] = [];
  for (const [index, frame] of frames.entries()) {
    const own = heats[index] ?? [];
    const named = own.map(({ character }) => character);
    examples.push({
      ...frame,
      named,
      owners: ownersOf(own, preset, gamma),
      codes: await tokenizer.encode(frame.pixels),
    });
    await breathe(workshop);
  }
  return examples;
}

function tally(codes: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  return counts;
}

/**
 * The paper takes a character's commonest plan tokens, which are mostly the sky and ground at its region's edge.
 * With an owner map, each count is weighted by the share of that token's uses that are this character's.
 */
export function topTokensOf(
  examples: readonly Pick<Example, 'owners' | 'codes'>[],
  character: number,
  { ownerMap }: Pick<Preset, 'ownerMap'>,
): number[] {
  const everywhere = tally(examples.flatMap(({ codes }) => codes));
  const planned = examples.flatMap(({ owners, codes }) =>
    cellsOwnedBy(owners, character).flatMap((cell) => codes[cell] ?? []),
  );
  const worth = ([code, count]: [number, number]): number =>
    ownerMap ? (count * count) / (everywhere.get(code) ?? count) : count;
  return [...tally(planned)]
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, TOP_TOKENS)
    .map(([code]) => code);
}

/** A patch of a taught frame for each of the character's top tokens, side by side. */
export function topTokenStrip(examples: readonly Example[], character: number, preset: Preset): Pixels {
  const { patch, columns } = preset;
  const width = TOP_TOKENS * patch;
  const data = new Uint8Array(width * patch * RGB).fill(255);
  for (const [place, code] of topTokensOf(examples, character, preset).entries()) {
    const cellIn = ({ owners, codes }: Example): number | undefined =>
      cellsOwnedBy(owners, character).find((cell) => codes[cell] === code);
    const example = examples.find((each) => cellIn(each) !== undefined) as Example;
    const cell = cellIn(example) ?? 0;
    for (let row = 0; row < patch; row++) {
      const start = ((Math.floor(cell / columns) * patch + row) * columns + (cell % columns)) * patch * RGB;
      data.set(example.pixels.subarray(start, start + patch * RGB), (row * width + place * patch) * RGB);
    }
  }
  return { data, width, height: patch };
}

export function layoutsOf(examples: readonly Example[], columns: number): PaintedCard['layouts'] {
  const tenths = (value: number): number => Math.round(10 * value) / 10;
  const layouts = examples.map(({ named, owners }) =>
    figuresOwning(named, owners, columns).map(({ middle, box }) => ({
      ...box,
      x: tenths(middle.x),
      y: tenths(middle.y),
    })),
  );
  const peopled = layouts.filter((layout) => layout.length > 0);
  return [...Map.groupBy(peopled, (layout) => layout.length).values()].flatMap((alike) =>
    evenly(alike, MOST_LAYOUTS),
  );
}
