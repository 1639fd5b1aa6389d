/** The engine's process. Each job's code is loaded when it is first needed. */
import type { EngineSettings, JobHandlers } from './job';
import { defaultModelsFolder } from './pretrained/download';
import { serveJobs } from './serve';
import { chooseDevice, type Device } from './tensor';

const HANDLERS: JobHandlers = {
  draw: async (request, job) => (await import('./vpcsv/cutout/draw')).drawFrames(request, job),
  openPhoto: async ({ name, bytes }) => (await import('../images/photo')).openPhoto(name, bytes),
  captionPhoto: async (bytes, job) => (await import('./storygen/jobs')).captionPhoto(bytes, job),
  findFeatures: async (caption) => (await import('./storygen/features')).featuresOf(caption),
  writeStory: async (request, job) => (await import('./storygen/jobs')).writeStory(request, job),
  storyModels: async (writer, job) => (await import('./storygen/jobs')).storyModels(writer, job),
  device: async (_request, job) => (await job.device()).label,
};

const settings = JSON.parse(process.argv.at(-1) ?? '') as EngineSettings;
let device: Promise<Device> | undefined;

serveJobs(
  HANDLERS,
  {
    device: () => (device ??= chooseDevice(settings.device)),
    modelsFolder: defaultModelsFolder(),
    resourcesFolder: settings.resourcesFolder,
  },
  {
    post: (message) => process.parentPort.postMessage(message),
    on: (receive) => process.parentPort.on('message', ({ data }) => receive(data)),
  },
);
