/** The files that a project can be written as, for both the window and the command line. */
import { extname } from 'node:path';
import type { ExportOptions } from '../../shared/pages/export-options';
import { FileError } from '../files';
import { createProjectFile, dropJournal, type Contents } from '../project/project-file';
import { writeTogether, type Destination } from './export/destination';
import type { ExportJob } from './export/job';

export interface Writer {
  label: string;
  load(): Promise<(job: ExportJob) => Promise<void>>;
}

async function writePanels({ contents, files }: ExportJob): Promise<void> {
  for (const path of await files(1)) createProjectFile(path, contents);
}

const JPEG: Writer = { label: 'JPEG picture', load: async () => (await import('./export/raster')).writeJpeg };

/** By extension. Each format's code is loaded when it is first needed. */
export const WRITERS: Record<string, Writer> = {
  '.pdf': { label: 'PDF', load: async () => (await import('./export/pdf')).writePdf },
  '.png': { label: 'PNG picture', load: async () => (await import('./export/raster')).writePng },
  '.jpg': JPEG,
  '.jpeg': JPEG,
  '.svg': { label: 'SVG drawing', load: async () => (await import('./export/svg')).writeSvg },
  '.cbz': { label: 'Comic book archive', load: async () => (await import('./export/cbz')).writeCbz },
  '.epub': { label: 'EPUB book', load: async () => (await import('./export/epub')).writeEpub },
  '.html': { label: 'Web page', load: async () => (await import('./export/html')).writeHtml },
  '.gif': { label: 'Animated GIF', load: async () => (await import('./export/gif')).writeGif },
  '.mp4': { label: 'MP4 video', load: async () => (await import('./export/video')).writeMp4 },
  '.webm': { label: 'WebM video', load: async () => (await import('./export/video')).writeWebm },
  '.fountain': {
    label: 'Fountain script',
    load: async () => (await import('./export/fountain')).writeFountain,
  },
  '.csv': { label: 'CSV shot list', load: async () => (await import('./export/csv')).writeCsv },
  '.panels': { label: 'Panelwright project', load: async () => writePanels },
};

export function writerFor(path: string): Writer {
  const writer = WRITERS[extname(path).toLowerCase()];
  if (!writer) throw new FileError(path, `the name must end in one of ${Object.keys(WRITERS).join(', ')}.`);
  return writer;
}

export type WriteContext = Pick<ExportJob, 'signal' | 'progress'> & Pick<Destination, 'mayReplace'>;

/** Gives the files that it wrote: `path`, or several numbered after it. None is replaced until all are complete. */
export async function writeProject(
  source: Contents,
  path: string,
  options: ExportOptions,
  { signal, progress, mayReplace }: WriteContext,
): Promise<string[]> {
  // The author may go on editing meanwhile.
  const contents: Contents = { project: source.project, image: (hash) => source.image(hash) };
  const write = await writerFor(path).load();
  if (write !== writePanels && Object.keys(contents.project.frames).length === 0) {
    throw new FileError(path, 'the story has no frames to export.');
  }
  return writeTogether({ path, mayReplace }, async (files) => {
    await write({ contents, options, signal, progress, files });
    signal.throwIfAborted();
    if (write === writePanels) dropJournal(path);
  });
}
