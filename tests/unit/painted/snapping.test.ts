import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameSize, PRESETS } from '../../../src/main/engine/vpcsv/painted/presets';
import { snapperFor, versionsOf } from '../../../src/main/engine/vpcsv/painted/teach/snapping';
import { Random } from '../../../src/shared/random';

const preset = PRESETS.quick;
const { width, height } = frameSize(preset);
const CAST = ['Ruby', 'Sky'];
const INK = 200;

/** Blocks with a dark check, on pale stripes. */
function frameWith(caption, ...blocks) {
  const pixels = new Uint8Array(width * height * 3).map((_, at) => 230 + 10 * (Math.floor(at / 21) % 3));
  for (const [left, top, across, down] of blocks) {
    for (let y = 0; y < down; y++) {
      for (let x = Math.max(0, -left); x < across; x++) {
        const at = ((top + y) * width + left + x) * 3;
        pixels.fill((x * 37 + y * 59) % 150, at, at + 3);
      }
    }
  }
  return { story: '', caption, pixels };
}

const random = new Random(1);
const wandering = Array.from({ length: 40 }, () =>
  frameWith('Ruby walks.', [5 + random.int(200), 5 + random.int(80), 33, 65]),
);
const snap = snapperFor(wandering, CAST, preset);
const isSame = (a, b) => Buffer.from(a.pixels).equals(b.pixels);
const isInked = ({ pixels }, x, y) => pixels[(y * width + x) * 3] < INK;

test('a figure goes to the nearest place on the grid, and leaves the backdrop whole', () => {
  const [cell, astray] = [fc.integer({ min: 1, max: 5 }), fc.integer({ min: -7, max: 7 })];
  fc.assert(
    fc.property(cell, cell, astray, astray, (column, row, across, down) => {
      const at = (x, y) => frameWith('Ruby walks.', [16 * column + x, 16 * row + y, 33, 65]);
      return isSame(snap(at(across, down)), at(0, 0));
    }),
    { numRuns: 25 },
  );
});

test('two who hold hands are parted, unless the caption names only one', () => {
  const pair = (caption) => frameWith(caption, [52, 48, 33, 65], [85, 78, 23, 2], [108, 48, 33, 65]);
  const [two, one] = [snap(pair('Ruby and Sky.')), snap(pair('Ruby and her door.'))];
  const gapIn = (frame) =>
    Array.from({ length: 40 }, (_, x) => isInked(frame, 76 + x, 50)).filter((inked) => !inked).length;
  expect(gapIn(one)).toBe(23);
  expect(gapIn(two)).toBeGreaterThanOrEqual(31);
});

test('a figure that the edge cuts stays against it', () => {
  const snapped = snap(frameWith('Ruby leaves.', [-10, 51, 33, 65]));
  expect(isSame(snapped, frameWith('Ruby leaves.', [-10, 48, 33, 65]))).toBe(true);
});

test('a frame with another backdrop is left alone', () => {
  const frame = frameWith('Ruby walks.', [21, 21, 33, 65]);
  frame.pixels = frame.pixels.map((level) => 255 - level);
  expect(snap(frame)).toBe(frame);
});

test('the limbs of someone who stays put are not moved off their body', () => {
  const waving = Array.from({ length: 40 }, (_, index) =>
    frameWith('Ruby waves.', [100, 50, 33, 65], [133, 20 + 11 * (index % 4), 12, 45]),
  );
  const snapWaving = snapperFor(waving, CAST, preset);
  expect(waving.filter((frame) => !isSame(snapWaving(frame), frame))).toEqual([]);
});

test('further versions move a figure by whole cells, and are the same when a lesson is resumed', async () => {
  const frames = [frameWith('Ruby walks.', [98, 51, 33, 65])];
  const workshop = { seed: 1, signal: new AbortController().signal };
  const versions = await versionsOf(frames, snap, 4, workshop);
  const places = [64, 80, 96, 112, 128].map((left) => frameWith('', [left, 48, 33, 65]));
  const found = versions.map((version) => places.findIndex((place) => isSame(place, version)));
  expect(found).toEqual([2, expect.any(Number), expect.any(Number), expect.any(Number)]);
  expect(found).not.toContain(-1);
  expect(new Set(found).size).toBeGreaterThan(1);
  const again = await versionsOf(frames, snap, 4, workshop);
  expect(again.every((version, index) => isSame(version, versions[index]))).toBe(true);
});
