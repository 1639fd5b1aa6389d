import { availableParallelism, totalmem } from 'node:os';
import { dirname } from 'node:path';
import { InferenceSession } from 'onnxruntime-node';
import { ROUNDED_FILE } from './int8';
import { int8Overflows } from './overflow';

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

/** `rounded` is the file of the model's int8 matrices: its contents, or its path. */
export async function openSession(
  model: Uint8Array,
  device: Device,
  options: InferenceSession.SessionOptions = {},
  rounded?: Uint8Array | string,
): Promise<InferenceSession> {
  const onGpu = device.kind === 'gpu';
  return InferenceSession.create(model, {
    executionProviders: [onGpu ? 'webgpu' : 'cpu'],
    intraOpNumThreads: onGpu ? 1 : (device.threads ?? Math.min(availableParallelism(), MOST_THREADS)),
    logSeverityLevel: FATAL_ONLY,
    // An arena spares every run its page faults, but each session keeps its own, so they are rationed.
    enableCpuMemArena: process.memoryUsage.rss() < totalmem() * ARENA_SHARE_OF_MEMORY,
    // A memory pattern puts a whole run in one block, and Electron dies on a block of 2 GiB.
    enableMemPattern: false,
    ...(rounded instanceof Uint8Array && { externalData: [{ path: ROUNDED_FILE, data: rounded }] }),
    extra: {
      session: {
        intra_op: { allow_spinning: '0' },
        inter_op: { allow_spinning: '0' },
        x64quantprecision: (await int8Overflows()) ? '1' : '0',
        ...(typeof rounded === 'string' && {
          model_external_initializers_file_folder_path: dirname(rounded),
        }),
        disable_cpu_ep_fallback: onGpu ? '1' : '0',
      },
    },
    ...options,
  });
}
