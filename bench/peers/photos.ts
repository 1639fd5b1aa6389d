/** Captions and whole stories. The peer is given our prompts, and writes as many tokens for each as we did. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Decoder } from '../../src/main/engine/pretrained/decoder';
import { defaultModelsFolder } from '../../src/main/engine/pretrained/download';
import { SMOLLM } from '../../src/main/engine/pretrained/smollm';
import { SMOLVLM } from '../../src/main/engine/pretrained/smolvlm';
import { Captioner } from '../../src/main/engine/storygen/captioner';
import { SHIPPED_LORA } from '../../src/main/engine/storygen/lora';
import { Storyteller } from '../../src/main/engine/storygen/storytellers';
import { tellingSchema } from '../../src/shared/document/photo';
import { outputOfCli } from '../../tests/e2e/support/cli';
import { inTurns, printRow, report, timed, type Setting } from './compare';
import { DTYPES, peerFolderOf, withPeer } from './peer';

const FOLDER = '../shared/data/photos/walk';
const SEED = 1;
/** A whole story takes the peer a long time. */
const MOST_STORIES = 2;

/** One prompt, with null for each of a photo's embeddings, and what was written after it. */
interface Generation {
  prompt: (number | null)[];
  streams: number;
  tokens: number;
  /** Tokens that were only scored after the prompt, which takes one pass. */
  scored?: readonly number[];
}

function fivePhotos(work: string): string[] {
  if (existsSync(FOLDER))
    return readdirSync(FOLDER)
      .sort()
      .slice(0, 5)
      .map((name) => resolve(FOLDER, name));
  printRow(work, `not measured, as ${FOLDER} is absent`, '', '', '');
  return [];
}

/** Runs the work, and tells what it asked of any decoder. */
async function generationsOf(work: () => Promise<unknown>): Promise<Generation[]> {
  const generations: Generation[] = [];
  const plain = Object.getOwnPropertyDescriptors(Decoder.prototype);
  Decoder.prototype.read = function (tokens, signal) {
    generations.push({
      prompt: tokens.map((token) => (typeof token === 'number' ? token : null)),
      streams: 1,
      tokens: 1,
    });
    return plain.read.value?.call(this, tokens, signal) as ReturnType<Decoder['read']>;
  };
  Decoder.prototype.extend = function (steps) {
    const last = generations.at(-1) as Generation;
    Object.assign(last, { streams: Math.max(last.streams, steps.length), tokens: last.tokens + 1 });
    return plain.extend.value?.call(this, steps) as ReturnType<Decoder['extend']>;
  };
  Decoder.prototype.follow = function (branch, tokens) {
    Object.assign(generations.at(-1) as Generation, { scored: tokens });
    return plain.follow.value?.call(this, branch, tokens) as ReturnType<Decoder['follow']>;
  };
  await work().finally(() => Object.defineProperties(Decoder.prototype, plain));
  return generations;
}

export async function caption(setting: Setting): Promise<void> {
  const work = 'a caption';
  const photos = fivePhotos(work);
  if (photos.length === 0) return;
  const folder = await peerFolderOf(setting, SMOLVLM);
  const captioner = await Captioner.load(defaultModelsFolder(), setting.device);
  await withPeer(setting, 'language', async (ask) => {
    for (const dtype of DTYPES) {
      await ask('load_captioner', { folder, dtype });
      let asked = {};
      const rounds = await inTurns(setting.rounds, {
        ours: (round) =>
          timed(setting, async () => {
            const photo = photos[round % photos.length] ?? '';
            asked = { photo, generations: await generationsOf(() => captioner.caption(readFileSync(photo))) };
          }),
        peer: async () => (await ask('caption', asked)).seconds,
      });
      report({ work: `${work}, beside PyTorch ${dtype}`, target: 5 }, rounds);
    }
  });
  await captioner.dispose();
}

/** Tells the story once in this process, to learn the steps. */
async function stepsOf(
  { device }: Setting,
  photos: string[],
): Promise<{ captions: object[]; story: Generation[] }> {
  const modelsFolder = defaultModelsFolder();
  const captioner = await Captioner.load(modelsFolder, device);
  const [captions, seen]: [object[], Parameters<Storyteller['tell']>[0]['photos']] = [[], []];
  for (const photo of photos) {
    const generations = await generationsOf(async () => {
      const { features } = await captioner.caption(readFileSync(photo));
      seen.push({ id: photo, features, kept: null, told: null });
    });
    captions.push({ photo, generations });
  }
  await captioner.dispose();

  const telling = tellingSchema.parse({});
  const teller = await Storyteller.load(telling.writer, {
    modelsFolder,
    resourcesFolder: 'resources',
    device,
  });
  const watcher = { signal: new AbortController().signal, progress: () => undefined };
  const story = await generationsOf(() => teller.tell({ photos: seen, seed: SEED, telling }, watcher));
  await teller.dispose();
  return { captions, story };
}

/** Both sides are new processes, timed by the wall clock. The command line takes every core, whatever `--threads` says. */
export async function story(setting: Setting): Promise<void> {
  const work = 'five photos to a story, from a cold start';
  const photos = fivePhotos(work);
  if (photos.length === 0) return;
  const steps = {
    ...(await stepsOf(setting, photos)),
    captioner: await peerFolderOf(setting, SMOLVLM),
    writer: await peerFolderOf(setting, SMOLLM),
    adapter: resolve('resources', SHIPPED_LORA),
    file: join(setting.folder, 'story.txt'),
  };
  const wall: Setting = { ...setting, clock: 'wall' };
  const tell = async (): Promise<void> => {
    await outputOfCli(setting.folder, [
      'tell',
      ...photos,
      '--seed',
      String(SEED),
      '-o',
      'story.panels',
      '--force',
    ]);
  };
  for (const dtype of DTYPES) {
    // A new process has nothing to warm but the disk's cache, and loading the models does that.
    const askedIn = (round: number): object => ({
      ...steps,
      dtype,
      ...(round === 0 && { captions: [], story: [] }),
    });
    const rounds = await inTurns(Math.min(setting.rounds, MOST_STORIES), {
      ours: () => timed(wall, tell),
      peer: (round) => timed(wall, () => withPeer(wall, 'language', (ask) => ask('tell', askedIn(round)))),
    });
    report({ work: `${work}, beside PyTorch ${dtype}`, target: 5 }, rounds);
  }
}
