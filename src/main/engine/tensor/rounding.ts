/** Rounds a model's large matrices to bytes. That takes seconds, so the result can be kept for the next start. */
import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeWhole } from '../../files';
import { Executable, type Rounding } from './executable';
import { where } from './functions';
import { LARGEST_LEVEL, ROUNDED_FILE, type Int8Product } from './int8';
import { toOnnx } from './onnx';
import { weightsBehind } from './order';
import { release } from './release';
import type { Processor } from './processor';
import type { Weights } from './weights';

/** A float32 of this size has no room for a fraction, so adding it and taking it away rounds a number. */
const WHOLE = 1.5 * 2 ** 23;
/** Raise it when the same matrices would give another file. */
const FORMAT = '3';

export interface Prepared {
  folder: string;
  /** Only the latest file of each name is kept. */
  name: string;
  /** Anything that changes when the weights do. */
  weightsKey: string;
}

/** Graphs that are given the same `Rounding`, and use the same matrices, round them only once. */
export function roundingOf(weights: Weights, processor: Processor, prepared?: Prepared): Rounding {
  const inMemory = new Map<string, Uint8Array>();
  return async (products) => {
    const key = keyOf(products, processor, prepared?.weightsKey);
    const make = (): Promise<Uint8Array> => roundAll(products, weights, processor);
    if (prepared) return keptOnDisk(prepared, key, make);
    const data = inMemory.get(key) ?? (await make());
    inMemory.set(key, data);
    return data;
  };
}

function keyOf(products: readonly Int8Product[], processor: Processor, weightsKey = ''): string {
  const matrices = products.map(({ matrix }) => matrix);
  const layout = [
    FORMAT,
    weightsKey,
    [...weightsBehind(matrices).keys()],
    products.map(({ place }) => place),
  ];
  const hash = createHash('sha256').update(JSON.stringify(layout)).update(toOnnx(matrices, processor).bytes);
  return hash.digest('hex').slice(0, 16);
}

async function keptOnDisk(
  { folder, name }: Prepared,
  key: string,
  make: () => Promise<Uint8Array>,
): Promise<string> {
  const own = `${name}.${key}`;
  const path = join(folder, own, ROUNDED_FILE);
  if (existsSync(path)) return path;
  const data = await make();
  await mkdir(dirname(path), { recursive: true });
  const stale = (await readdir(folder)).filter((entry) => entry.startsWith(`${name}.`) && entry !== own);
  await Promise.all(stale.map((entry) => rm(join(folder, entry), { force: true, recursive: true })));
  writeWhole(path, (temporary) => writeFileSync(temporary, data));
  return path;
}

async function roundAll(
  products: readonly Int8Product[],
  weights: Weights,
  processor: Processor,
): Promise<Uint8Array> {
  const file = new ArrayBuffer(products.at(-1)?.place.end ?? 0);
  for (const product of products) {
    const { scales = new Float32Array(), levels = new Float32Array() } = await round(
      product,
      weights,
      processor,
    );
    new Float32Array(file, product.place.scales, scales.length).set(scales);
    new Int8Array(file, product.place.bytes).set(levels);
    release(levels);
  }
  return new Uint8Array(file);
}

/**
 * A scale for each output, and the matrix as [inputs, outputs] in whole multiples of them. With AVX2 and no VNNI, the
 * products of two neighbouring inputs are added in 16 bits, so it is each pair's sum that must fit in a byte.
 */
async function round(
  { matrix, flipped, inputs, outputs }: Int8Product,
  weights: Weights,
  processor: Processor,
): Promise<Record<string, Float32Array>> {
  const upright = flipped ? matrix.transpose([1, 0]) : matrix;
  const pairs = upright.pad(0, 0, inputs % 2).reshape([-1, 2, outputs]);
  const [highest, lowest] = [pairs.relu().sum(1).max(0), pairs.neg().relu().sum(1).max(0)];
  const scales = where(highest.greater(lowest), highest, lowest).add(Number.EPSILON).div(LARGEST_LEVEL);
  const executable = await Executable.load(
    { scales, levels: upright.div(scales).add(WHOLE).sub(WHOLE) },
    processor,
  );
  try {
    const feeds = [...weightsBehind([matrix])].map(
      ([name, weight]) => [name, weights.contentsOf(weight)] as const,
    );
    return (await executable.run(Object.fromEntries(feeds))).results;
  } finally {
    await executable.dispose();
  }
}
