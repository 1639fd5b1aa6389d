import { OPTIMISER_PREFIX, type AdamWOptions } from './adamw';
import { DeviceStepper } from './device-stepper';
import type { Feeds, Results } from './executable';
import { Graph, type Network } from './graph';
import { MemoryStepper } from './memory-stepper';
import { holdsTensors, type Processor } from './processor';
import { roundingOf } from './rounding';
import { readSafetensors, type StoredTensor } from './safetensors';
import { Seat, type Device } from './seat';
import { sizeOf } from './shape';
import type { StartOf, Stepper } from './stepper';
import { Weights } from './weights';

const STEPS_KEY = `${OPTIMISER_PREFIX}steps`;
const SEED_KEY = `${OPTIMISER_PREFIX}seed`;

/** A GPU's state is copied out in case the device is lost: at most this often, and for this share of the time. */
const BACKUP = { leastMillisecondsApart: 1000, shareOfTime: 1 / 30 };

export interface TrainerOptions extends AdamWOptions {
  /** On the CPU, takes products with large frozen matrices in 8-bit integers, forwards and backwards. */
  int8?: boolean;
}

/** Trains one set of weights with AdamW, through any number of graphs. Await each call before the next. */
export class Trainer {
  private stepsTaken = 0;
  private seat: Seat<Stepper> | undefined;
  private stepper: Stepper | undefined;
  /** What steps had changed when it was last copied from a GPU. */
  private readonly backup = { tensors: new Map<string, StoredTensor>(), steps: 0, nextAt: 0 };

  constructor(
    private readonly initial: Weights,
    private readonly device: Device,
    private readonly options: TrainerOptions,
  ) {}

  static resume(checkpoint: Uint8Array, device: Device, options: TrainerOptions): Trainer {
    const { tensors, metadata } = readSafetensors(checkpoint);
    const { [STEPS_KEY]: steps, [SEED_KEY]: seed, ...rest } = metadata;
    if (steps === undefined) throw new Error('These weights are not a training checkpoint.');
    const trainer = new Trainer(new Weights(tensors, rest, seed ? Number(seed) : undefined), device, options);
    trainer.stepsTaken = trainer.backup.steps = Number(steps);
    return trainer;
  }

  /** Goes back to the last backup's if a GPU is lost. */
  get steps(): number {
    return this.stepsTaken;
  }

  /** Writable, and saved with every snapshot and checkpoint. */
  get metadata(): Record<string, string> {
    return this.initial.metadata;
  }

  /** Replaces one weight between steps. Its moments stay as they are. */
  assign(name: string, { data, shape }: StoredTensor): void {
    this.stepper?.replace(name, data);
    this.backup.tensors.delete(name);
    this.initial.tensors.set(name, { data, shape });
  }

  /**
   * Takes one step down the network's `loss`, and gives its outputs with `gradientNorm`. The network is
   * built only the first time that its key is seen. A step that fails leaves the weights as they were.
   */
  async step(key: string, network: Network, feeds: Feeds, learningRate: number): Promise<Results> {
    const take = (stepper: Stepper): Promise<Results> =>
      stepper.step({ number: this.stepsTaken + 1, key, network, feeds, learningRate });
    this.seat ??= new Seat(this.device, {
      outputs: () => Object.values(network(new Graph())),
      load: async (processor) => this.startOn(processor),
      rescue: (stepper) => this.backUp(stepper).catch(() => void (this.stepsTaken = this.backup.steps)),
    });
    const results = await this.seat.use(async (stepper) => {
      if (holdsTensors(stepper.processor) && performance.now() >= this.backup.nextAt)
        await this.backUp(stepper);
      return take(stepper);
    }, take);
    this.stepsTaken++;
    return results;
  }

  /** A snapshot, which later steps leave alone. */
  async weights(): Promise<Weights> {
    const tensors = await this.snapshot((name) => !name.startsWith(OPTIMISER_PREFIX));
    return new Weights(tensors, { ...this.initial.metadata }, this.initial.seed);
  }

  /** All that `resume` needs to go on exactly: a safetensors file of weights, moments and the step count. */
  async checkpoint(): Promise<Uint8Array> {
    const tensors = await this.snapshot(() => true);
    const { metadata, seed } = this.initial;
    const progress = { [STEPS_KEY]: String(this.stepsTaken), [SEED_KEY]: String(seed ?? '') };
    return new Weights(tensors, { ...metadata, ...progress }).toSafetensors('F32');
  }

  async dispose(): Promise<void> {
    await this.seat?.dispose();
    this.seat = this.stepper = undefined;
  }

  private startOn(processor: Processor): Stepper {
    const { initial, options } = this;
    const rounding = options.int8 && processor.kind === 'cpu' ? roundingOf(initial, processor) : undefined;
    return (this.stepper = holdsTensors(processor)
      ? new DeviceStepper(processor, this.startOf, options)
      : new MemoryStepper(processor, this.startOf, options, rounding));
  }

  private readonly startOf: StartOf = (name, value) => {
    const isNewMoment = name.startsWith(OPTIMISER_PREFIX) && !this.initial.tensors.has(name);
    return (
      this.backup.tensors.get(name)?.data ??
      (isNewMoment ? new Float32Array(sizeOf(value.shape)) : this.initial.contentsOf(value))
    );
  };

  private async backUp(stepper: Stepper): Promise<void> {
    const start = performance.now();
    for (const [name, tensor] of await stepper.changed(() => true)) this.backup.tensors.set(name, tensor);
    this.backup.steps = this.stepsTaken;
    this.backup.nextAt =
      start + Math.max(BACKUP.leastMillisecondsApart, (performance.now() - start) / BACKUP.shareOfTime);
  }

  private async snapshot(wanted: (name: string) => boolean): Promise<Map<string, StoredTensor>> {
    const changed = (await this.seat?.use((stepper) => stepper.changed(wanted))) ?? [];
    const before = [...this.initial.tensors, ...this.backup.tensors].filter(([name]) => wanted(name));
    return new Map([...before, ...changed]);
  }
}
