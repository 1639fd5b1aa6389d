import { availableParallelism, totalmem } from 'node:os';
import { InferenceSession } from 'onnxruntime-node';

export interface Device {
  kind: 'cpu' | 'gpu';
  label: string;
  /** How many CPU threads a graph may use. */
  threads?: number;
}

export const CPU: Device = { kind: 'cpu', label: 'CPU' };
export const GPU: Device = { kind: 'gpu', label: 'GPU (WebGPU)' };

const MOST_THREADS = 8;
const ARENA_SHARE_OF_MEMORY = 1 / 4;
/** Failures are thrown, so the runtime need not print them too. */
export const FATAL_ONLY = 4;

/** From a model's bytes, or the path of its file. */
export function openSession(
  model: Uint8Array | string,
  device: Device,
  options: InferenceSession.SessionOptions = {},
): Promise<InferenceSession> {
  const onGpu = device.kind === 'gpu';
  return InferenceSession.create(model as string, {
    executionProviders: [onGpu ? 'webgpu' : 'cpu'],
    intraOpNumThreads: onGpu ? 1 : (device.threads ?? Math.min(availableParallelism(), MOST_THREADS)),
    logSeverityLevel: FATAL_ONLY,
    // An arena spares every run its page faults, but each session keeps its own, so they are rationed.
    enableCpuMemArena: process.memoryUsage.rss() < totalmem() * ARENA_SHARE_OF_MEMORY,
    // A memory pattern puts a whole run in one block, and Electron dies on a block of 2 GiB.
    enableMemPattern: false,
    extra: {
      session: {
        intra_op: { allow_spinning: '0' },
        inter_op: { allow_spinning: '0' },
        // Without this, sums of int8 products overflow on processors that have AVX2 but not VNNI.
        x64quantprecision: '1',
        disable_cpu_ep_fallback: onGpu ? '1' : '0',
      },
    },
    ...options,
  });
}
