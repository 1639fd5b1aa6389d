import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { Float16Array } from '@petamoriken/float16';
import { z } from 'zod';
import { sizeOf, type Shape } from './shape';

export interface StoredTensor {
  shape: Shape;
  data: Float32Array;
  /** Of a tensor that stays in its file: some of its numbers, without reading the rest. */
  part?: (start: number, end: number) => Float32Array;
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
  BF16: { width: 2, decode: widen },
};

const count = z.int().nonnegative();
const headerSchema = z.looseObject({ __metadata__: z.record(z.string(), z.string()).default({}) });
const entrySchema = z.object({
  dtype: z.enum(['F32', 'F16', 'BF16']),
  shape: z.array(count),
  data_offsets: z.tuple([count, count]),
});

/** A file's bytes from one place up to another, in a buffer of their own, which any typed array accepts. */
type ReadBytes = (start: number, end: number) => ArrayBuffer;

export function readSafetensors(bytes: Uint8Array): Safetensors {
  const { tensors, metadata } = index(
    bytes.length,
    (start, end) => new Uint8Array(bytes.subarray(start, end)).buffer,
  );
  return {
    tensors: new Map([...tensors].map(([name, { shape, data }]) => [name, { shape, data }])),
    metadata,
  };
}

/** Reads a tensor from the disk each time that its data is asked for, so a large model is never held whole. */
export function openSafetensors(path: string): Safetensors {
  return index(statSync(path).size, (start, end) => {
    const bytes = new Uint8Array(end - start);
    const file = openSync(path, 'r');
    try {
      readSync(file, bytes, { position: start });
    } finally {
      closeSync(file);
    }
    return bytes.buffer;
  });
}

function index(size: number, read: ReadBytes): Safetensors {
  const { header, bodyStart } = readHeader(size, read);
  const { __metadata__: metadata, ...entries } = header;
  const tensors = new Map<string, StoredTensor>();
  for (const [name, json] of Object.entries(entries)) {
    // Batch normalisation's step counters are whole numbers, and of no use here.
    if (name.endsWith('.num_batches_tracked')) continue;
    const entry = entrySchema.safeParse(json).data;
    if (!entry) throw new Error(`The weight "${name}" is not stored as F32, F16 or BF16.`);
    const { width, decode } = ENCODINGS[entry.dtype];
    const [start, end] = [bodyStart + entry.data_offsets[0], bodyStart + entry.data_offsets[1]];
    if (end > size || end - start !== sizeOf(entry.shape) * width)
      throw new Error(`The weight "${name}" is cut short.`);
    tensors.set(name, {
      shape: entry.shape,
      get data() {
        return decode(read(start, end));
      },
      part: (from, to) => decode(read(start + from * width, start + to * width)),
    });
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

function readHeader(
  size: number,
  read: ReadBytes,
): { header: z.infer<typeof headerSchema>; bodyStart: number } {
  try {
    const bodyStart = PREFIX_BYTES + Number(Buffer.from(read(0, PREFIX_BYTES)).readBigUInt64LE());
    const json = Buffer.from(read(PREFIX_BYTES, Math.min(bodyStart, size))).toString();
    return { header: headerSchema.parse(JSON.parse(json)), bodyStart };
  } catch (cause) {
    throw new Error('These weights are not in the safetensors format.', { cause });
  }
}

/** A bfloat16 is the upper half of a float32. */
function widen(buffer: ArrayBuffer): Float32Array<ArrayBuffer> {
  const halves = new Uint16Array(buffer);
  const bits = new Uint32Array(halves.length);
  for (let at = 0; at < halves.length; at++) bits[at] = (halves[at] as number) << 16;
  return new Float32Array(bits.buffer);
}

let everyHalf: Float32Array | undefined;

/** There are only 65,536 half-precision numbers, so looking each up is far quicker than converting it. */
function halfToFloat(): (bits: number) => number {
  const table = (everyHalf ??= Float32Array.from(
    new Float16Array(Uint16Array.from({ length: 2 ** 16 }, (_, bits) => bits).buffer),
  ));
  return (bits) => table[bits] ?? NaN;
}
