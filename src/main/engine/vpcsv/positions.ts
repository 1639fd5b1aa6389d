/** How the transformer knows where things are: rotary positions, for words and for cells. */
import { concat, rotation, type Graph, type Value } from '../tensor';
import type { Codebook } from './codebook';
import type { Attending } from './layers';
import type { Sizes } from './inputs';

/** How many times slower the slowest pair turns than the fastest. */
const SLOWEST = { words: 500, cells: 16 };

const ratesOf = (pairs: number, slowest: number): number[] =>
  Array.from({ length: pairs }, (_, pair) => slowest ** (-pair / pairs));

/** A head has this many `pairs` of numbers. */
export function wordRotation(g: Graph, { windows, words }: Sizes, pairs: number): Attending['rotate'] {
  const positions = Array.from({ length: windows * words }, (_, position) => position % words);
  return rotation(
    g.constant(positions, [windows * words, 1]).mul(g.constant(ratesOf(pairs, SLOWEST.words), [pairs])),
  );
}

/** The row and the column of each of the seats. */
export function cellsOf(g: Graph, { seats: length, columns = 1 }: Codebook, seats: Value): [Value, Value] {
  const lookUp = (of: (seat: number) => number): Value =>
    g
      .constant(
        Array.from({ length }, (_, seat) => of(seat)),
        [length],
      )
      .gather(seats);
  return [lookUp((seat) => Math.floor(seat / columns)), lookUp((seat) => seat % columns)];
}

/** On a grid, half of each head's pairs turn with the row and half with the column. */
export function cellRotation(g: Graph, codebook: Codebook, seats: Value, pairs: number): Attending['rotate'] {
  if (!codebook.columns) return undefined;
  const rates = g.constant(ratesOf(pairs / 2, SLOWEST.cells), [pairs / 2]);
  const axes = cellsOf(g, codebook, seats.reshape([-1, 1]));
  return rotation(
    concat(
      axes.map((positions) => positions.mul(rates)),
      -1,
    ),
  );
}
