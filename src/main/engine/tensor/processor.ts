/** What a graph can run on, by the name of its provider in ONNX Runtime. */
export interface Processor {
  kind: 'cpu' | 'gpu';
  provider: 'cpu' | 'webgpu' | 'cuda' | 'dml' | 'coreml';
  label: string;
  /** How many CPU threads a graph may use. */
  threads?: number;
}

export const CPU: Processor = { kind: 'cpu', provider: 'cpu', label: 'CPU' };
export const WEBGPU: Processor = { kind: 'gpu', provider: 'webgpu', label: 'WebGPU' };
export const GPUS: readonly Processor[] = [
  WEBGPU,
  { kind: 'gpu', provider: 'cuda', label: 'CUDA' },
  { kind: 'gpu', provider: 'dml', label: 'DirectML' },
  { kind: 'gpu', provider: 'coreml', label: 'CoreML' },
];

/** The runtime's binding for Node can leave a tensor on the device for WebGPU alone. */
export function holdsTensors({ provider }: Processor): boolean {
  return provider === 'webgpu';
}

/** A GPU could not load or run a graph, which the CPU may yet do. */
export class GpuError extends Error {
  constructor(cause: unknown) {
    const [firstLine = ''] = (cause instanceof Error ? cause.message : String(cause)).split('\n');
    super(firstLine.replace(/[.\s]+$/, ''), { cause });
  }
}
