import { WEBGPU } from '../../../src/main/engine/tensor/processor';

/**
 * WebGPU on SwiftShader, the software Vulkan driver that comes with Electron, which the launcher names in
 * VK_ICD_FILENAMES. No GPU session may fall back to the CPU, so a graph that runs here runs wholly on WebGPU.
 */
export const SOFTWARE_GPU = WEBGPU;

/** The WebGPU provider uses Vulkan only here; elsewhere the tests that need this device are skipped. */
export const HAS_SOFTWARE_GPU = process.platform === 'linux' && process.arch === 'x64';
