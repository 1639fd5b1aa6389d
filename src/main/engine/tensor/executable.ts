import { Tensor, type InferenceSession } from 'onnxruntime-node';
import { int8Products, type Int8Product } from './int8';
import { DTYPES, toOnnx, type OnnxModel } from './onnx';
import { GpuError, holdsTensors, type Processor } from './processor';
import { FATAL_ONLY, openSession } from './runtime';
import { describeShape, isFree, leftOpen, resolveReshape, sizeOf, type Shape } from './shape';
import type { Value } from './value';

/** A run's inputs by name. Those that the graph does not use are ignored. */
export type Feeds = Record<string, Float32Array | Int32Array>;
export type Results = Record<string, Float32Array>;
/** The shapes of the inputs that have more than one free axis. */
export type Shapes = Record<string, Shape>;
/** Gives the file of the products' rounded matrices: its contents, or its path. */
export type Rounding = (products: readonly Int8Product[]) => Promise<Uint8Array | string>;

interface Options {
  /** Further outputs, which stay on the device. */
  resident?: readonly Value[];
  /** Makes the weights constants. */
  contentsOf?: (weight: Value) => Float32Array;
  /** Takes products with large constant or frozen matrices in 8-bit integers. */
  rounding?: Rounding;
}

export interface Run {
  results: Results;
  tensorOf(resident: Value): Tensor;
}

export interface Translation extends OnnxModel {
  /** The file of its int8 matrices: its contents, or its path. */
  rounded?: Uint8Array | string;
}

/** All that the runtime needs to load a graph. */
export async function translate(
  roots: readonly Value[],
  processor: Processor,
  { contentsOf, rounding }: Options,
): Promise<Translation> {
  const isFixed = ({ source }: Value): boolean => Boolean(contentsOf) || 'frozen' in source;
  const products = rounding && int8Products(roots, isFixed);
  const rounded = products?.size ? await rounding?.([...products.values()]) : undefined;
  return { ...toOnnx(roots, processor, contentsOf, products), rounded };
}

/** A graph that is loaded on a device. */
export class Executable {
  private constructor(
    private readonly session: InferenceSession,
    private readonly processor: Processor,
    private readonly model: Omit<OnnxModel, 'bytes'>,
    private readonly outputs: [string, Value][],
  ) {}

  static async load(
    named: Record<string, Value>,
    processor: Processor,
    { resident = [], contentsOf, rounding }: Options = {},
  ): Promise<Executable> {
    const outputs = Object.entries(named).map(([name, value]): [string, Value] => [name, value.toFloat()]);
    const roots = [...outputs.map(([, value]) => value), ...resident];
    const { bytes, rounded, ...model } = await translate(roots, processor, { contentsOf, rounding });
    const locations = Object.fromEntries(
      resident.map((value) => [model.nameOf(value), 'gpu-buffer' as const]),
    );
    const options =
      holdsTensors(processor) && resident.length > 0 ? { preferredOutputLocation: locations } : {};
    const session = await blaming(processor, openSession(bytes, processor, { ...options, rounded }));
    return new Executable(session, processor, model, outputs);
  }

  /** The inputs and weights that a run must be given. */
  get inputs(): readonly Value[] {
    return this.model.inputs;
  }

  /** `given` holds the inputs that are tensors already, perhaps on the device. */
  async run(feeds: Feeds, given?: ReadonlyMap<Value, Tensor>, shapes: Shapes = {}): Promise<Run> {
    const { inputs, nameOf } = this.model;
    const tensors = inputs.map(
      (input) => [nameOf(input), given?.get(input) ?? feedFor(input, feeds, shapes)] as const,
    );
    const fetched = await blaming(
      this.processor,
      this.session.run(Object.fromEntries(tensors), { logSeverityLevel: FATAL_ONLY }),
    );
    const tensorOf = (value: Value): Tensor => fetched[nameOf(value)] as Tensor;
    const results = this.outputs.map(
      ([name, value]) => [name, tensorOf(value).data as Float32Array] as const,
    );
    return { results: Object.fromEntries(results), tensorOf };
  }

  dispose(): Promise<void> {
    return this.session.release();
  }
}

/** Whatever the runtime throws on a GPU is laid to the GPU. */
export function blaming<Result>({ kind }: Processor, call: Promise<Result>): Promise<Result> {
  return call.catch((error: unknown) => {
    throw kind === 'gpu' ? new GpuError(error) : error;
  });
}

export function misfed(name: string, shape: Shape, data?: Feeds[string]): RangeError {
  return new RangeError(
    `The input "${name}" is ${describeShape(shape)}, and was fed ${data?.length ?? 'no'} numbers.`,
  );
}

function feedFor({ source, shape: declared, dtype }: Value, feeds: Feeds, shapes: Shapes): Tensor {
  const name = 'name' in source ? source.name : '';
  const data = feeds[name];
  const shape =
    shapes[name] ??
    (data && declared.some(isFree) ? resolveReshape([data.length], leftOpen(declared)) : declared);
  if (data?.length !== sizeOf(shape)) throw misfed(name, shape, data);
  const { array } = DTYPES[dtype];
  return new Tensor(dtype, data instanceof array ? data : new array(data), shape);
}
