import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Weights } from '../../src/main/engine/tensor';
import type { Setting } from './compare';

/** Hands weights, or flat arrays, to a peer as a safetensors file of float32. */
export async function shared(
  { folder }: Setting,
  name: string,
  tensors: Weights | Record<string, ArrayLike<number>>,
): Promise<string> {
  const flat = (arrays: Record<string, ArrayLike<number>>): Weights =>
    new Weights(
      new Map(
        Object.entries(arrays).map(([key, data]) => [
          key,
          { shape: [data.length], data: Float32Array.from(data) },
        ]),
      ),
    );
  const path = join(folder, `${name}.safetensors`);
  await writeFile(path, (tensors instanceof Weights ? tensors : flat(tensors)).toSafetensors('F32'));
  return path;
}
