/** How the transformer knows where things are: rotary angles, and what each attention head may see. */
import { concat, rotation, type Graph, type Value } from '../tensor';
import type { Codebook, Scope } from './codebook';
import type { Attending, Layers } from './layers';
import type { Sizes } from './inputs';

/** How many times slower the slowest pair turns than the fastest. */
const SLOWEST = { words: 500, cells: 16 };

/** The cells that `local` reaches in each direction. */
const LOCAL_REACH = 1;

const ratesOf = (pairs: number, slowest: number): number[] =>
  Array.from({ length: pairs }, (_, pair) => slowest ** (-pair / pairs));

/** A head has this many `pairs` of numbers. */
export function wordRotation(g: Graph, { windows, words }: Sizes, pairs: number): Attending['rotate'] {
  const positions = Array.from({ length: windows * words }, (_, position) => position % words);
  return rotation(g.constant(positions, [windows * words, 1]).mul(g.constant(ratesOf(pairs, SLOWEST.words), [pairs])));
}

/** The row and the column of each of the seats. */
function cellsOf(g: Graph, { seats: length, columns = 1 }: Codebook, seats: Value): [Value, Value] {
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
  return rotation(concat(axes.map((positions) => positions.mul(rates)), -1));
}

/** Which tokens, cached or new, each head lets a token see, as [B, H, N, past + N]. */
export function scopeBias(g: Graph, layers: Layers, codebook: Codebook, sizes: Sizes): Value {
  const { windows: B, tokens: N, past } = sizes;
  const sides = (name: string): [seeing: Value, seen: Value] => {
    const own = g.input(name, [B, N], 'int32');
    const all = past ? concat([g.input(`past.${name}`, [B, past], 'int32'), own], 1) : own;
    return [own.reshape([B, 1, N, 1]), all.reshape([B, 1, 1, -1])];
  };
  const apart = ([seeing, seen]: [Value, Value]): Value => seeing.toFloat().sub(seen.toFloat());
  const within = (distance: Value, reach: number): Value =>
    layers.allow(distance.mul(distance).less(reach ** 2 + 0.5));

  const frames = apart(sides('tokenFrames'));
  const [seeing, seen] = sides('tokenSeats');
  const [ownRow, ownColumn] = cellsOf(g, codebook, seeing);
  const [row, column] = cellsOf(g, codebook, seen);
  const [rows, columns] = [ownRow.sub(row), ownColumn.sub(column)];
  // Nothing sees what is decoded after it: a later frame, or left to right a later token.
  const window = layers.allow((codebook.leftToRight ? apart(sides('tokenRanks')) : frames).greater(-1));
  const biases: Record<Scope, Value> = {
    window,
    frame: codebook.leftToRight ? within(frames, 0).add(window) : within(frames, 0),
    track: within(apart(sides('tokenTracks')), 0).add(window),
    local: within(rows, LOCAL_REACH).add(within(columns, LOCAL_REACH)).add(within(frames, 1)).add(window),
    strided: within(columns, 0).add(window),
  };
  return concat(
    codebook.scopes.map((scope) => biases[scope]),
    1,
  );
}
