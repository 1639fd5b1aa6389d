/** The work that the engine does. A job is one entry here and one handler in src/main/engine/index.ts. */
import { z } from 'zod';
import { bytesSchema } from '../document/basics';
import type { OpenedArt } from '../cast/intake';
import type { DeviceReport } from '../devices';
import { drawRequestSchema, type DrawResult } from '../document/drawing';
import { learnRequestSchema } from '../document/learning';
import { MOST_CAPTION_LENGTH, tellingSchema, type Feature } from '../document/photo';
import { evaluateRequestSchema, type Evaluation } from '../evaluation';
import {
  writeRequestSchema,
  type Caption,
  type ModelStatus,
  type OpenedPhoto,
  type StoryNews,
  type WriteResult,
} from '../photos/telling';
import { paintRequestSchema, type PaintedFrame } from '../teaching/briefs';
import { evaluateWorldSchema, type WorldEvaluation } from '../teaching/evaluation';
import {
  folderSourceSchema,
  sourceSchema,
  teachRequestSchema,
  type FolderSurvey,
  type RegionSurvey,
  type TeachNews,
  type TeachResult,
} from '../teaching/teaching';
import { takes, type InputOf, type ResultOf } from './signature';

export const JOBS = {
  /** A window asks for this through the call `drawFrames`, which adds what the project has learned. */
  draw: takes(
    drawRequestSchema.extend({
      learned: z.object({ hash: z.string(), bytes: bytesSchema }).optional(),
    }),
  ).gives<DrawResult>(),
  /** Gives fine-tuned weights for the cut-out world. */
  learn: takes(learnRequestSchema).gives<Uint8Array>(),
  evaluate: takes(evaluateRequestSchema).gives<Evaluation>(),
  /** Makes one file into a cut-out or a backdrop, or fails with a line that names it. */
  openArt: takes(z.object({ name: z.string(), bytes: bytesSchema, cutOut: z.boolean() })).gives<OpenedArt>(),
  /** Decodes one file, of any format, or fails with a line that names it. */
  openPhoto: takes(z.object({ name: z.string(), bytes: bytesSchema })).gives<OpenedPhoto>(),
  /** Takes a picture as the project stores it. */
  captionPhoto: takes(bytesSchema).gives<Caption>(),
  /** For a caption that the author has typed. */
  findFeatures: takes(z.string().max(MOST_CAPTION_LENGTH)).gives<Feature[]>(),
  writeStory: takes(writeRequestSchema).gives<WriteResult>(),
  /** The models that captioning and this writer need. Each is downloaded by the first job to use it. */
  storyModels: takes(tellingSchema.shape.writer).gives<{ folder: string; models: ModelStatus[] }>(),
  /** A window asks for this through the call `paintFrames`, which adds the world's weights. */
  paint: takes(paintRequestSchema).gives<PaintedFrame[]>(),
  surveyFolder: takes(folderSourceSchema).gives<FolderSurvey>(),
  folderPictures: takes(z.object({ folder: z.string(), ids: z.array(z.string()).max(100) })).gives<
    (Uint8Array | null)[]
  >(),
  surveyRegions: takes(sourceSchema).gives<RegionSurvey>(),
  teach: takes(teachRequestSchema).gives<TeachResult>(),
  /** Deletes the checkpoints of a run that will not be resumed. */
  forgetTeaching: takes(teachRequestSchema).gives(),
  evaluateWorld: takes(evaluateWorldSchema).gives<WorldEvaluation>(),
  /** Says where each model runs, and why. */
  devices: takes(z.undefined()).gives<DeviceReport>(),
};

export type JobName = keyof typeof JOBS;
export type JobRequest<Name extends JobName> = InputOf<(typeof JOBS)[Name]>;
export type JobResult<Name extends JobName> = ResultOf<(typeof JOBS)[Name]>;

/** All that a window may run as it likes. A job that takes a path is never one: it goes through a call that checks it. */
export const WINDOW_JOBS = [
  'draw',
  'openArt',
  'openPhoto',
  'captionPhoto',
  'findFeatures',
  'writeStory',
  'storyModels',
  'devices',
] as const satisfies JobName[];
export type WindowJob = (typeof WINDOW_JOBS)[number];

export interface Progress {
  label: string;
  done: number;
  total: number;
  /** What `writeStory` has made so far, so that stopping it loses nothing. */
  story?: StoryNews;
  teaching?: TeachNews;
}

/** How whoever asks for slow work follows it and stops it. */
export interface Watcher {
  signal: AbortSignal;
  progress(report: Progress): void;
}
