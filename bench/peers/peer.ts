/** Installs the peers, and talks to those that are written in Python. */
import { execFile, spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import envPaths from 'env-paths';
import type { Release } from '../../src/main/engine/pretrained/causal';
import { defaultModelsFolder, downloadModelFile } from '../../src/main/engine/pretrained/download';
import type { Setting } from './compare';

export const PEERS_FOLDER = join(envPaths('panelwright', { suffix: '' }).cache, 'peers');
const ENVIRONMENT = join(PEERS_FOLDER, 'environment');
const PINS = join(import.meta.dirname, 'environment.yml');

/** PyTorch's usual precision on a CPU, and one that is quicker where the processor has instructions for it. */
export const DTYPES = ['float32', 'bfloat16'];

export const execute = promisify(execFile);

/** The path of one of the peers' programs, which are installed first if the pins have changed. */
export async function program(name: string): Promise<string> {
  const [pins, installed] = [readFileSync(PINS, 'utf8'), join(ENVIRONMENT, 'pins.yml')];
  if (!existsSync(installed) || readFileSync(installed, 'utf8') !== pins) {
    console.error(`Installing the peers in ${ENVIRONMENT} with micromamba…`);
    await execute('micromamba', ['create', '--yes', '--quiet', '--prefix', ENVIRONMENT, '--file', PINS]);
    writeFileSync(installed, pins);
  }
  return join(ENVIRONMENT, 'bin', name);
}

export interface Reply<Result> {
  result: Result;
  seconds: number;
}

/** Calls a method of the peer, with its arguments by name. */
export type Ask = <Result = null>(method: string, named?: object) => Promise<Reply<Result>>;

/** Starts the class `Peer` of a module in `python/`, for as long as `work` takes. */
export async function withPeer<Result>(
  { device, clock }: Setting,
  module: string,
  work: (ask: Ask) => Promise<Result>,
): Promise<Result> {
  const child = spawn(
    await program('python'),
    [join(import.meta.dirname, 'python', 'serve.py'), module, clock],
    {
      env: {
        ...process.env,
        OMP_NUM_THREADS: String(device.threads),
        PYTHONPYCACHEPREFIX: join(PEERS_FOLDER, 'bytecode'),
      },
      stdio: ['pipe', 'pipe', 'inherit'],
    },
  );
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  try {
    return await work(async <Answer>(method: string, named = {}) => {
      child.stdin.write(`${JSON.stringify({ method, named })}\n`);
      const line = await replies.next();
      if (line.done) throw new Error(`The peer "${module}" stopped in "${method}".`);
      return JSON.parse(line.value) as Reply<Answer>;
    });
  } finally {
    child.kill();
  }
}

/** A folder that transformers can load: the release's settings, and a link to the very weights that we read. */
export async function peerFolderOf(setting: Setting, { weights }: Release): Promise<string> {
  const folder = join(PEERS_FOLDER, 'models', weights.repo, weights.revision);
  const ours = dirname(await downloadModelFile(weights, defaultModelsFolder()));
  if (!existsSync(join(folder, weights.path))) {
    const { repo, revision, path } = weights;
    await withPeer(setting, 'releases', (ask) =>
      ask('gather', { repo, revision, folder, weights: join(ours, path) }),
    );
  }
  return folder;
}
