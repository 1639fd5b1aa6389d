/** Finds out which GPU providers work on this computer, by running a graph on each. */
import { existsSync } from 'node:fs';
import { listSupportedBackends } from 'onnxruntime-node';
import type { GpuReport } from '../../../shared/devices';
import type { Network } from './graph';
import { CPU, GpuError, GPUS, type Processor } from './processor';
import { compile } from './program';
import { quickestOf } from './seat';
import { Weights } from './weights';

const LINUX_GPUS = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];
/** Little enough that a software adapter gives itself away at once. */
const GLANCE = { width: 256, products: 1, mostMilliseconds: 15 };
/** What a GPU does best, so one that loses here would lose on every model. */
const TRIAL = { width: 512, products: 16, mostMilliseconds: 100 };

/** Those that this system's build of the runtime knows. CUDA's is a separate download, and may be missing. */
function offered(): Processor[] {
  const names = listSupportedBackends().map(({ name }) => name);
  return GPUS.filter(({ provider }) => names.includes(provider));
}

/** Linux with no graphics device would spend half a second loading every Vulkan driver. */
export function mayHaveGpu(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.VK_ICD_FILENAMES) || LINUX_GPUS.some(existsSync);
}

export function withoutGraphics(): GpuReport[] {
  return offered().map(({ label }) => ({
    name: label,
    verdict: 'unusable',
    reason: 'This computer has no graphics device.',
  }));
}

export async function surveyGpus(): Promise<GpuReport[]> {
  const reports: GpuReport[] = [];
  for (const gpu of offered()) reports.push({ name: gpu.label, ...(await tryOut(gpu)) });
  return reports;
}

async function tryOut(gpu: Processor): Promise<Omit<GpuReport, 'name'>> {
  try {
    const glance = await time(gpu, GLANCE);
    if (glance > GLANCE.mostMilliseconds) {
      const reason = `It took ${inMilliseconds(glance)} over one small product, as a software adapter would.`;
      return { verdict: 'slow', reason };
    }
    const [own, cpus] = [await time(gpu, TRIAL), await time(CPU, TRIAL)];
    const reason = `Large products took ${inMilliseconds(own)}, and ${inMilliseconds(cpus)} on the CPU.`;
    return { verdict: own < cpus ? 'quick' : 'slow', reason };
  } catch (error) {
    if (!(error instanceof GpuError)) throw error;
    const isMissing = error.message.includes('Failed to load shared library');
    const reason = isMissing ? 'Its provider is not installed.' : `It did not run: ${error.message}.`;
    return { verdict: 'unusable', reason };
  }
}

export function inMilliseconds(milliseconds: number): string {
  return `${Number(milliseconds.toPrecision(2))} ms`;
}

/** Milliseconds for the powers of a matrix that is its own square. */
async function time(
  processor: Processor,
  { width, products, mostMilliseconds }: typeof TRIAL,
): Promise<number> {
  const network: Network = (graph) => {
    const matrix = graph.input('matrix', [width, width]);
    let power = matrix;
    for (let count = 0; count < products; count++) power = power.matmul(matrix);
    return { rowSums: power.sum(-1) };
  };
  const feeds = { matrix: new Float32Array(width * width).fill(1 / width) };
  const program = await compile(network, Weights.random(0), processor);
  const run = async (): Promise<void> => {
    const { rowSums = [NaN] } = await program.run(feeds);
    if (![...rowSums].every((sum) => Math.abs(sum - 1) < 0.05)) throw new GpuError('its answers were wrong');
  };
  try {
    // One run that another program held up must not condemn a GPU.
    return await quickestOf(run, { mostRuns: 3, mostMilliseconds: 5 * mostMilliseconds });
  } finally {
    await program.dispose();
  }
}
