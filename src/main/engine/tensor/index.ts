export type { AdamWOptions } from './adamw';
export { convolve, maxPool } from './convolution';
export { Devices } from './device';
export type { Feeds, Results } from './executable';
export {
  addAt,
  attention,
  concat,
  crossEntropy,
  linear,
  mixture,
  oneHot,
  rotation,
  where,
} from './functions';
export { Graph, type Network } from './graph';
export { importOnnx, type ImportedModel } from './imported';
export type { Dtype } from './operators';
export { CPU } from './processor';
export { compile, type CompileOptions, type Program } from './program';
export { release } from './release';
export { compileRepeated, type RepeatedProgram } from './repeated';
export type { Prepared } from './rounding';
export type { Device } from './seat';
export { FREE_LENGTHS } from './shape';
export { Trainer } from './trainer';
export { Value, type Init, type Operand } from './value';
export { Weights } from './weights';
