import { existsSync } from 'node:fs';
import { compile } from './program';
import { CPU, GPU, type Device } from './runtime';
import type { Network } from './graph';
import { Weights } from './weights';

export type DevicePreference = 'auto' | 'cpu' | 'gpu';

const LINUX_GPUS = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];
/** Enough work for a real GPU to show its lead. */
const TRIAL = { width: 512, products: 8 };
/** Little enough that a software adapter gives itself away at once. */
const GLANCE = { width: 256, products: 1, mostMilliseconds: 15 };

/** Chooses by running a graph. `auto` takes the GPU only where it beats the CPU. */
export async function chooseDevice(preference: DevicePreference): Promise<Device> {
  if (preference === 'cpu') return CPU;
  try {
    if (!mayHaveGpu()) throw new Error('There is no graphics device.');
    const glance = await time(GPU, GLANCE);
    if (preference === 'gpu') return GPU;
    if (glance > GLANCE.mostMilliseconds) return CPU;
    return (await time(GPU, TRIAL)) < (await time(CPU, TRIAL)) ? GPU : CPU;
  } catch (cause) {
    if (preference === 'auto') return CPU;
    throw new Error('No usable GPU was found on this computer; choose the device "auto" or "cpu".', {
      cause,
    });
  }
}

/** Linux with no graphics device would spend half a second loading every Vulkan driver, and they print. */
function mayHaveGpu(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.VK_ICD_FILENAMES) || LINUX_GPUS.some(existsSync);
}

/** Milliseconds for a chain of matrix products, after a first run that compiles the shaders. */
async function time(device: Device, { width, products }: typeof TRIAL): Promise<number> {
  const network: Network = (graph) => {
    const matrix = graph.input('matrix', [width, width]);
    let power = matrix;
    for (let count = 0; count < products; count++) power = power.matmul(matrix);
    return { power };
  };
  const feeds = { matrix: new Float32Array(width * width).fill(1 / width) };
  const program = await compile(network, Weights.random(0), device);
  try {
    await program.run(feeds);
    const start = performance.now();
    await program.run(feeds);
    return performance.now() - start;
  } finally {
    await program.dispose();
  }
}
