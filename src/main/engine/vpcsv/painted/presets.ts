/** The sizes of a painted world, and which parts of the method it uses. */
import { z } from 'zod';
import type { PresetName } from '../../../../shared/teaching/teaching';

const size = (most: number): z.ZodInt => z.int().min(1).max(most);

export const presetSchema = z.object({
  /** The token grid, and the side of a cell in pixels. */
  columns: size(48),
  rows: size(48),
  patch: z.literal([8, 16]),
  codes: size(8192),
  /** `backdrops` are beyond the paper. */
  tokenizer: z.object({ width: size(1024), blocks: size(12), backdrops: z.int().min(0).max(32).default(0) }),
  transformer: z.object({ width: size(1024), textLayers: size(12), tokenLayers: size(24) }),
  scopes: z
    .array(z.enum(['frame', 'window', 'local', 'strided']))
    .min(1)
    .max(16),
  /** The frames whose tokens are decoded at once. The rest of the five are there as text and previous codes. */
  together: size(5),
  leftToRight: z.boolean(),
  dropout: z.number().min(0).max(0.5),
  /** Tokens in one training step. */
  batchSize: size(65_536),
  learningRate: z.number().positive(),
  planning: z.boolean(),
  alignment: z.boolean(),
  /** Beyond the paper, like `guidance`. */
  ownerMap: z.boolean(),
  guidance: z.boolean(),
});
export type Preset = z.infer<typeof presetSchema>;

const EVERY_PART = { planning: true, alignment: true, ownerMap: true, guidance: true };

export const PRESETS: Record<PresetName, Preset> = {
  quick: {
    columns: 16,
    rows: 10,
    patch: 16,
    codes: 1024,
    tokenizer: { width: 192, blocks: 3, backdrops: 8 },
    transformer: { width: 128, textLayers: 1, tokenLayers: 4 },
    scopes: ['local', 'local', 'frame', 'frame'],
    together: 1,
    leftToRight: false,
    dropout: 0,
    batchSize: 960,
    learningRate: 2.5e-3,
    ...EVERY_PART,
  },
  full: {
    columns: 20,
    rows: 12,
    patch: 16,
    codes: 2048,
    tokenizer: { width: 384, blocks: 6, backdrops: 16 },
    transformer: { width: 384, textLayers: 2, tokenLayers: 8 },
    scopes: ['local', 'local', 'frame', 'frame', 'strided', 'window'],
    together: 5,
    leftToRight: false,
    dropout: 0.1,
    batchSize: 4800,
    learningRate: 8e-4,
    ...EVERY_PART,
  },
  paper: {
    columns: 8,
    rows: 8,
    patch: 8,
    codes: 256,
    tokenizer: { width: 192, blocks: 3, backdrops: 0 },
    transformer: { width: 768, textLayers: 1, tokenLayers: 6 },
    scopes: ['local', 'local', 'strided', 'strided', 'frame', 'window'],
    together: 5,
    leftToRight: true,
    dropout: 0.1,
    batchSize: 1280,
    learningRate: 3e-4,
    ...EVERY_PART,
    ownerMap: false,
    guidance: false,
  },
};

export type Grid = Pick<Preset, 'columns' | 'rows' | 'patch'>;

export const cellsOf = ({ columns, rows }: Grid): number => columns * rows;

export function frameSize({ columns, rows, patch }: Grid): { width: number; height: number } {
  return { width: columns * patch, height: rows * patch };
}
