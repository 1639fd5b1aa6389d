import type { DevicePreference, ModelId } from '../../shared/devices';
import type { JobName, JobRequest, JobResult, Progress, Watcher } from '../../shared/ipc/jobs';
import type { Device } from './tensor';

/** What a job is given besides its request. It stops, by throwing, soon after the signal is aborted. */
export interface JobContext extends Watcher {
  /** Where a model is to run. Pass it on to `compile` or a `Trainer`. */
  device(model: ModelId): Promise<Device>;
  /** Where pretrained models are downloaded to. */
  modelsFolder: string;
  /** What ships with the application: weights, examples. */
  resourcesFolder: string;
}

export type JobHandlers = {
  [Name in JobName]: (request: JobRequest<Name>, job: JobContext) => Promise<JobResult<Name>>;
};

/** Given to the engine's process when it starts. */
export interface EngineSettings {
  device: DevicePreference;
  /** Keeps what has been measured of the devices. */
  measurementsFile: string;
  /** An earlier process stopped while it was using a GPU. */
  hasCrashed: boolean;
  resourcesFolder: string;
}

/** What the main process calls in the engine. */
export interface EngineFunctions {
  run(id: number, name: JobName, request: unknown): Promise<unknown>;
  cancel(id: number): void;
}

/** What the engine calls in the main process. */
export interface OwnerFunctions {
  progress(id: number, report: Progress): void;
  /** A line for the user, whichever job it came of. */
  notice(line: string): void;
  usingGpu(isUsing: boolean): void;
}
