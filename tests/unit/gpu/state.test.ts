/** What stays on the GPU between steps, and what becomes of it when the GPU fails. */
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import type { CausalModel } from '../../../src/main/engine/pretrained/causal';
import { Decoder, type Branch } from '../../../src/main/engine/pretrained/decoder';
import { gpt2Of } from '../../../src/main/engine/pretrained/gpt2';
import { CPU, Devices, Trainer, Weights, type Device, type Network } from '../../../src/main/engine/tensor';
import { newMeasurements, writeMeasurements } from '../../../src/main/engine/tensor/measurements';
import { inOrder } from '../../../src/main/engine/vpcsv/left-to-right';
import { Model } from '../../../src/main/engine/vpcsv/model';
import { temporaryFolder } from '../support/folder';
import { HAS_SOFTWARE_GPU, SOFTWARE_GPU } from '../support/gpu';
import { expectClose } from '../support/numbers';
import { watchGpu } from '../support/sessions';
import { CONFIG, TOY, toyFrame, toyNames } from '../vpcsv/toy-world';
import { keepDriverLoaded, noiseFor, NoisyWeights, SMALL_LLAMA } from './support';

const OPTIONS = { weightDecay: 0.1, clipNorm: 1 };
const SMALL_GPT2 = gpt2Of({ layers: 1, width: 128, heads: 2, vocabulary: 48 });

const adapted =
  (rows: number, width: number): Network =>
  (g) => {
    const known = g.input('row', [width]).mul(g.frozen('frozen', [rows, width]));
    return {
      loss: known
        .mul(g.weight('taught', [rows, width], { std: 0.1 }))
        .sin()
        .sum(0)
        .mean(),
    };
  };

/** Gives the steps counted and the weights. `before` hears of each step, and last of the reading of the weights. */
async function teach(
  device: Device,
  steps: number,
  before = (_step: number): unknown => 0,
): Promise<number[]> {
  const [network, trainer] = [adapted(4, 16), new Trainer(new NoisyWeights(), device, OPTIONS)];
  for (let step = 0; step < steps; step++) {
    before(step);
    await trainer.step('', network, noiseFor(network), 0.01);
  }
  before(steps);
  const { tensors } = await trainer.weights();
  await trainer.dispose();
  return [trainer.steps, ...(tensors.get('taught')?.data ?? [])];
}

/** Two continuations of a prompt, and then another prompt that starts the same way. */
async function write(
  model: CausalModel,
  device: Device,
  before = (_step: number): unknown => 0,
): Promise<number[]> {
  const decoder = await Decoder.load(model, new NoisyWeights(), device, {
    capacity: 32,
    int8: false,
    watchedLayers: [0],
  });
  const prompt = await decoder.read([1, 2, 3, 4]);
  let branches = [prompt, prompt];
  for (let step = 0; step < 6; step++) {
    before(step);
    branches = await decoder.extend(branches.map((branch, lane) => ({ branch, token: step + lane })));
  }
  const numbersOf = ({ logProbabilities, heads }: Branch): number[] => [...logProbabilities, ...heads[0]];
  const numbers = [...branches.flatMap(numbersOf), ...numbersOf(await decoder.read([1, 2, 9, 9]))];
  await decoder.dispose();
  return numbers;
}

async function gpuWithNotices(): Promise<{ device: Device; devices: Devices; notices: string[] }> {
  const notices: string[] = [];
  const file = join(temporaryFolder(), 'devices.json');
  writeMeasurements(file, newMeasurements([{ name: SOFTWARE_GPU.label, verdict: 'slow', reason: '' }]));
  const devices = new Devices('gpu', { file, notice: (line) => notices.push(line) });
  return { device: await devices.deviceFor('writer'), devices, notices };
}

