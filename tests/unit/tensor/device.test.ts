import { describe, expect, it, vi } from 'vitest';
import { chooseDevice, CPU } from '../../../src/main/engine/tensor';

vi.mock('../../../src/main/engine/tensor/program', () => ({
  compile: () => Promise.reject(new Error('Failed to get a WebGPU adapter.')),
}));

describe('where no graph runs on a GPU', () => {
  it('auto takes the CPU', async () => {
    expect(await chooseDevice('auto')).toBe(CPU);
  });

  it('asking for the GPU fails in one line', async () => {
    await expect(chooseDevice('gpu')).rejects.toThrow(/^No usable GPU was found.*$/);
  });
});
