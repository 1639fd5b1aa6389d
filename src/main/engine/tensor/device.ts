/** Gives each model its device, and can say why. */
import {
  MODEL_NAMES,
  type DevicePreference,
  type DeviceReport,
  type GpuReport,
  type ModelId,
  type ModelReport,
} from '../../../shared/devices';
import { newMeasurements, readMeasurements, writeMeasurements, type Measurements } from './measurements';
import { CPU, GPUS, type Processor } from './processor';
import type { Device, Timings } from './seat';
import { inMilliseconds, mayHaveGpu, surveyGpus, withoutGraphics } from './survey';

export interface DeviceOptions {
  /** Keeps the measurements for the next start. */
  file?: string;
  /** A GPU has brought an earlier process down, so none is touched. */
  hasCrashed?: boolean;
  /** Takes a line for the user. */
  notice?(line: string): void;
  /** Hears, before a GPU's driver is called, that it may be; and when it no longer will be. */
  usingGpu?(isUsing: boolean): void;
}

const TEXT_ENCODER: ModelReport = {
  id: 'text',
  name: 'Text encoder',
  device: CPU.label,
  reason: 'Its weights are 8-bit integers, which only the CPU multiplies.',
};

export class Devices {
  private measured: Promise<Measurements> | undefined;
  /** Why a model has left its GPU, for as long as this process lives. */
  private readonly failures = new Map<ModelId, string>();

  constructor(
    private readonly preference: DevicePreference,
    private readonly options: DeviceOptions = {},
  ) {}

  async deviceFor(model: ModelId): Promise<Device> {
    const measurements = await this.measurements();
    const all = this.candidates(measurements.gpus);
    if (all.every((processor) => processor === CPU)) {
      if (this.preference === 'gpu' && !this.options.hasCrashed) {
        this.fallBack(model, 'No GPU is usable');
      }
      return CPU;
    }
    return {
      candidates: (graph) => {
        const timings = measurements.timings[model]?.[graph];
        const left = this.failures.has(model) ? [CPU] : narrowed(all, timings);
        if (left.some((processor) => processor !== CPU)) this.options.usingGpu?.(true);
        return left;
      },
      timed: (graph, timings) => {
        this.takeOthersTimings(measurements);
        (measurements.timings[model] ??= {})[graph] = timings;
        if (this.options.file) writeMeasurements(this.options.file, measurements);
      },
      failed: ({ label }, { message }) => this.fallBack(model, `${label} failed`, message),
    };
  }

  async report(): Promise<DeviceReport> {
    const measurements = await this.measurements();
    this.takeOthersTimings(measurements);
    const { gpus, timings } = measurements;
    const all = this.candidates(gpus);
    const models = (Object.keys(MODEL_NAMES) as ModelId[]).map((id) => {
      const failure = this.failures.get(id);
      const placed = failure
        ? { device: CPU.label, reason: failure }
        : all.length > 1
          ? explainTimings(all, Object.values(timings[id] ?? {}))
          : { device: (all[0] ?? CPU).label, reason: this.whyNoChoice(gpus) };
      return { id, name: MODEL_NAMES[id], ...placed };
    });
    const candidates = all.map(({ label }) => label);
    return { preference: this.preference, candidates, gpus, models: [...models, TEXT_ENCODER] };
  }

  private fallBack(model: ModelId, what: string, detail?: string): void {
    if (this.failures.has(model)) return;
    this.failures.set(model, detail ? `${what}: ${detail}.` : `${what}.`);
    this.options.notice?.(`${what}, so the CPU is taking over (${MODEL_NAMES[model]}).`);
  }

  private measurements(): Promise<Measurements> {
    return (this.measured ??= this.measure());
  }

  private async measure(): Promise<Measurements> {
    const { file, hasCrashed, usingGpu } = this.options;
    if (!mayHaveGpu()) return newMeasurements(withoutGraphics());
    const kept = file ? readMeasurements(file) : undefined;
    if (this.preference === 'cpu' || hasCrashed) return kept ?? newMeasurements([]);
    // Whoever asks for a GPU that was missing may have just installed its driver.
    if (kept && (this.preference === 'auto' || kept.gpus.some(isUsable))) return kept;
    usingGpu?.(true);
    const measurements = newMeasurements(await surveyGpus());
    usingGpu?.(false);
    if (file) writeMeasurements(file, measurements);
    return measurements;
  }

  /** Teaching has a process of its own, and so has the command line. */
  private takeOthersTimings({ timings }: Measurements): void {
    const kept = this.options.file ? readMeasurements(this.options.file) : undefined;
    for (const [model, graphs] of Object.entries(kept?.timings ?? {})) {
      timings[model] = { ...graphs, ...timings[model] };
    }
  }

  private candidates(gpus: readonly GpuReport[]): Processor[] {
    if (this.preference === 'cpu' || this.options.hasCrashed) return [CPU];
    const judged = (verdict: GpuReport['verdict']): Processor[] =>
      GPUS.filter(({ label }) => gpus.some((gpu) => gpu.name === label && gpu.verdict === verdict));
    const quick = judged('quick');
    if (this.preference === 'auto') return [CPU, ...quick];
    return quick.length > 0 ? quick : [judged('slow')[0] ?? CPU];
  }

  private whyNoChoice(gpus: readonly GpuReport[]): string {
    if (this.options.hasCrashed) return 'The engine stopped while it was using the GPU.';
    if (this.preference === 'cpu') return 'The CPU was asked for.';
    if (!gpus.some(isUsable)) return 'No GPU is usable.';
    return this.preference === 'gpu' ? 'A GPU was asked for.' : 'No GPU is quicker.';
  }
}

function isUsable({ verdict }: GpuReport): boolean {
  return verdict !== 'unusable';
}

function millisecondsOn({ provider }: Processor, timings: Timings): number {
  const timing = timings[provider];
  return typeof timing === 'number' ? timing : Infinity;
}

/** The quickest, once all have been timed. If none ran the graph, the first is left to fail with a notice. */
function narrowed(all: Processor[], timings: Timings = {}): Processor[] {
  if (!all.every(({ provider }) => provider in timings)) return all;
  return [
    all.reduce((best, next) => (millisecondsOn(next, timings) < millisecondsOn(best, timings) ? next : best)),
  ];
}

/** A model's graphs are placed one by one. The one that takes longest speaks for them. */
function explainTimings(all: Processor[], graphs: Timings[]): Pick<ModelReport, 'device' | 'reason'> {
  const placed = graphs.flatMap((timings) => {
    const [winner, another] = narrowed(all, timings);
    return winner && !another ? [{ timings, winner, milliseconds: millisecondsOn(winner, timings) }] : [];
  });
  const [longest] = placed.toSorted((a, b) => b.milliseconds - a.milliseconds);
  if (!longest) return { device: null, reason: 'It is timed when it is first used.' };
  const results = all.map(({ provider, label }) => {
    const timing = longest.timings[provider];
    return `${label} ${typeof timing === 'number' ? inMilliseconds(timing) : `did not run it (${timing})`}`;
  });
  return {
    device: [...new Set([longest, ...placed].map(({ winner }) => winner.label))].join(' and '),
    reason: `${placed.length > 1 ? `The longest of its ${placed.length} graphs` : 'One run'}: ${results.join(', ')}.`,
  };
}
