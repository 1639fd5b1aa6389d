import { expect, test } from 'vitest';
import { compile, Weights } from '../../../src/main/engine/tensor';
import { despeckled } from '../../../src/main/engine/vpcsv/painted/despeckle';
import { topTokensOf } from '../../../src/main/engine/vpcsv/painted/teach/examples';
import { Random } from '../../../src/shared/random';
import { device } from './support';

const SIDE = 16;

test('despeckling evens out a flat colour, and keeps a line of one pixel', async () => {
  const random = new Random(1);
  const clean = Array.from({ length: SIDE * SIDE * 3 }, (_, at) =>
    Math.floor(at / 3) % SIDE === 7 ? 20 : 200,
  );
  const noisy = Float32Array.from(clean, (value) => value + 6 * random.normal());
  const program = await compile(
    (g) => ({ picture: despeckled(g.input('noisy', [SIDE, SIDE, 3])) }),
    Weights.random(1),
    device,
  );
  const { picture } = await program.run({ noisy });
  await program.dispose();
  const error = (values: Float32Array): number => Math.hypot(...values.map((value, at) => value - clean[at]));
  expect(error(picture)).toBeLessThan(error(noisy) / 2);
});

test('a character’s top tokens are its own, except in the paper’s count', () => {
  const [SKY, FACE] = [1, 2];
  const examples = [{ owners: [0, 0, 0, 0, 1, 1, 1], codes: [SKY, SKY, SKY, SKY, SKY, SKY, FACE] }];
  expect(topTokensOf(examples, 0, { ownerMap: true })).toEqual([FACE, SKY]);
  expect(topTokensOf(examples, 0, { ownerMap: false })).toEqual([SKY, FACE]);
});
