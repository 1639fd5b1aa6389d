import { availableParallelism, totalmem } from 'node:os';
import { dirname } from 'node:path';
import { InferenceSession } from 'onnxruntime-node';
import { ROUNDED_FILE } from './int8';
import type { Processor } from './processor';

// Left alone, the runtime reports to its makers over the network. It reads this when it is first used.
process.env.ORT_DISABLE_TELEMETRY = '1';

const MOST_THREADS = 8;
const ARENA_SHARE_OF_MEMORY = 1 / 4;
/** An ML Program on the GPU, since the older format and the Neural Engine work at half precision. */
const CORE_ML = { name: 'coreml', coreMlFlags: 0x010 | 0x020 };
/** Failures are thrown, so the runtime need not print them too. */
export const FATAL_ONLY = 4;

export function threadsOf({ kind, threads }: Processor): number {
  return kind === 'gpu' ? 1 : (threads ?? Math.min(availableParallelism(), MOST_THREADS));
}

interface SessionOptions extends InferenceSession.SessionOptions {
  /** The file of the model's int8 matrices: its contents, or its path. */
  rounded?: Uint8Array | string;
  /** Its int8 matrices would overflow this processor's quickest product. */
  overflows?: boolean;
}

export function openSession(
  model: Uint8Array,
  processor: Processor,
  { rounded, overflows, ...options }: SessionOptions = {},
): Promise<InferenceSession> {
  const onGpu = processor.kind === 'gpu';
  return InferenceSession.create(model, {
    executionProviders: [processor.provider === 'coreml' ? CORE_ML : processor.provider],
    intraOpNumThreads: threadsOf(processor),
    logSeverityLevel: FATAL_ONLY,
    // An arena spares every run its page faults, but each session keeps its own, so they are rationed.
    enableCpuMemArena: process.memoryUsage.rss() < totalmem() * ARENA_SHARE_OF_MEMORY,
    // A memory pattern puts a whole run in one block, and Electron dies on a block of 2 GiB.
    enableMemPattern: false,
    ...(rounded instanceof Uint8Array && { externalData: [{ path: ROUNDED_FILE, data: rounded }] }),
    extra: {
      session: {
        // Waking a thread takes longer than a small product does, so threads spin within a run, and never after it.
        intra_op: { allow_spinning: '1', spin_duration_us: '1000' },
        force_spinning_stop: '1',
        inter_op: { allow_spinning: '0' },
        x64quantprecision: overflows ? '1' : '0',
        ...(typeof rounded === 'string' && {
          model_external_initializers_file_folder_path: dirname(rounded),
        }),
        disable_cpu_ep_fallback: onGpu ? '1' : '0',
      },
    },
    ...options,
  });
}
