import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { onTestFinished, vi } from 'vitest';
import * as runtime from '../../../src/main/engine/tensor/runtime';

export interface GpuWatch {
  /** Tensors on the device that have not been disposed of. */
  held(): number;
  /** How many numbers each run was sent from the host. */
  sent: number[];
  /** While this is set, every GPU session refuses to open or run. */
  failure?: string;
  /** The next run alone fails with this. */
  hiccup?: string;
}

/** Stands between our code and each GPU session until the test ends, to count its traffic and make it fail. */
export function watchGpu(): GpuWatch {
  const made: Tensor[] = [];
  const watch: GpuWatch = {
    held: () => made.filter(({ location }) => location === 'gpu-buffer').length,
    sent: [],
  };
  const { openSession } = runtime;
  const spy = vi.spyOn(runtime, 'openSession').mockImplementation(async (model, processor, ...rest) => {
    if (processor.kind === 'cpu') return openSession(model, processor, ...rest);
    if (watch.failure) throw new Error(watch.failure);
    const session = await openSession(model, processor, ...rest);
    const run = async (feeds: Record<string, Tensor>): Promise<InferenceSession.ReturnType> => {
      const failure = watch.failure ?? watch.hiccup;
      watch.hiccup = undefined;
      if (failure) throw new Error(failure);
      const fromHost = Object.values(feeds).filter(({ location }) => location === 'cpu');
      watch.sent.push(fromHost.reduce((sum, { size }) => sum + size, 0));
      const results = await session.run(feeds);
      made.push(...Object.values(results).filter(({ location }) => location === 'gpu-buffer'));
      return results;
    };
    return { run, release: () => session.release() } as InferenceSession;
  });
  onTestFinished(() => spy.mockRestore());
  return watch;
}
