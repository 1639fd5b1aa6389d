/** The files that a project can be written as, for both the window and the command line. */
import { extname } from 'node:path';
import type { JobContext } from '../engine/job';
import { FileError, writeWhole } from '../files';
import { createProjectFile, type Contents } from '../project/project-file';

export type WriteContext = Pick<JobContext, 'signal' | 'progress' | 'resourcesFolder'>;

export interface Writer {
  label: string;
  /** `path` is an empty temporary file with the same extension. */
  write(contents: Contents, path: string, context: WriteContext): Promise<void>;
}

/** By extension. Each format's code is loaded when it is first needed. */
export const WRITERS: Record<string, Writer> = {
  '.pdf': { label: 'PDF', write: async (...args) => (await import('./sheet')).writePdf(...args) },
  '.png': { label: 'PNG picture', write: async (...args) => (await import('./sheet')).writePng(...args) },
  '.svg': { label: 'SVG drawing', write: async (...args) => (await import('./sheet')).writeSvg(...args) },
  '.panels': {
    label: 'Panelwright project',
    write: async (contents, path) => createProjectFile(path, contents),
  },
};

export function writerFor(path: string): Writer {
  const writer = WRITERS[extname(path).toLowerCase()];
  if (!writer) throw new FileError(path, `the name must end in one of ${Object.keys(WRITERS).join(', ')}.`);
  return writer;
}

/** Replaces `path` only with a complete file. */
export async function writeProject(contents: Contents, path: string, context: WriteContext): Promise<void> {
  const writer = writerFor(path);
  await writeWhole(path, async (temporary) => {
    await writer.write(contents, temporary, context);
    context.signal.throwIfAborted();
  });
}
