import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/main/engine/vpcsv/painted/presets';
import {
  boxOfSpot,
  nearestSpot,
  usualSpots,
  variedSpots,
} from '../../../src/main/engine/vpcsv/painted/rendered/spots';
import { renderStories } from '../../../src/main/engine/vpcsv/painted/rendered/stories';
import { likelyBackdrops } from '../../../src/main/engine/vpcsv/painted/teach/backdrops';
import { Random } from '../../../src/shared/random';
import { blocks } from './support';

const grids = fc.constantFrom(...Object.values(PRESETS));

test('the spot nearest to a spot’s own box is that spot', () => {
  fc.assert(
    fc.property(grids, fc.integer({ min: 0, max: 3 }), fc.nat(), (grid, count, seed) => {
      const random = new Random(seed);
      const spots = [...variedSpots(count, grid, random), ...usualSpots(count, grid, random)];
      expect(spots.map((spot) => nearestSpot(boxOfSpot(spot, grid), grid))).toEqual(spots);
    }),
  );
});

test('any box gives a spot with its head and feet in the frame', () => {
  const length = fc.double({ min: 0.01, max: 30, noNaN: true });
  fc.assert(
    fc.property(grids, fc.record({ x: length, y: length, width: length, height: length }), (grid, asked) => {
      const { y, height } = boxOfSpot(nearestSpot(asked, grid), grid);
      expect(y).toBeGreaterThan(-1e-3);
      expect(y + height).toBeLessThan(grid.rows + 1e-3);
    }),
  );
});

test('each place of some frames is found as a backdrop, whoever stands before it', () => {
  const cutouts = blocks(PRESETS.paper);
  const frames = renderStories(cutouts, PRESETS.paper, { stories: 8, seed: 'a' });
  const backdrops = likelyBackdrops(
    frames.map(({ pixels }) => pixels),
    2,
    PRESETS.paper,
  );
  const corners = Object.values(cutouts.places).map(({ data }) => data[0]);
  expect(backdrops.map(({ pixels }) => pixels[0]).sort()).toEqual(corners.sort());
});
