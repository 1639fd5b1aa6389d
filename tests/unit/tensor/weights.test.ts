import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Graph, Weights } from '../../../src/main/engine/tensor';
import { expectClose } from '../support/numbers';

const holding = (data: Float32Array, metadata = {}): Weights =>
  new Weights(new Map([['w', { shape: [data.length], data }]]), metadata);
const weight = (name: string, length: number): ReturnType<Graph['weight']> =>
  new Graph().weight(name, [length], { std: 2 });

function fileOf(header: object, body: number[]): Uint8Array {
  const json = Buffer.from(JSON.stringify(header));
  return Uint8Array.of(json.length, 0, 0, 0, 0, 0, 0, 0, ...json, ...body);
}

describe('safetensors', () => {
  it('keeps any numbers and metadata at full precision', () => {
    fc.assert(
      fc.property(fc.float32Array(), fc.string({ unit: 'grapheme' }), (data, note) => {
        const weights = holding(data, { note });
        expect(Weights.fromSafetensors(weights.toSafetensors('F32'))).toEqual(weights);
      }),
      { seed: 1 },
    );
  });

  it('rounds to the nearest at half precision', () => {
    fc.assert(
      fc.property(fc.float32Array({ min: -60_000, max: 60_000, noNaN: true, minLength: 1 }), (data) => {
        expectClose(
          Weights.fromSafetensors(holding(data).toSafetensors('F16')).tensors.get('w')?.data,
          data,
          2 ** -11,
        );
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['F16', [0x00, 0x3c, 0x00, 0xc1]],
    ['BF16', [0x80, 0x3f, 0x20, 0xc0]],
    ['F32', [0, 0, 0x80, 0x3f, 0, 0, 0x20, 0xc0]],
  ])('reads %s', (dtype, body) => {
    const file = fileOf({ w: { dtype, shape: [2], data_offsets: [0, body.length] } }, body);
    expect(Weights.fromSafetensors(file).contentsOf(weight('w', 2))).toEqual(Float32Array.of(1, -2.5));
  });

  it.each([
    [new Uint8Array(), 'not in the safetensors format'],
    [Buffer.from('Once upon a time'), 'not in the safetensors format'],
    [holding(new Float32Array(4)).toSafetensors('F32').subarray(0, -1), '"w" is cut short'],
    [
      fileOf({ w: { dtype: 'U8', shape: [1], data_offsets: [0, 1] } }, [1]),
      '"w" is not stored as F32, F16 or BF16',
    ],
  ])('says what is wrong with a bad file (%#)', (bytes, message) => {
    expect(() => Weights.fromSafetensors(bytes)).toThrow(message);
  });
});

describe('weights', () => {
  it('are drawn from the seed and the name alone', () => {
    const [first, second] = [Weights.random(1), Weights.random(1)];
    const other = second.contentsOf(weight('other', 4000));
    const numbers = first.contentsOf(weight('w', 4000));
    expect(second.contentsOf(weight('w', 4000))).toEqual(numbers);
    expect(other).not.toEqual(numbers);
    expect(Weights.random(2).contentsOf(weight('w', 4000))).not.toEqual(numbers);
    expect(Math.hypot(...numbers) / Math.sqrt(numbers.length)).toBeCloseTo(2, 1);
  });

  it('are never made up when they come from a file', () => {
    const weights = Weights.fromSafetensors(holding(new Float32Array(2)).toSafetensors('F16'));
    expect(() => weights.contentsOf(weight('absent', 2))).toThrow('have no "absent"');
    expect(() => weights.contentsOf(weight('w', 3))).toThrow('"w" is [2], and the network needs [3]');
  });
});
