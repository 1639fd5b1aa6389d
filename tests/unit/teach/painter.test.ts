import fc from 'fast-check';
import { assert, expect, test, vi } from 'vitest';
import { moved, resized } from '../../../src/renderer/board/painted/plan';
import { Painter, type Paint } from '../../../src/renderer/state/painter.svelte';
import type { ProjectStore } from '../../../src/renderer/state/project-store.svelte';
import { Selection } from '../../../src/renderer/state/selection.svelte';
import { put } from '../../../src/shared/document/edit';
import type { Frame } from '../../../src/shared/document/frame';
import { paintingSchema, type PaintedTake } from '../../../src/shared/document/painting';
import { bottomOf, rightOf } from '../../../src/shared/geometry';
import { captionOf, type PaintTarget } from '../../../src/shared/teaching/briefs';
import { rolesOf, worldOf } from '../../../src/shared/teaching/casting';
import { paintedTakes, paintSettingsEdit, regionEdit, showingTake } from '../../../src/shared/teaching/edits';
import { frameIn, projectOf, storeOf } from '../board/support';

const BOX = { x: 0.25, y: 0.25, width: 0.25, height: 0.5 };

interface Studio {
  store: ProjectStore;
  painter: Painter;
  asked: PaintTarget[];
}

/** Each answer has a picture of its own. `meanwhile` is what the author does while the engine works. */
async function studio(meanwhile?: (store: ProjectStore, request: number) => void): Promise<Studio> {
  const store = storeOf(projectOf('Mia runs.'));
  const asked: PaintTarget[] = [];
  const paint: Paint = async (targets) => {
    const { project } = store;
    const request = asked.push(...targets);
    meanwhile?.(store, request);
    return targets.map(({ id, take }) => ({
      id,
      take,
      caption: captionOf(frameIn(project, id), rolesOf(project), worldOf(project)),
      owners: [0, 1, 0],
      codes: [1, 2, 3],
      regions: [{ character: 'Mia', box: BOX }],
      image: { hash: String(request).padStart(64, '0'), width: 3, height: 1 },
    }));
  };
  const painter = new Painter(store, new Selection(store), paint);
  store.apply(paintSettingsEdit(store.project, { on: true }));
  await painter.start();
  return { store, painter, asked };
}

test('undoing the switch shows the cut-outs, and redoing it paints nothing again', async () => {
  const { store, painter, asked } = await studio();
  const { picture } = frameIn(store.project, '0');
  expect(picture).not.toBeNull();
  store.undo();
  expect(frameIn(store.project, '0').picture).toBeNull();
  store.redo();
  await painter.start();
  expect([frameIn(store.project, '0').picture, asked.length]).toEqual([picture, 1]);
});

test('a take that keeps the plan redoes only the cells that are nobody’s, as one undo step', async () => {
  const { store, painter, asked } = await studio();
  const before = frameIn(store.project, '0');
  expect(painter.regenerate(['0'], 'plan')).toBe(1);
  await vi.waitUntil(() => painter.remaining === 0);
  expect(asked.at(-1)).toEqual({ id: '0', take: 1, redo: [0, 2] });
  store.undo();
  expect(frameIn(store.project, '0')).toEqual(before);
});

test('earlier takes can be shown again, and a new one never takes the number of another', async () => {
  const { store, painter } = await studio();
  const frame = (): Frame => frameIn(store.project, '0');
  const takes = (): PaintedTake[] => paintedTakes(paintingSchema.parse(frame().painting));
  const regenerate = async (): Promise<void> => {
    painter.regenerate(['0']);
    await vi.waitUntil(() => painter.remaining === 0, { interval: 1 });
  };
  const { picture } = frame();
  await regenerate();
  const [first] = takes();
  assert(first);
  store.apply([put(store.project, 'frames', showingTake(frame(), first))]);
  expect([frame().picture, takes().length, painter.remaining]).toEqual([picture, 2, 0]);
  for (let more = 0; more < 8; more++) await regenerate();
  expect(takes().map(({ take }) => take)).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);

  store.apply(paintSettingsEdit(store.project, { roles: { Mia: 'Fern' } }));
  await painter.start();
  expect(takes()).toHaveLength(1);
});

test('a painting whose plan was changed meanwhile is dropped and made again', async () => {
  const box = { ...BOX, x: 0.5 };
  const { store, painter } = await studio((own, request) => {
    if (request === 2) own.apply(regionEdit(own.project, '0', 'Mia', box));
  });
  painter.regenerate(['0']);
  await vi.waitUntil(() => painter.remaining === 0);
  const { painting, picture } = frameIn(store.project, '0');
  expect(painting).toMatchObject({ stale: false, regions: [{ box, pinned: true }] });
  expect(Number(picture?.hash)).toBe(3);
});

test('a failure is shown and not retried until the author asks', async () => {
  const { painter, asked } = await studio((_store, request) => {
    if (request === 1) throw new Error('No weights.');
  });
  expect([painter.failure, asked.length]).toEqual(['No weights.', 1]);
  await painter.start();
  expect([painter.failure, painter.remaining]).toEqual([null, 0]);
});

test('a region stays inside the picture however it is dragged', () => {
  const far = fc.double({ min: -2, max: 2, noNaN: true });
  const side = fc.constantFrom(0, 1);
  const drags = fc.property(fc.record({ x: far, y: far }), fc.record({ x: side, y: side }), (by, corner) => {
    for (const box of [moved(BOX, by), resized(BOX, corner, by)]) {
      expect(Math.min(box.x, box.y, box.width - 0.1, box.height - 0.1)).toBeGreaterThanOrEqual(0);
      expect(Math.max(rightOf(box), bottomOf(box))).toBeLessThan(1.0001);
    }
  });
  fc.assert(drags, { seed: 1 });
});
