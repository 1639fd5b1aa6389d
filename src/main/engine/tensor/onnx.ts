import { create, toBinary, type MessageInitShape } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  type AttributeProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from 'onnx-buf';
import { ROUNDED_FILE, type Int8Product } from './int8';
import { LOWERINGS, RUNTIME_DOMAIN, type OnnxNode } from './lowerings';
import type { Operator } from './operators';
import { inDependencyOrder, operandsOf } from './order';
import type { Processor } from './processor';
import { describeShape, isFree, lastTwoSwapped, sizeOf, type Shape } from './shape';
import type { Operation, Value } from './value';

const IR_VERSION = 9n;
const OPERATOR_SETS = [
  { domain: '', version: 20n },
  { domain: RUNTIME_DOMAIN, version: 1n },
];

/** The arena rounds a block up to a power of two, and Electron dies on one of 2 GiB. */
const MOST_TENSOR_BYTES = 2 ** 30;

export const DTYPES = {
  float32: { code: DataType.FLOAT, array: Float32Array },
  int32: { code: DataType.INT32, array: Int32Array },
  bool: { code: DataType.BOOL, array: Uint8Array },
};

export interface OnnxModel {
  bytes: Uint8Array;
  /** The values that a run must be given. */
  inputs: Value[];
  nameOf(value: Value): string;
}

/**
 * Serialises what the outputs depend on, and nothing else. With `contentsOf` the weights become
 * constants, which the runtime packs once; without it they are inputs. The `products` are taken in
 * 8-bit integers, with matrices from a file beside the model.
 */
