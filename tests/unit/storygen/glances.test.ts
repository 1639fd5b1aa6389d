import { expect, it } from 'vitest';
import { featuresOf } from '../../../src/main/engine/storygen/features';
import { CELLS, glancesOf } from '../../../src/main/engine/storygen/glances';

const [STARED_AT, STRAY] = [0, 7];
const [SIGN, TREE] = [
  [50, 51, 58, 59],
  [14, 22],
];

/** Every word gives most of its attention to one cell, which has nothing to do with it. */
const lookAt = (cells: number[]): number[] =>
  Array.from({ length: CELLS }, (_, cell) =>
    cell === STARED_AT ? 0.6 : cells.includes(cell) ? 0.4 / cells.length : 0,
  );

it('lights one patch for all the words of a feature, where its noun looked', () => {
  const looks = Object.entries({
    a: [],
    red: [STRAY],
    stop: [...SIGN, STRAY],
    sign: SIGN,
    near: [],
    trees: TREE,
  });
  const [, red, stop, sign, , trees] = glancesOf(
    looks.map(([word, cells]) => ({ word, look: lookAt(cells) })),
    featuresOf('A red stop sign near trees.'),
  ).map(({ cells }) => cells);
  const litIn = (cells = ''): number[] =>
    [...cells].flatMap((digit, cell) => (Number(digit) >= 6 ? cell : []));
  expect([red, stop]).toEqual([sign, sign]);
  expect([litIn(sign), litIn(trees)]).toEqual([SIGN, TREE]);
});
