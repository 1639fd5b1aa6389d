import { defaultModelsFolder } from '../../../src/main/engine/pretrained/download';
import type { JobContext } from '../../../src/main/engine/job';
import { CPU } from '../../../src/main/engine/tensor';
import { TEXT_WIDTH } from '../../../src/main/engine/vpcsv/codebook';
import { frameSize, type Grid } from '../../../src/main/engine/vpcsv/painted/presets';
import type { Cutouts } from '../../../src/main/engine/vpcsv/painted/rendered/cutouts';
import { SIZES } from '../../../src/main/engine/vpcsv/painted/rendered/spots';
import { stepClock, type Workshop } from '../../../src/main/engine/vpcsv/painted/teach/phase';
import type { TextEncoder } from '../../../src/main/engine/vpcsv/text';
import type { Pixels } from '../../../src/main/images';
import { hashSeed, Random } from '../../../src/shared/random';

export const device = { ...CPU, threads: 1 };

export function workshop(more: Partial<Workshop> = {}): Workshop {
  return { device, signal: new AbortController().signal, seed: 1, clock: stepClock(), ...more };
}

export function job(more: Partial<JobContext> = {}): JobContext {
  return {
    signal: new AbortController().signal,
    progress: () => undefined,
    device: async () => device,
    modelsFolder: defaultModelsFolder(),
    resourcesFolder: 'resources',
    ...more,
  };
}

function vectorOf(word: string): Float32Array {
  const random = new Random(hashSeed(word));
  return Float32Array.from({ length: TEXT_WIDTH }, () => random.normal() / Math.sqrt(TEXT_WIDTH));
}

/** Gives each word a vector of its own, with no model to load. */
export const toyEncoder: TextEncoder = {
  embed: async (word) => vectorOf(word),
  async encode(sentence) {
    const words = [...sentence.matchAll(/\w+/g)];
    return {
      states: Float32Array.from(words.flatMap(([word]) => [...vectorOf(word)])),
      spans: words.map(({ 0: word, index }) => [index, index + word.length]),
    };
  },
};

export function flat(width: number, height: number, colour: number[]): Pixels {
  return {
    width,
    height,
    data: Uint8Array.from({ length: width * height * colour.length }, (_, at) => colour[at % colour.length]),
  };
}

/** Two coloured blocks on two grey grounds. */
export function blocks(grid: Grid): Cutouts {
  const { width, height } = frameSize(grid);
  const poses = (colour: number[]): Record<string, Pixels[]> => ({
    stand: SIZES.map((size) =>
      flat(Math.round((size * width) / 4), Math.round((size * height) / 2), [...colour, 255]),
    ),
  });
  return {
    cast: [
      { name: 'Ruby', poses: poses([220, 30, 30]) },
      { name: 'Sky', poses: poses([30, 90, 230]) },
    ],
    places: { room: flat(width, height, [200, 200, 200]), cave: flat(width, height, [60, 60, 60]) },
  };
}
