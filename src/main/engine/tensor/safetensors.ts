import { Float16Array } from '@petamoriken/float16';
import { z } from 'zod';
import { sizeOf, type Shape } from './shape';

export interface StoredTensor {
  shape: Shape;
  data: Float32Array;
}

export interface Safetensors {
  tensors: Map<string, StoredTensor>;
  metadata: Record<string, string>;
}

export type Precision = 'F16' | 'F32';

/** The file opens with the header's length in this many bytes, and its data is aligned to the same. */
const PREFIX_BYTES = 8;

const ENCODINGS = {
  F32: { width: 4, decode: (buffer: ArrayBuffer) => new Float32Array(buffer) },
  F16: {
    width: 2,
    decode: (buffer: ArrayBuffer) => new Float32Array(new Uint16Array(buffer)).map(halfToFloat()),
  },
  BF16: {
    width: 2,
    decode: (buffer: ArrayBuffer) =>
      new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((bits) => bits << 16).buffer),
  },
};

const count = z.int().nonnegative();
const headerSchema = z.looseObject({ __metadata__: z.record(z.string(), z.string()).default({}) });
const entrySchema = z.object({
  dtype: z.enum(['F32', 'F16', 'BF16']),
  shape: z.array(count),
  data_offsets: z.tuple([count, count]),
});

export function readSafetensors(bytes: Uint8Array): Safetensors {
  const { header, body } = split(bytes);
  const { __metadata__: metadata, ...entries } = header;
  const tensors = new Map<string, StoredTensor>();
  for (const [name, json] of Object.entries(entries)) {
    const entry = entrySchema.safeParse(json).data;
    if (!entry) throw new Error(`The weight "${name}" is not stored as F32, F16 or BF16.`);
    const { width, decode } = ENCODINGS[entry.dtype];
    const stored = body.subarray(...entry.data_offsets);
    if (stored.length !== sizeOf(entry.shape) * width) throw new Error(`The weight "${name}" is cut short.`);
    // The copy starts on a boundary that a typed array accepts.
    tensors.set(name, { shape: entry.shape, data: decode(new Uint8Array(stored).buffer) });
  }
  return { tensors, metadata };
}

export function writeSafetensors({ tensors, metadata }: Safetensors, dtype: Precision): Uint8Array {
  const header: Record<string, unknown> = { __metadata__: metadata };
  const chunks: Uint8Array[] = [];
  let end = 0;
  for (const [name, { shape, data }] of [...tensors].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const chunk = new Uint8Array((dtype === 'F16' ? new Float16Array(data) : data.slice()).buffer);
    header[name] = { dtype, shape, data_offsets: [end, end + chunk.length] };
    end += chunk.length;
    chunks.push(chunk);
  }
  const json = Buffer.from(JSON.stringify(header));
  const head = Buffer.alloc(PREFIX_BYTES + Math.ceil(json.length / PREFIX_BYTES) * PREFIX_BYTES, ' ');
  head.writeBigUInt64LE(BigInt(head.length - PREFIX_BYTES));
  head.set(json, PREFIX_BYTES);
  return Buffer.concat([head, ...chunks]);
}

function split(bytes: Uint8Array): { header: z.infer<typeof headerSchema>; body: Uint8Array } {
  try {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const bodyStart = PREFIX_BYTES + Number(file.readBigUInt64LE());
    const header = headerSchema.parse(JSON.parse(file.toString('utf8', PREFIX_BYTES, bodyStart)));
    return { header, body: file.subarray(bodyStart) };
  } catch (cause) {
    throw new Error('These weights are not in the safetensors format.', { cause });
  }
}

let everyHalf: Float32Array | undefined;

/** There are only 65,536 half-precision numbers, so looking each up is far quicker than converting it. */
function halfToFloat(): (bits: number) => number {
  const table = (everyHalf ??= Float32Array.from(
    new Float16Array(Uint16Array.from({ length: 2 ** 16 }, (_, bits) => bits).buffer),
  ));
  return (bits) => table[bits] ?? NaN;
}
