/** Rounding a large model to bytes takes seconds, so its ONNX file is kept for the next start. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWhole } from '../../files';

/** Raise it when `toOnnx` makes something else of the same graph and weights. */
const FORMAT = '1';

export interface Prepared {
  folder: string;
  /** Only the latest file of each name is kept. */
  name: string;
  /** Anything that changes when the weights do. */
  weightsKey: string;
}

/** The path of the file for this outline, which is the graph without its weights. It is made if need be. */
export async function preparedFile(
  { folder, name, weightsKey }: Prepared,
  outline: Uint8Array,
  make: () => Uint8Array,
): Promise<string> {
  const hash = createHash('sha256').update(FORMAT).update(weightsKey).update(outline).digest('hex');
  const path = join(folder, `${name}.${hash.slice(0, 16)}.onnx`);
  if (existsSync(path)) return path;
  await mkdir(folder, { recursive: true });
  const stale = (await readdir(folder)).filter((file) => file.startsWith(`${name}.`));
  await Promise.all(stale.map((file) => rm(join(folder, file), { force: true })));
  await writeWhole(path, (temporary) => writeFile(temporary, make()));
  return path;
}
