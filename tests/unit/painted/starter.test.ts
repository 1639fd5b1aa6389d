import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { Weights } from '../../../src/main/engine/tensor';
import { cardOf } from '../../../src/main/engine/vpcsv/painted/card';
import { evaluateWorld } from '../../../src/main/engine/vpcsv/painted/judging/job';
import { STARTER_WEIGHTS } from '../../../src/main/engine/vpcsv/painted/loading';
import { paint } from '../../../src/main/engine/vpcsv/painted/paint-job';
import { PRESETS } from '../../../src/main/engine/vpcsv/painted/presets';
import { renderStories } from '../../../src/main/engine/vpcsv/painted/rendered/stories';
import { surveyFolder } from '../../../src/main/engine/vpcsv/painted/teach/survey';
import { toPng } from '../../../src/main/images';
import { centreOf, type Box } from '../../../src/shared/geometry';
import { UNPAINTED, type PaintedFrame, type PaintRequest } from '../../../src/shared/teaching/briefs';
import { boxOfCells, cellsOwnedBy } from '../../../src/shared/teaching/regions';
import { STARTER_WORLD } from '../../../src/shared/teaching/starter';
import { temporaryFolder } from '../support/folder';
import { blocks, job } from './support';

const FRAME: PaintRequest['frames'][number] = {
  id: 'one',
  caption: 'Nia runs and Chip waves in the forest.',
  figures: [
    { character: 'girl', role: 0, box: null },
    { character: 'robot', role: 4, box: null },
  ],
  kept: null,
  take: 0,
};

async function painted(more: Partial<typeof FRAME> = {}): Promise<PaintedFrame> {
  const [frame] = await paint({ weights: null, seed: 1, frames: [{ ...FRAME, ...more }] }, job());
  return frame;
}

let first: PaintedFrame;
beforeAll(async () => void (first = await painted()));

test('the starter is described as its weights describe themselves', () => {
  const { cast, preset, staged } = cardOf(
    Weights.fromSafetensors(readFileSync(join('resources', STARTER_WEIGHTS))),
  );
  expect(STARTER_WORLD).toMatchObject({
    cast: cast.map(({ name }) => ({ name })),
    columns: preset.columns,
    rows: preset.rows,
    staged,
  });
});

test('everyone who is named gets a region, in the order given, and the same take is the same frame', async () => {
  const [girl, robot] = first.regions;
  expect([first.width, first.height, girl.character, robot.character]).toEqual([256, 160, 'girl', 'robot']);
  expect(girl.box.x).toBeLessThan(robot.box.x);
  expect((await painted()).codes).toEqual(first.codes);
});

test('a moved region is where its character is planned', async () => {
  const box = { x: 0.65, y: 0.2, width: 0.3, height: 0.8 };
  const { regions } = await painted({ figures: [{ ...FRAME.figures[0], box }, FRAME.figures[1]] });
  expect(centreOf(regions[0].box).x).toBeCloseTo(0.8, 0.7);
  expect(centreOf(regions[1].box).x).toBeLessThan(0.6);
});

test('a smaller region gives a smaller figure, and a lifted one lifts it', async () => {
  const cellsIn = async (box: Box): Promise<Box> => {
    const { owners } = await painted({
      caption: 'Nia stands in the room.',
      figures: [{ ...FRAME.figures[0], box }],
    });
    return boxOfCells(cellsOwnedBy(owners, 0), STARTER_WORLD.columns);
  };
  const usual = await cellsIn({ x: 0.35, y: 0.2, width: 0.3, height: 0.8 });
  const small = await cellsIn({ x: 0.41, y: 0.56, width: 0.18, height: 0.44 });
  const lifted = await cellsIn({ x: 0.41, y: 0.16, width: 0.18, height: 0.44 });
  expect(small.height).toBeLessThan(0.75 * usual.height);
  expect(Math.abs(centreOf(small).y - 4 - centreOf(lifted).y)).toBeLessThanOrEqual(1);
});

test('regions that are given back leave everyone where they were', async () => {
  for (const take of [1, 2, 3]) {
    const figures = [...FRAME.figures, { character: 'fox', role: 5, box: null }];
    const free = await painted({ take, figures });
    const held = await painted({
      figures: figures.map((figure, at) => ({ ...figure, box: free.regions[at].box })),
    });
    expect(held.regions).toEqual(free.regions);
  }
});

test('another take keeps every pinned token exactly, and changes others', async () => {
  const isPinned = (cell: number): boolean => first.owners[cell] === 1 || cell < 16;
  const pinned = (values: number[]): number[] =>
    values.map((value, cell) => (isPinned(cell) ? value : UNPAINTED));
  const kept = { owners: pinned(first.owners), codes: pinned(first.codes) };
  const again = await painted({ take: 1, kept, caption: 'Nia sits and Chip jumps on the beach.' });
  expect({ owners: pinned(again.owners), codes: pinned(again.codes) }).toEqual(kept);
  expect(again.codes).not.toEqual(first.codes);
});

test('a plan that leaves nothing to complete is painted', async () => {
  const cell = first.owners.indexOf(1);
  const { codes } = await painted({
    kept: { owners: first.owners, codes: first.codes.with(cell, UNPAINTED) },
  });
  expect(codes[cell]).toBeGreaterThan(0);
});

test('evaluation gives every published metric, for the world and for both controls', async () => {
  const request = { world: STARTER_WORLD, weights: null, folder: null, frames: 10, ablation: null };
  const { rows, regionOverlap } = await evaluateWorld(request, job(), {
    judgedFrames: 30,
    judgeSteps: 20,
    ablationFrames: 0,
  });
  expect(rows.map(({ name }) => name)).toEqual(['Painted', 'Tokens shuffled', 'Real frames']);
  const [world, shuffled, real] = rows.map(({ scores }) => scores);
  expect(Object.values(world).filter(({ value }) => !(value >= 0))).toEqual([]);
  expect(real.frechet.value).toBeCloseTo(0, 3);
  expect(world.frechet.value).toBeLessThan(shuffled.frechet.value);
  expect(regionOverlap?.value).toBeGreaterThan(0.6);
});

test('a survey proposes the cast and says what the frames can give', async () => {
  const folder = temporaryFolder();
  for (const [index, { caption, pixels }] of renderStories(blocks(PRESETS.paper), PRESETS.paper, {
    stories: 3,
    seed: 'a',
  }).entries()) {
    writeFileSync(join(folder, `${index}.png`), await toPng({ data: pixels, width: 64, height: 64 }));
    writeFileSync(join(folder, `${index}.txt`), caption);
  }
  const { cast, obstacle, outlook } = await surveyFolder({ folder, captions: {}, cast: [] });
  expect([cast.map(({ name }) => name).sort(), obstacle]).toEqual([['Ruby', 'Sky'], null]);
  expect(outlook).toMatch(/^15 frames are too few/);
});
