/** All that a window may ask of the main process. A call is one entry here and one handler in src/main/app/handlers.ts. */
import { z } from 'zod';
import { DEVICE_PREFERENCES } from '../devices';
import { bytesSchema, idSchema, imageSchema, type Image } from '../document/basics';
import { drawRequestSchema, type DrawResult } from '../document/drawing';
import { editSchema } from '../document/edit';
import type { World } from '../document/painting';
import type { Project, Wardrobe } from '../document/project';
import type { Manuscript } from '../story/manuscript';
import { paintTargetSchema } from '../teaching/briefs';
import type { StoredFrame } from '../teaching/edits';
import { lessonSchema, lessonSourceSchema, type LessonLog, type Taught } from '../teaching/lesson';
import type { RegionSurvey } from '../teaching/teaching';
import { exportOptionsSchema } from '../pages/export-options';
import { APP_COMMANDS } from './commands';
import { storedImageSchema } from './images';
import { JOBS, WINDOW_JOBS } from './jobs';
import { takes, type InputOf, type ResultOf } from './signature';

export interface FileState {
  name: string;
  /** Null while the project is untitled. */
  path: string | null;
  /** Every commit will fail until the project is saved elsewhere. */
  readOnly: boolean;
  /** Why the file does not hold the project as the window shows it. */
  failure: string | null;
}

/** An earlier state of a project. */
const versionSchema = z.object({ time: z.int().min(0), frames: z.int().min(0) });
export type Version = z.infer<typeof versionSchema>;

export interface RecentProject {
  name: string;
  path: string;
}

export interface Example {
  id: string;
  title: string;
  opening: string;
}

const nothing = z.undefined();

export const CALLS = {
  /** This window's project, as it is now. */
  project: takes(nothing).gives<{ project: Project; file: FileState }>(),
  /** Resolves once the edit is on disk. One that is rejected is still held, and goes out with the next save. */
  commit: takes(editSchema).gives(),
  /** Rejects with the reason if a picture is past the limits. Ask before decoding one. */
  admitPicture: takes(bytesSchema).gives(),
  addImage: takes(storedImageSchema.extend(imageSchema.omit({ hash: true }).shape)).gives<Image>(),

  /** Newest first. */
  versions: takes(nothing).gives<Version[]>(),
  /** Its pictures can be shown from then on. */
  version: takes(versionSchema).gives<Project>(),
  keepVersion: takes(nothing).gives(),
  forgetVersions: takes(nothing).gives(),

  drawFrames: takes(drawRequestSchema).gives<DrawResult>(),
  /** Learns from the project as it was last committed, and gives the weights to put in its settings. */
  learnFromBoards: takes(nothing).gives<{ hash: string }>(),

  /** Asks for a folder of captioned frames. The calls below refuse a folder that was neither chosen nor dropped. */
  chooseFrames: takes(nothing).gives<string | null>(),
  surveyFolder: JOBS.surveyFolder,
  folderPictures: JOBS.folderPictures,
  surveyRegions: takes(lessonSourceSchema).gives<RegionSurvey>(),
  /** Cancelling this or `resumeLesson` pauses the lesson. */
  teach: takes(lessonSchema).gives<Taught>(),
  /** The lesson that was stopped part-way, by any window or by a quit. */
  pausedLesson: takes(nothing).gives<LessonLog | null>(),
  resumeLesson: takes(nothing).gives<Taught>(),
  discardLesson: takes(nothing).gives(),
  /** Asks for another project, stores its world's weights, and gives the world to put in the settings. */
  chooseWorld: takes(nothing).gives<World | null>(),
  /** Paints frames of the project as it was last committed, for the window to apply with `paintedEdit`. */
  paintFrames: takes(z.array(paintTargetSchema)).gives<StoredFrame[]>(),

  /** New, Open and Save As, as from the menu. */
  runCommand: takes(z.enum(APP_COMMANDS)).gives(),
  recentProjects: takes(nothing).gives<RecentProject[]>(),
  openRecent: takes(z.string()).gives(),
  examples: takes(nothing).gives<Example[]>(),
  openExample: takes(z.string()).gives(),

  /** Asks for a story's file and reads it. Null if the author cancels. */
  chooseStory: takes(nothing).gives<Manuscript | null>(),
  /** Reads a file that was dropped on the window. */
  readStory: takes(z.object({ name: z.string(), bytes: bytesSchema })).gives<Manuscript>(),
  /** Asks for another project, and gives its characters, places and props. Null if the author cancels. */
  borrowCast: takes(nothing).gives<Wardrobe | null>(),
  /** Asks where to write, offering the extension (".pdf") first. Gives the files, or none if the author cancels. */
  exportProject: takes(exportOptionsSchema.extend({ extension: z.string().optional() })).gives<string[]>(),
  /** Shows the system's print dialog. False if the author cancels. */
  print: takes(nothing).gives<boolean>(),
  /** Puts the frame with this id on the system's clipboard, as a picture. */
  copyFrame: takes(idSchema).gives(),

  /** Asks for the folder that pretrained models are kept in from now on. Null if the author cancels. */
  chooseModelsFolder: takes(nothing).gives<string | null>(),

  /** Keeps the choice. Jobs that are under way finish where they began. */
  chooseDevice: takes(z.enum(DEVICE_PREFERENCES)).gives(),
  /** Has the devices timed afresh. */
  forgetMeasurements: takes(nothing).gives(),

  runJob: takes(z.object({ name: z.enum(WINDOW_JOBS), request: z.unknown() })).gives<unknown>(),
  /** Stops the call that was sent with this ticket. */
  cancel: takes(idSchema).gives(),
};

export type CallName = keyof typeof CALLS;
export type CallInput<Name extends CallName> = InputOf<(typeof CALLS)[Name]>;
export type CallResult<Name extends CallName> = ResultOf<(typeof CALLS)[Name]>;