export function toOnnx(
  outputs: readonly Value[],
  processor: Processor,
  contentsOf?: (weight: Value) => Float32Array,
  products: ReadonlyMap<Value, Int8Product> = new Map(),
): OnnxModel {
  const values = inDependencyOrder(outputs, (value) =>
    operandsOf(value).slice(0, products.has(value) ? 1 : undefined),
  );
  const indices = new Map(values.map((value, index) => [value, index]));
  const nameOf = (value: Value): string => `v${indices.get(value)}`;
  const inputs: Value[] = [];
  const nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  const constants = new Map<string, MessageInitShape<typeof TensorProtoSchema>>();

  const addConstant = (
    name: string,
    shape: Shape,
    dataType: DataType,
    data: ArrayBufferView<ArrayBufferLike>,
  ): string => {
    const rawData = new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);
    constants.set(name, { name, dims: shape.map(BigInt), dataType, rawData });
    return name;
  };
  const addList = (list: Shape): string =>
    addConstant(`list(${list.join()})`, [list.length], DataType.INT64, BigInt64Array.from(list, BigInt));
  const addNode = (name: string, node: OnnxNode, operands: readonly (Value | string)[]): string => {
    const names = operands.slice(0, node.operands).map((operand, index) => {
      if (typeof operand === 'string') return operand;
      return node.flips?.[index]
        ? addNode(`${name}.${index}`, flipOf(operand.shape), [operand])
        : nameOf(operand);
    });
    const input = names.toSpliced(node.listsAt ?? names.length, 0, ...(node.lists ?? []).map(addList));
    nodes.push({
      name,
      opType: node.type,
      domain: node.domain,
      input,
      output: [name],
      attribute: attributesOf(node),
    });
    return name;
  };
  const addFromFile = (
    name: string,
    shape: Shape,
    dataType: DataType,
    start: number,
    end: number,
  ): string => {
    const entries = { location: ROUNDED_FILE, offset: start, length: end - start };
    const externalData = Object.entries(entries).map(([key, value]) => ({ key, value: String(value) }));
    constants.set(name, {
      name,
      dims: shape.map(BigInt),
      dataType,
      dataLocation: DataLocation.EXTERNAL,
      externalData,
    });
    return name;
  };
  /** The runtime takes one scale for all rows, which drowns the quiet ones, so uneven rows are first scaled to 1. */
  const addInt8Product = (name: string, { rows, areEven, inputs, outputs, place }: Int8Product): void => {
    const multiply = (result: string, left: Value | string): string =>
      addNode(result, { type: 'DynamicQuantizeMatMul', domain: RUNTIME_DOMAIN }, [
        left,
        addFromFile(`${name}.bytes`, [inputs, outputs], DataType.INT8, place.bytes, place.end),
        addFromFile(`${name}.scales`, [outputs], DataType.FLOAT, place.scales, place.bytes),
      ]);
    if (areEven) return void multiply(name, rows);
    const tiny = addConstant('tiny', [], DataType.FLOAT, Float32Array.of(Number.EPSILON));
    // Products that read the same rows repeat these four nodes, which the runtime merges.
    const sizes = addNode(`${name}.sizes`, { type: 'Abs' }, [rows]);
    const largest = addNode(`${name}.largest`, { type: 'ReduceMax', lists: [[-1]] }, [sizes]);
    const scale = addNode(`${name}.scale`, { type: 'Add' }, [largest, tiny]);
    const scaled = addNode(`${name}.rows`, { type: 'Div' }, [rows, scale]);
    addNode(name, { type: 'Mul' }, [multiply(`${name}.product`, scaled), scale]);
  };
  const describe = (value: Value): MessageInitShape<typeof ValueInfoProtoSchema> => {
    const dim = value.shape.map((length) => ({
      value: isFree(length)
        ? { case: 'dimParam' as const, value: `free${length}` }
        : { case: 'dimValue' as const, value: BigInt(length) },
    }));
    const tensorType = { elemType: DTYPES[value.dtype].code, shape: { dim } };
    return { name: nameOf(value), type: { value: { case: 'tensorType', value: tensorType } } };
  };

  for (const value of values) {
    const { source, shape } = value;
    const { code, array } = DTYPES[value.dtype];
    if (!shape.some(isFree) && sizeOf(shape) * array.BYTES_PER_ELEMENT > MOST_TENSOR_BYTES) {
      throw new RangeError(`A tensor of ${describeShape(shape)} is over the limit of 1 GiB.`);
    }
    const name = nameOf(value);
    const product = products.get(value);
    if (product) addInt8Product(name, product);
    else if (source.kind === 'operation') addNode(name, lower(source, shape, processor), source.operands);
    else if (source.kind === 'constant') addConstant(name, shape, code, new array(source.data));
    else if (source.kind === 'weight' && contentsOf) addConstant(name, shape, code, contentsOf(value));
    else inputs.push(value);
  }

  const graph = {
    name: 'network',
    // Where it has a choice the runtime runs the last node first, so this makes it keep our order.
    node: nodes.toReversed(),
    initializer: [...constants.values()],
    input: inputs.map(describe),
    // The runtime loses track of free lengths here, and then takes a second to plan a language model's memory.
    valueInfo: values
      .filter(
        ({ shape, source }) =>
          shape.some(isFree) && 'operator' in source && ['Reshape', 'Concat'].includes(source.operator),
      )
      .map(describe),
    output: [...new Set(outputs)].map(describe),
  };
  const model = create(ModelProtoSchema, { irVersion: IR_VERSION, opsetImport: OPERATOR_SETS, graph });
  return { bytes: toBinary(ModelProtoSchema, model), inputs, nameOf };
}

function lower<Name extends Operator>(
  { operator, settings }: Operation<Name>,
  shape: Shape,
  processor: Processor,
): OnnxNode {
  return LOWERINGS[operator](settings, shape, processor);
}

const flipOf = (shape: Shape): OnnxNode => ({ type: 'Transpose', integers: { perm: lastTwoSwapped(shape) } });

function attributesOf({
  integers = {},
  floats = {},
  strings = {},
}: OnnxNode): MessageInitShape<typeof AttributeProtoSchema>[] {
  return [
    ...Object.entries(floats).map(([name, f]) => ({ name, type: AttributeType.FLOAT, f })),
    ...Object.entries(strings).map(([name, text]) => ({
      name,
      type: AttributeType.STRING,
      s: Buffer.from(text),
    })),
    ...Object.entries(integers).map(([name, value]) =>
      typeof value === 'number'
        ? { name, type: AttributeType.INT, i: BigInt(value) }
        : { name, type: AttributeType.INTS, ints: value.map(BigInt) },
    ),
  ];
}
