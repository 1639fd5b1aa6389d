/** The engine's process. Each job's code is loaded when it is first needed. */
import type { EngineSettings, JobHandlers } from './job';
import { defaultModelsFolder } from './pretrained/download';
import { serveJobs } from './serve';
import { Devices } from './tensor';

const HANDLERS: JobHandlers = {
  learn: async (request, job) => (await import('./vpcsv/cutout/learn')).learn(request, job),
  draw: async (request, job) => (await import('./vpcsv/cutout/draw')).drawFrames(request, job),
  evaluate: async (request, job) =>
    (await import('./vpcsv/cutout/evaluation/evaluate')).evaluateCutout(request, job),
  openArt: async (request) => (await import('../images/own-art')).openArt(request),
  openPhoto: async ({ name, bytes }) => (await import('../images/photo')).openPhoto(name, bytes),
  captionPhoto: async (bytes, job) => (await import('./storygen/jobs')).captionPhoto(bytes, job),
  findFeatures: async (caption) => (await import('./storygen/features')).featuresOf(caption),
  writeStory: async (request, job) => (await import('./storygen/jobs')).writeStory(request, job),
  storyModels: async (writer, job) => (await import('./storygen/jobs')).storyModels(writer, job),
  paint: async (request, job) => (await import('./vpcsv/painted/paint-job')).paint(request, job),
  surveyFolder: async (source) => (await import('./vpcsv/painted/teach/survey')).surveyFolder(source),
  folderPictures: async (request) => (await import('./vpcsv/painted/teach/survey')).folderPictures(request),
  surveyRegions: async (source, job) =>
    (await import('./vpcsv/painted/teach/survey')).surveyRegions(source, job),
  teach: async (request, job) => (await import('./vpcsv/painted/teach/job')).teach(request, job),
  forgetTeaching: async (request, job) =>
    (await import('./vpcsv/painted/teach/job')).forgetTeaching(request, job),
  evaluateWorld: async (request, job) =>
    (await import('./vpcsv/painted/judging/job')).evaluateWorld(request, job),
  devices: () => devices.report(),
};

const settings = JSON.parse(process.argv.at(-1) ?? '') as EngineSettings;
const devices = new Devices(settings.device, {
  file: settings.measurementsFile,
  hasCrashed: settings.hasCrashed,
  notice: (line) => owner.notice(line),
  usingGpu: (isUsing) => owner.usingGpu(isUsing),
});

const owner = serveJobs(
  HANDLERS,
  {
    device: (model) => devices.deviceFor(model),
    // Read for each job, since the user may choose another.
    get modelsFolder() {
      return defaultModelsFolder();
    },
    resourcesFolder: settings.resourcesFolder,
  },
  {
    post: (message) => process.parentPort.postMessage(message),
    on: (receive) => process.parentPort.on('message', ({ data }) => receive(data)),
  },
);
