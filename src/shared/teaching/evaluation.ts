/** What `evaluate --world` asks of the engine, and what it gets back. */
import { z } from 'zod';
import { worldSchema } from '../document/painting';
import { bytesSchema } from '../document/basics';
import { MINUTES } from './teaching';

export const evaluateWorldSchema = z.object({
  world: worldSchema,
  /** Null for the starter. */
  weights: bytesSchema.nullable(),
  /** Captioned frames. Without them, new stories are rendered from the world's puppets. */
  folder: z.string().nullable(),
  /** The most held-out frames to paint. */
  frames: z.int().min(1),
  /** Minutes for each row of the ablation, which then takes the place of the world's own scores. */
  ablation: z.number().min(MINUTES.least).max(MINUTES.most).nullable(),
});
export type EvaluateWorldRequest = z.infer<typeof evaluateWorldSchema>;

/** With its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export const PUBLISHED_METRICS = {
  characterF1: 'Character F1',
  frameAccuracy: 'Frame accuracy',
  coverage: 'Coverage',
  frechet: 'Fréchet distance',
  bleu2: 'BLEU-2',
  bleu3: 'BLEU-3',
  rPrecision: 'R-precision',
};
export type PaintedScores = Record<keyof typeof PUBLISHED_METRICS, Estimate>;

/** These need rendered frames. */
export const STAGED_METRICS = {
  f1WithThree: 'Character F1, three in frame',
  accuracyWithThree: 'Frame accuracy, three in frame',
  pose: 'Right pose',
  place: 'Right place',
  inventedOrDoubled: 'Someone invented or doubled',
  planObeyed: 'Moved plan obeyed',
};
export type StagedScores = Record<keyof typeof STAGED_METRICS, Estimate>;

export interface WorldEvaluation {
  stories: number;
  frames: number;
  /** The network that the judges and the Fréchet distance look through. */
  features: string;
  /** The world or the ablation's rows, then the controls. */
  rows: { name: string; scores: PaintedScores & Partial<StagedScores> }[];
  /** The IoU of Grad-CAM's regions with the true masks. */
  regionOverlap: Estimate | null;
  /** For each row of an ablation. */
  steps: number | null;
}
