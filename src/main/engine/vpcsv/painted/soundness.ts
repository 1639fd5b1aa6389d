/**
 * Tells a whole figure from a garbled one. Codes that belong together are drawn as patches that encode to the same
 * codes again, and codes that disagree are drawn as a smear, which does not.
 */
import type { Cells } from '../../../../shared/document/painting';
import { cellsOwnedBy } from '../../../../shared/teaching/regions';
import { HIDDEN } from '../codebook';
import { mean } from '../metrics';
import { evenly, range } from './batches';
import { cellsOf, type Grid } from './presets';
import type { Tokenizer } from './tokenizer';

export const SOUND = 0.75;
const FRAMES_TRIED = 20;

export function blankCells(grid: Grid): Cells {
  const hidden = range(cellsOf(grid)).fill(HIDDEN);
  return { owners: hidden, codes: hidden };
}

/** For each character, the share of its newly painted cells whose codes come back. With none, that is 1. */
export async function soundnessOf(
  { owners, codes }: Cells,
  pinned: Cells,
  named: readonly number[],
  tokenizer: Pick<Tokenizer, 'encode' | 'decode'>,
): Promise<Map<number, number>> {
  const again = await tokenizer.encode((await tokenizer.decode(codes)).data);
  return new Map(
    named.map((character) => {
      const cells = cellsOwnedBy(owners, character).filter((cell) => pinned.codes[cell] === HIDDEN);
      const lost = cells.filter((cell) => again[cell] !== codes[cell]);
      return [character, 1 - lost.length / (cells.length || 1)];
    }),
  );
}

/** The pinned cells, and those of the sound figures too. */
export function withSoundFigures(
  painted: Cells,
  pinned: Cells,
  soundness: ReadonlyMap<number, number>,
): Cells {
  const isSound = (cell: number): boolean => (soundness.get((painted.owners[cell] ?? 0) - 1) ?? 0) >= SOUND;
  const merged = (part: keyof Cells): number[] =>
    pinned[part].map((value, cell) => (isSound(cell) ? (painted[part][cell] ?? value) : value));
  return { owners: merged('owners'), codes: merged('codes') };
}

/** A tokenizer that blurs even the taught figures makes every try look garbled. */
export async function drawsSoundly(
  tokenizer: Tokenizer,
  taught: readonly (Cells & { named: readonly number[] })[],
  grid: Grid,
): Promise<boolean> {
  const shares: number[] = [];
  for (const frame of evenly(taught, FRAMES_TRIED))
    shares.push(...(await soundnessOf(frame, blankCells(grid), frame.named, tokenizer)).values());
  return mean(shares) >= SOUND;
}
