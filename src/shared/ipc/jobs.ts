/** The work that the engine does. A job is one entry here and one handler in src/main/engine/index.ts. */
import { z } from 'zod';
import { drawRequestSchema, type DrawResult } from '../document/drawing';
import { takes, type InputOf, type ResultOf } from './signature';

export const JOBS = {
  draw: takes(drawRequestSchema).gives<DrawResult>(),
  /** Names the processor that the models run on. */
  device: takes(z.undefined()).gives<string>(),
};

export type JobName = keyof typeof JOBS;
export type JobRequest<Name extends JobName> = InputOf<(typeof JOBS)[Name]>;
export type JobResult<Name extends JobName> = ResultOf<(typeof JOBS)[Name]>;

export interface Progress {
  label: string;
  done: number;
  total: number;
}

/** How whoever asks for slow work follows it and stops it. */
export interface Watcher {
  signal: AbortSignal;
  progress(report: Progress): void;
}
