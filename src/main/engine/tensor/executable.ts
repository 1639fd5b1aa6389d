import { Tensor, type InferenceSession } from 'onnxruntime-node';
import { DTYPES, toOnnx, type OnnxModel } from './onnx';
import { preparedFile, type Prepared } from './prepared';
import { FATAL_ONLY, openSession, type Device } from './runtime';
import { describeShape, sizeOf } from './shape';
import type { Value } from './value';

/** A run's inputs by name. Those that the graph does not use are ignored. */
export type Feeds = Record<string, Float32Array | Int32Array>;
export type Results = Record<string, Float32Array>;

interface Options {
  /** Further outputs, which stay on the device. */
  resident?: readonly Value[];
  /** Makes the weights constants. */
  contentsOf?: (weight: Value) => Float32Array;
  int8?: boolean;
  prepared?: Prepared;
}

export interface Run {
  results: Results;
  tensorOf(resident: Value): Tensor;
}

/** A graph that is loaded on a device. */
export class Executable {
  private constructor(
    private readonly session: InferenceSession,
    private readonly model: Omit<OnnxModel, 'bytes'>,
    private readonly outputs: [string, Value][],
  ) {}

  static async load(
    named: Record<string, Value>,
    device: Device,
    { resident = [], contentsOf, int8, prepared }: Options = {},
  ): Promise<Executable> {
    const outputs = Object.entries(named).map(([name, value]): [string, Value] => [name, value.toFloat()]);
    const roots = [...outputs.map(([, value]) => value), ...resident];
    const serialise = (): OnnxModel => toOnnx(roots, device, contentsOf, int8);
    const { bytes, ...model } = prepared ? toOnnx(roots, device) : serialise();
    const source = prepared ? await preparedFile(prepared, bytes, () => serialise().bytes) : bytes;
    if (prepared) model.inputs = model.inputs.filter((input) => input.source.kind === 'input');
    const locations = Object.fromEntries(
      resident.map((value) => [model.nameOf(value), 'gpu-buffer' as const]),
    );
    const options =
      device.kind === 'gpu' && resident.length > 0 ? { preferredOutputLocation: locations } : {};
    return new Executable(await openSession(source, device, options), model, outputs);
  }

  /** `given` holds the inputs that are tensors already, perhaps on the device. */
  async run(feeds: Feeds, given?: ReadonlyMap<Value, Tensor>): Promise<Run> {
    const { inputs, nameOf } = this.model;
    const tensors = inputs.map(
      (input) => [nameOf(input), given?.get(input) ?? feedFor(input, feeds)] as const,
    );
    const fetched = await this.session.run(Object.fromEntries(tensors), { logSeverityLevel: FATAL_ONLY });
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

function feedFor({ source, shape, dtype }: Value, feeds: Feeds): Tensor {
  const name = 'name' in source ? source.name : '';
  const data = feeds[name];
  if (data?.length !== sizeOf(shape)) {
    throw new RangeError(
      `The input "${name}" is ${describeShape(shape)}, and was fed ${data?.length ?? 'no'} numbers.`,
    );
  }
  const { array } = DTYPES[dtype];
  return new Tensor(dtype, data instanceof array ? data : new array(data), shape);
}
