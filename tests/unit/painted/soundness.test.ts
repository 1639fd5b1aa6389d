import { expect, test } from 'vitest';
import { HIDDEN } from '../../../src/main/engine/vpcsv/codebook';
import { soundnessOf, withSoundFigures } from '../../../src/main/engine/vpcsv/painted/soundness';

const _ = HIDDEN;
/** Code 9 is drawn as a smear. */
const tokenizer = {
  decode: async (codes) => ({ data: codes }),
  encode: async (data) => data.map((code) => (code === 9 ? 1 : code)),
};

test('a garbled figure is opened again, and a sound one and the pins are kept', async () => {
  const painted = { owners: [0, 1, 1, 2, 2, 2], codes: [3, 4, 5, 9, 9, 6] };
  const pinned = { owners: [_, _, _, 2, _, _], codes: [_, _, _, 9, _, _] };
  const soundness = await soundnessOf(painted, pinned, [0, 1], tokenizer);
  expect([...soundness.values()]).toEqual([1, 0.5]);
  expect(withSoundFigures(painted, pinned, soundness)).toEqual({
    owners: [_, 1, 1, 2, _, _],
    codes: [_, 4, 5, 9, _, _],
  });
});
