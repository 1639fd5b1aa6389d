import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, readFileSync } from 'node:fs';
import { mkdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream } from 'node:stream/web';
import { setTimeout as sleep } from 'node:timers/promises';
import envPaths from 'env-paths';
import { lock } from 'proper-lockfile';
import type { Prepared } from '../tensor';

/** One file of a model on Hugging Face, pinned to its exact contents. */
export interface ModelFile {
  repo: string;
  revision: string;
  path: string;
  size: number;
  sha256: string;
}

export interface DownloadProgress {
  model: string;
  /** In bytes. */
  done: number;
  total: number;
}

export interface DownloadOptions {
  signal?: AbortSignal;
  onProgress?: (progress: DownloadProgress) => void;
  /** A mirror of Hugging Face. */
  hub?: string;
}

const HUB = process.env.HF_ENDPOINT || 'https://huggingface.co';
const PARTIAL_CONTENT = 206;
const LOCK_POLL_MILLISECONDS = 250;

const FOLDERS = envPaths('panelwright', { suffix: '' });
/** Holds the path of the models folder, once the user has chosen one. */
const CHOICE = join(FOLDERS.config, 'models-folder.txt');

export function defaultModelsFolder(): string {
  const chosen = existsSync(CHOICE) && readFileSync(CHOICE, 'utf8');
  return process.env.PANELWRIGHT_MODELS || chosen || join(FOLDERS.cache, 'models');
}

export async function rememberModelsFolder(folder: string): Promise<void> {
  await mkdir(FOLDERS.config, { recursive: true });
  await writeFile(CHOICE, folder);
}

/** Not in the models folder, which may be shared or read-only. */
export function preparedAs(name: string, weightsKey: string): Prepared {
  return { folder: join(FOLDERS.cache, 'rounded'), name, weightsKey };
}

/** A packaged application has some models inside it. */
function pathOf(file: ModelFile, modelsFolder: string): string {
  const name = join(file.repo, file.revision, file.path);
  const shipped = process.resourcesPath && join(process.resourcesPath, 'models', name);
  return shipped && existsSync(shipped) ? shipped : join(modelsFolder, name);
}

/** How much `downloadModelFile` would have to fetch. */
export async function missingBytes(file: ModelFile, modelsFolder: string): Promise<number> {
  const path = pathOf(file, modelsFolder);
  return (await sizeOnDisk(path)) === file.size
    ? 0
    : Math.max(file.size - (await sizeOnDisk(`${path}.part`)), 1);
}

/**
 * Gives the file's path in the models folder, and first downloads it if it is not there. A download that
 * was cut off goes on where it stopped, and a file gets its final name only once its hash is right.
 */
export async function downloadModelFile(
  file: ModelFile,
  modelsFolder: string,
  options: DownloadOptions = {},
): Promise<string> {
  const path = pathOf(file, modelsFolder);
  const isThere = async (): Promise<boolean> => (await sizeOnDisk(path)) === file.size;
  if (await isThere()) return path;

  await mkdir(dirname(path), { recursive: true });
  const unlock = await waitForLock(path, options.signal);
  try {
    if (!(await isThere())) await download(file, path, options);
    return path;
  } finally {
    await unlock();
  }
}

/** The window and the command line may both be starting for the first time. */
async function waitForLock(path: string, signal?: AbortSignal): Promise<() => Promise<void>> {
  // A lock can lapse while the computer sleeps. That does no harm, as the hash is checked last.
  const ignoreLapse = (): void => undefined;
  for (;;) {
    try {
      const release = await lock(path, { realpath: false, onCompromised: ignoreLapse });
      return () => release().catch(ignoreLapse);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      await sleep(LOCK_POLL_MILLISECONDS, undefined, { signal });
    }
  }
}

async function download(file: ModelFile, path: string, options: DownloadOptions): Promise<void> {
  const partial = `${path}.part`;
  const have = await sizeOnDisk(partial);
  if (have < file.size) await fetchRest(file, partial, have, options);
  if ((await sha256Of(partial)) !== file.sha256) {
    await rm(partial);
    throw new Error(
      `The model ${file.repo} arrived damaged (${file.path} has the wrong checksum); try again.`,
    );
  }
  await rename(partial, path);
}

async function fetchRest(
  file: ModelFile,
  partial: string,
  have: number,
  options: DownloadOptions,
): Promise<void> {
  const { signal, onProgress, hub = HUB } = options;
  const fail = (reason: string, cause?: unknown): never => {
    signal?.throwIfAborted();
    throw new Error(`The model ${file.repo} could not be downloaded: ${reason}.`, { cause });
  };
  const response = await fetch(`${hub}/${file.repo}/resolve/${file.revision}/${file.path}`, {
    signal,
    headers: have > 0 ? { Range: `bytes=${have}-` } : {},
  }).catch((cause: unknown) => fail('a first start needs the network, and there is no connection', cause));
  const body = (response.ok && response.body) || fail(`the server answered ${response.status}`);

  const resumed = response.status === PARTIAL_CONTENT;
  async function* counted(): AsyncGenerator<Uint8Array> {
    let done = resumed ? have : 0;
    try {
      for await (const chunk of Readable.fromWeb(body as ReadableStream) as AsyncIterable<Buffer>) {
        yield chunk;
        done += chunk.length;
        if (done > file.size) return;
        onProgress?.({ model: file.repo, done, total: file.size });
      }
    } catch (cause) {
      fail('the connection was lost; try again to fetch the rest', cause);
    }
  }
  await pipeline(counted, createWriteStream(partial, { flags: resumed ? 'a' : 'w' }));
}

function sizeOnDisk(path: string): Promise<number> {
  return stat(path).then(
    ({ size }) => size,
    () => 0,
  );
}

async function sha256Of(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}
