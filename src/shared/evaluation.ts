/** What `evaluate` asks of the engine, and what it gets back. */
import { z } from 'zod';

export const evaluateRequestSchema = z.object({
  /** The folder of other people's text. */
  data: z.string(),
  /** Null for the weights that ship. */
  weights: z.string().nullable(),
  /** How many frames to sample in the search for faults. */
  frames: z.int().min(0),
});
export type EvaluateRequest = z.infer<typeof evaluateRequestSchema>;

export const SYSTEMS = ['model', 'rulesOff', 'baseline'] as const;
export type System = (typeof SYSTEMS)[number];

export interface Rate {
  count: number;
  total: number;
  rate: number;
  /** Wilson's 95% interval. */
  interval: [low: number, high: number];
}

export interface Row extends Record<System, Rate> {
  measure: string;
  text: string;
  target: string | null;
}

export interface Evaluation {
  /** These two are over every labelled frame that was drawn. */
  characterF1: number;
  frameAccuracy: number;
  rows: Row[];
  /** Wrong casts, poses, expressions and things on picture-book pages. The ratio is null if the baseline made none. */
  pageErrors: { text: string; model: number; baseline: number; ratio: number | null }[];
  /** The model's faults in the sampled frames, by kind. */
  faults: Record<string, number>;
  skipped: string[];
}

const Z_95 = 1.959964;

export function rateOf(marks: boolean[]): Rate {
  const [count, total] = [marks.filter(Boolean).length, marks.length];
  if (total === 0) return { count, total, rate: 0, interval: [0, 1] };
  const middle = count + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((count * (total - count)) / total + Z_95 ** 2 / 4);
  const scale = total + Z_95 ** 2;
  const interval: Rate['interval'] = [
    Math.max(0, (middle - spread) / scale),
    Math.min(1, (middle + spread) / scale),
  ];
  return { count, total, rate: count / total, interval };
}
