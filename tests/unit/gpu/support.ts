import { beforeAll, onTestFinished, vi } from 'vitest';
import { llama } from '../../../src/main/engine/pretrained/llama';
import {
  compile,
  Graph,
  Weights,
  type Feeds,
  type Network,
  type Results,
  type Value,
} from '../../../src/main/engine/tensor';
import { DeviceStepper } from '../../../src/main/engine/tensor/device-stepper';
import { Executable } from '../../../src/main/engine/tensor/executable';
import { MemoryStepper } from '../../../src/main/engine/tensor/memory-stepper';
import { inDependencyOrder } from '../../../src/main/engine/tensor/order';
import { keyOf } from '../../../src/main/engine/tensor/seat';
import { sizeOf } from '../../../src/main/engine/tensor/shape';
import { hashSeed, Random } from '../../../src/shared/random';
import { SOFTWARE_GPU } from '../support/gpu';
import { expectClose } from '../support/numbers';

/** The writer's and the captioner's decoder, with a LoRA on its upper layer. */
export const SMALL_LLAMA = llama({
  prefix: '',
  vocabulary: 48,
  lora: { rank: 4, firstLayer: 1 },
  size: { layers: 2, width: 128, hidden: 64, heads: 2, keyHeads: 1 },
});

/** Random even where a weight would be pretrained or start as a constant, so that every path carries a signal. */
export class NoisyWeights extends Weights {
  constructor() {
    super(new Map(), {}, 1);
  }

  override contentsOf(weight: Value): Float32Array {
    const { source, shape } = weight;
    if (source.kind === 'weight' && !this.tensors.has(source.name)) {
      const random = new Random(hashSeed(source.name));
      const draw = (): number =>
        shape.length === 1
          ? 0.5 + random.next()
          : random.normal() / Math.sqrt(sizeOf(shape) / (shape[0] ?? 1));
      this.tensors.set(source.name, { shape, data: Float32Array.from({ length: sizeOf(shape) }, draw) });
    }
    return super.contentsOf(weight);
  }
}

/** Fractions for each input of numbers, and zeros and ones for each input of ids. */
export function noiseFor(network: Network): Feeds {
  const random = new Random(1);
  const feeds: Feeds = {};
  for (const { source, shape, dtype } of inDependencyOrder(Object.values(network(new Graph())))) {
    if (source.kind !== 'input') continue;
    const draw = (): number => (dtype === 'float32' ? random.next() / 4 : random.int(2));
    feeds[source.name] = Float32Array.from({ length: sizeOf(shape) }, draw);
  }
  return feeds;
}

/** While one session lives, the others need not start the driver again. */
export function keepDriverLoaded(): void {
  beforeAll(async () => {
    const program = await compile((g) => ({ y: g.input('x', [1]).neg() }), Weights.random(1), SOFTWARE_GPU);
    return () => program.dispose();
  });
}

/**
 * Until the test ends, the first run or training step of each new graph is repeated on WebGPU, where no operator may fall back to
 * the CPU, and must give the same outputs. Gives the names of each such graph's outputs.
 */
export function shadowOnGpu(tolerance = 2e-3): string[] {
  const shadowed: string[] = [];
  const checked = new Set<string>();
  const isNew = (outputs: Record<string, Value>): boolean => {
    const key = keyOf(Object.values(outputs));
    return !checked.has(key) && Boolean(checked.add(key));
  };
  const compare = (onGpu: Results, onCpu: Results): void => {
    for (const name of Object.keys(onCpu)) expectClose(onGpu[name], onCpu[name], tolerance);
    shadowed.push(...Object.keys(onCpu));
  };

  const { step } = MemoryStepper.prototype;
  const stepSpy = vi.spyOn(MemoryStepper.prototype, 'step').mockImplementation(async function (given) {
    if (!isNew(given.network(new Graph()))) return step.call(this, given);
    const shadow = new DeviceStepper(SOFTWARE_GPU, (_, value) => this.state.numbersFor(value), this.options);
    const onGpu = await shadow.step(given);
    await shadow.dispose();
    const onCpu = await step.call(this, given);
    compare(onGpu, onCpu);
    return onCpu;
  });

  const load = Executable.load.bind(Executable);
  const loadSpy = vi.spyOn(Executable, 'load').mockImplementation(async (named, processor, options = {}) => {
    const executable = await load(named, processor, options);
    if (processor.kind === 'gpu') return executable;
    vi.spyOn(executable, 'run').mockImplementationOnce(async (...given) => {
      const run = await executable.run(...given);
      if (!isNew(named)) return run;
      const shadow = await load(named, SOFTWARE_GPU, options);
      const { results, tensorOf } = await shadow.run(...given);
      for (const value of options.resident ?? []) tensorOf(value).dispose();
      await shadow.dispose();
      compare(results, run.results);
      return run;
    });
    return executable;
  });
  onTestFinished(() => [stepSpy, loadSpy].forEach((spy) => spy.mockRestore()));
  return shadowed;
}
