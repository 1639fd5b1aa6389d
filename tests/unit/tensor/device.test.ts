/** The choice of devices, on a made-up computer: its GPUs borrow the CPU's arithmetic, and its clock is ours. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CPU, Devices, Trainer, Weights, type Network } from '../../../src/main/engine/tensor';
import * as runtime from '../../../src/main/engine/tensor/runtime';
import type { ModelId, ModelReport } from '../../../src/shared/devices';
import { temporaryFolder } from '../support/folder';
import { expectClose } from '../support/numbers';
import { evaluate } from './evaluate';

vi.mock('onnxruntime-node', async (original) => ({
  ...(await original<object>()),
  listSupportedBackends: () => ['cpu', 'webgpu', 'dml', 'cuda'].map((name) => ({ name })),
}));

/** Milliseconds for a run that is fed so many numbers. A provider with no cost is missing. */
type Costs = Record<string, (numbers: number) => number>;

const cpu = (numbers: number): number => numbers / 1000;
const REAL_CARD: Costs = { cpu, webgpu: (numbers) => 2 + numbers / 1e4, dml: (numbers) => 5 + numbers / 1e5 };
const SOFTWARE: Costs = { cpu, webgpu: cpu };

const { openSession } = runtime;

/** Gives the providers of the runs, as they happen. */
function computerWith(costs: Costs): string[] {
  const runs: string[] = [];
  vi.spyOn(runtime, 'openSession').mockImplementation(async (model, { provider }) => {
    const cost = costs[provider];
    if (!cost) throw new Error('Failed to load shared library');
    const session = await openSession(model, { ...CPU, threads: 1 });
    const run = async (feeds: Record<string, Tensor>): Promise<InferenceSession.ReturnType> => {
      runs.push(provider);
      vi.advanceTimersByTime(cost(Object.values(feeds).reduce((sum, { size }) => sum + size, 0)));
      return session.run(feeds);
    };
    return { run, release: () => session.release() } as InferenceSession;
  });
  return runs;
}

async function runOn(devices: Devices, model: ModelId, numbers: number): Promise<void> {
  const network: Network = (g) => ({ sum: g.input('x', [numbers]).sum() });
  const { sum } = await evaluate(
    network,
    { x: new Float32Array(numbers).fill(1) },
    await devices.deviceFor(model),
  );
  expect([...sum]).toEqual([numbers]);
}

async function reportOf(devices: Devices, model: string): Promise<ModelReport | undefined> {
  return (await devices.report()).models.find(({ id }) => id === model);
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance', 'Date'] });
  vi.stubEnv('VK_ICD_FILENAMES', 'made-up');
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('auto gives each model its quickest device, says why, and remembers', async () => {
  const runs = computerWith(REAL_CARD);
  const file = join(temporaryFolder(), 'devices.json');
  const sizes = Object.entries({ staging: 100, painting: 10_000, writer: 100_000 }) as [ModelId, number][];
  const first = new Devices('auto', { file });
  for (const [model, numbers] of sizes) await runOn(first, model, numbers);

  runs.length = 0;
  const next = new Devices('auto', { file });
  for (const [model, numbers] of sizes) await runOn(next, model, numbers);
  expect(runs).toEqual(['cpu', 'webgpu', 'dml']);
  expect(await reportOf(next, 'painting')).toMatchObject({
    device: 'WebGPU',
    reason: 'One run: CPU 10 ms, WebGPU 3 ms, DirectML 5.1 ms.',
  });
  expect(await reportOf(next, 'captions')).toMatchObject({ device: null });
  expect(await reportOf(next, 'text')).toMatchObject({ device: 'CPU' });
  expect((await next.report()).gpus).toContainEqual({
    name: 'CUDA',
    verdict: 'unusable',
    reason: 'Its provider is not installed.',
  });
});

test('a GPU that cannot run a graph is passed over without a notice', async () => {
  const costs = { ...REAL_CARD };
  computerWith(costs);
  const notice = vi.fn();
  const devices = new Devices('auto', { notice });
  await devices.report();
  delete costs.dml;
  await runOn(devices, 'writer', 100_000);
  expect(await reportOf(devices, 'writer')).toMatchObject({
    device: 'WebGPU',
    reason: expect.stringContaining('DirectML did not run it'),
  });
  expect(notice).not.toHaveBeenCalled();
});

test('timing a training step leaves no trace in the weights', async () => {
  computerWith(REAL_CARD);
  const network: Network = (g) => ({ loss: g.weight('w', [100, 100], { std: 1 }).sin().mean() });
  const taught = [];
  for (const device of [await new Devices('auto').deviceFor('teaching'), CPU]) {
    const trainer = new Trainer(Weights.random(1), device, { weightDecay: 0, clipNorm: 1 });
    for (let step = 0; step < 3; step++) await trainer.step('', network, {}, 0.1);
    taught.push((await trainer.weights()).tensors.get('w')?.data);
  }
  expectClose(taught[0], taught[1]);
});

test('a software adapter is glanced at once, and used only on request', async () => {
  const runs = computerWith(SOFTWARE);
  const file = join(temporaryFolder(), 'devices.json');
  expect(await new Devices('auto', { file }).deviceFor('staging')).toBe(CPU);
  expect(runs.splice(0).length).toBeLessThanOrEqual(3);
  expect(await new Devices('auto', { file }).deviceFor('writer')).toBe(CPU);
  await runOn(new Devices('gpu', { file }), 'staging', 100);
  expect(runs).toEqual(['webgpu']);
});

test.each([
  ['damaged', (file: string) => writeFileSync(file, '{"gpus":')],
  ['two months old', () => vi.advanceTimersByTime(60 * 24 * 3600_000)],
  ['of another driver', () => vi.stubEnv('VK_ICD_FILENAMES', 'another')],
])('measurements that are %s are taken again', async (_, spoil) => {
  const runs = computerWith(SOFTWARE);
  const file = join(temporaryFolder(), 'devices.json');
  await new Devices('auto', { file }).report();
  runs.length = 0;
  spoil(file);
  await new Devices('auto', { file }).report();
  expect(runs).toContain('webgpu');
});

test('no GPU is touched when the CPU is asked for, or after a crash', async () => {
  const runs = computerWith(REAL_CARD);
  await runOn(new Devices('cpu'), 'writer', 100_000);
  await runOn(new Devices('gpu', { hasCrashed: true }), 'writer', 100_000);
  expect(runs).toEqual(['cpu', 'cpu']);
});

test('asking for a GPU where there is none gives the CPU, with one notice', async () => {
  computerWith({ cpu });
  const notice = vi.fn();
  const devices = new Devices('gpu', { notice });
  expect([await devices.deviceFor('staging'), await devices.deviceFor('staging')]).toEqual([CPU, CPU]);
  expect(notice.mock.calls).toEqual([['No GPU is usable, so the CPU is taking over (Cut-out world).']]);
});
