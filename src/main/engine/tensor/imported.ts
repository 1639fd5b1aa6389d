import { Tensor } from 'onnxruntime-node';
import { int8Overflows } from './overflow';
import { CPU } from './processor';
import { FATAL_ONLY, openSession } from './runtime';
import type { Shape } from './shape';

export type IdFeeds = Record<string, { ids: readonly number[]; shape: Shape }>;

/** A model that was published as an ONNX file. It runs on the CPU, which alone has the quantised operators. */
export interface ImportedModel {
  run(feeds: IdFeeds, output: string): Promise<Float32Array>;
  dispose(): Promise<void>;
}

export async function importOnnx(bytes: Uint8Array, threads?: number): Promise<ImportedModel> {
  const session = await openSession(bytes, { ...CPU, threads }, { overflows: await int8Overflows() });
  return {
    async run(feeds, output) {
      const tensors = Object.entries(feeds).map(
        ([name, { ids, shape }]) => [name, new Tensor(BigInt64Array.from(ids, BigInt), shape)] as const,
      );
      const fetched = await session.run(Object.fromEntries(tensors), [output], {
        logSeverityLevel: FATAL_ONLY,
      });
      return fetched[output]?.data as Float32Array;
    },
    dispose: () => session.release(),
  };
}
