/** sharp, always in its WebAssembly build: the native one leaks inside Electron on Linux. */
import { createRequire } from 'node:module';
import type Sharp from 'sharp';

/** sharp picks its build by `process.arch` as it loads, and has no setting for it. */
function loadAsWebAssembly(): typeof Sharp {
  const { arch } = process;
  Object.defineProperty(process, 'arch', { value: 'wasm32' });
  try {
    return createRequire(import.meta.url)('sharp') as typeof Sharp;
  } finally {
    Object.defineProperty(process, 'arch', { value: arch });
  }
}

export const sharp = loadAsWebAssembly();

// No picture is read twice, so a cache would only hold memory.
sharp.cache(false);