describe.runIf(HAS_SOFTWARE_GPU)('on WebGPU', { timeout: 300_000 }, () => {
  keepDriverLoaded();
  afterEach(() => void vi.useRealTimers());

  it('a training step is sent only its batch, and memory stays flat', async () => {
    vi.useFakeTimers({ toFake: ['performance'] });
    const gpu = watchGpu();
    const [network, trainer] = [adapted(512, 256), new Trainer(new NoisyWeights(), SOFTWARE_GPU, OPTIONS)];
    const feeds = noiseFor(network);
    const after = async (steps: number): Promise<number> => {
      for (let step = 0; step < steps; step++) await trainer.step('', network, feeds, 0.01);
      return process.memoryUsage.rss();
    };
    const warm = await after(5);
    gpu.sent.length = 0;
    // SwiftShader's memory is this process's. State that was not given back would come to 94 MB.
    expect((await after(60)) - warm).toBeLessThan(45e6);
    expect(new Set(gpu.sent)).toEqual(new Set([feeds.row.length + 2]));
    expect(gpu.held()).toBe(4);
    await trainer.dispose();
    expect(gpu.held()).toBe(0);
  });

  it.each([
    ['the writer and the captioner', SMALL_LLAMA],
    ['GPT-2', SMALL_GPT2],
  ])('the decoder of %s agrees with the CPU, and keeps its cache', async (_, model) => {
    const gpu = watchGpu();
    const held = new Set<number>();
    expectClose(await write(model, SOFTWARE_GPU, () => held.add(gpu.held())), await write(model, CPU), 2e-3);
    expect([...held, gpu.held()]).toEqual([2 * model.layers, 0]);
    // Two tokens' embeddings, and a mask.
    expect(Math.max(...gpu.sent.slice(1, -1))).toBeLessThan(3 * model.width);
  });

  it('a world that is decoded left to right agrees with the CPU, and keeps its cache', async () => {
    const gpu = watchGpu();
    const weights = new Weights(new Map(), { card: JSON.stringify({ config: CONFIG, withheld: {} }) }, 1);
    const window = [toyFrame('glad'), toyFrame('calm')];
    const decode = async (device: Device): Promise<number[]> => {
      const model = new Model(TOY, weights, await toyNames(), device, { words: 8, tokens: 4 });
      const predictNext = await model.readInOrder(window);
      const logits: number[] = [];
      for (const { token, frameIndex } of inOrder(TOY, window)) {
        logits.push(...(await predictNext(token, frameIndex)).mood);
      }
      await model.dispose();
      return logits;
    };
    expectClose(await decode(SOFTWARE_GPU), await decode(CPU), 2e-3);
    const [, first = 0, ...later] = gpu.sent;
    expect(new Set(later)).toEqual(new Set([first - 2 * CONFIG.tokenLayers * 4 * CONFIG.width]));
    expect(gpu.held()).toBe(0);
  });

  it.each([0, 3])(
    'a failed allocation at step %i moves teaching to the CPU, and loses nothing',
    async (at) => {
      vi.useFakeTimers({ toFake: ['performance'] });
      const { device, notices } = await gpuWithNotices();
      const gpu = watchGpu();
      const taught = await teach(device, 5, (step) => step === at && (gpu.hiccup = 'Out of memory'));
      expectClose(taught, await teach(CPU, 5), 1e-3);
      expect(notices).toEqual(['WebGPU failed, so the CPU is taking over (Story writer).']);
      expect(gpu.held()).toBe(0);
    },
  );

  it.each([
    { lostAt: 3, kept: 4 },
    { lostAt: 5, kept: 2 },
  ])('a device lost after $lostAt steps of 5 costs those since the last backup', async ({ lostAt, kept }) => {
    vi.useFakeTimers({ toFake: ['performance'] });
    const { device, devices } = await gpuWithNotices();
    const gpu = watchGpu();
    const taught = await teach(device, 5, (step) => {
      if (step === 2) vi.advanceTimersByTime(60_000);
      if (step === lostAt) gpu.failure = 'The device is lost.';
    });
    expectClose(taught, await teach(CPU, kept), 1e-3);
    expect((await devices.report()).models).toContainEqual(
      expect.objectContaining({ id: 'writer', device: 'CPU', reason: 'WebGPU failed: The device is lost.' }),
    );
  });

  it.each(['loading', 3])('a device that is lost (at %s) leaves the writing to the CPU', async (at) => {
    vi.useFakeTimers({ toFake: ['performance'] });
    const { device, notices } = await gpuWithNotices();
    const gpu = watchGpu();
    const lose = (now: unknown): unknown => now === at && (gpu.failure = 'The device is lost.');
    lose('loading');
    expectClose(await write(SMALL_GPT2, device, lose), await write(SMALL_GPT2, CPU), 2e-3);
    expect([gpu.sent.length, gpu.held(), notices.length]).toEqual([at === 'loading' ? 0 : 4, 0, 1]);
  });
});
