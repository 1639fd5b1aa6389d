/** The writers behind one face: each makes the relational corpus, and then a story with it. */
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { WriterName } from '../../../shared/document/photo';
import type { Watcher } from '../../../shared/ipc/jobs';
import type { Corpus, WriteRequest, WriteResult } from '../../../shared/photos/telling';
import { hashSeed, Random } from '../../../shared/random';
import { openRelease, type Release } from '../pretrained/causal';
import { Decoder } from '../pretrained/decoder';
import { preparedAs, type DownloadOptions } from '../pretrained/download';
import { GPT2, gpt2 } from '../pretrained/gpt2';
import { SMOLLM } from '../pretrained/smollm';
import { Weights, type Device } from '../tensor';
import { continuer } from './continuing';
import { teachCorpus, TEACHING_K_FACTOR } from './corpus-course';
import { headOf } from './kinds';
import { SHIPPED_LORA, withLora, writerModel } from './lora';
import { RECIPE_CAPACITY, writeByRecipe } from './recipe';
import { listOf, relate, textOfCorpus } from './relational';
import type { LanguageModel } from './search';
import { isTraveller } from './voice';
import { WRITER_CAPACITY, writeTaught, type Commission, type Written } from './writer';

export const RELEASE_OF: Record<WriterName, Release> = {
  taught: SMOLLM,
  corpus: SMOLLM,
  recipe: GPT2,
};

export interface Surroundings {
  modelsFolder: string;
  resourcesFolder: string;
  device: Device;
}

export class Storyteller {
  private constructor(
    private readonly model: LanguageModel,
    private readonly weights: Weights,
    private readonly device: Device,
  ) {}

  static async load(
    writer: WriterName,
    { modelsFolder, resourcesFolder, device }: Surroundings,
    options?: DownloadOptions,
  ): Promise<Storyteller> {
    const { weights, vocabulary } = await openRelease(RELEASE_OF[writer], modelsFolder, options);
    if (writer === 'recipe') {
      // A few of GPT-2's activations dwarf the rest, and in int8 it writes gibberish.
      const decoder = await Decoder.load(gpt2, weights, device, { capacity: RECIPE_CAPACITY, int8: false });
      return new Storyteller({ decoder, vocabulary }, weights, device);
    }
    const lora = await readFile(join(resourcesFolder, SHIPPED_LORA));
    const taught = withLora(weights, Weights.fromSafetensors(lora));
    const prepared = preparedAs(
      'writer',
      SMOLLM.weights.sha256 + createHash('sha256').update(lora).digest('hex'),
    );
    const decoder = await Decoder.load(writerModel, taught, device, { capacity: WRITER_CAPACITY, prepared });
    return new Storyteller({ decoder, vocabulary }, taught, device);
  }

  async tell(asked: WriteRequest, watcher: Watcher): Promise<WriteResult> {
    const request = withoutTravellers(asked);
    const { photos, telling } = request;
    const { signal, progress } = watcher;
    const corpus = await this.relate(request, watcher);
    const wanted = photos.filter(({ kept }) => kept === null).map(({ id }) => id);
    const writing = { label: 'Writing', total: wanted.length };
    progress({ ...writing, done: 0, story: { corpus } });
    const commission: Commission = {
      request,
      corpus,
      notes: textOfCorpus(corpus),
      signal,
      onPart: (part) => progress({ ...writing, done: wanted.indexOf(part.id), story: { part } }),
    };
    const writers: Record<WriterName, () => Promise<Written>> = {
      taught: () => writeTaught(this.model, commission),
      recipe: () => writeByRecipe(this.model, commission),
      corpus: () => this.teachAndWrite(commission, watcher),
    };
    return { ...(await writers[telling.writer]()), corpus };
  }

  dispose(): Promise<void> {
    return this.model.decoder.dispose();
  }

  private relate({ photos, telling, seed }: WriteRequest, { signal, progress }: Watcher): Promise<Corpus> {
    const random = new Random(hashSeed(seed, 'corpus'));
    const list = listOf(photos.flatMap(({ features }) => features.filter(({ struck }) => !struck)));
    const k = telling.k * (telling.writer === 'corpus' ? TEACHING_K_FACTOR : 1);
    const continueFrom = continuer(this.model, random, signal);
    let done = 0;
    const counted = (sentence: string): Promise<string> => {
      progress({ label: 'Relating the photos', done: done++, total: k });
      return continueFrom(sentence);
    };
    return relate(list, { alpha: telling.alpha, k }, counted, random);
  }

  private async teachAndWrite(commission: Commission, watcher: Watcher): Promise<Written> {
    const { vocabulary } = this.model;
    const lora = await teachCorpus(this.weights, vocabulary, this.device, commission.corpus, watcher);
    const decoder = await Decoder.load(writerModel, withLora(this.weights, lora), this.device, {
      capacity: WRITER_CAPACITY,
    });
    try {
      return await writeTaught({ decoder, vocabulary }, { ...commission, notes: '' });
    } finally {
      await decoder.dispose();
    }
  }
}

/** "The girl" who is Ana tells the story, so she is not also someone to be met in it. */
function withoutTravellers(request: WriteRequest): WriteRequest {
  const nouns = new Set(request.telling.who.filter(isTraveller).map(({ seenAs }) => headOf(seenAs)));
  const photos = request.photos.map((photo) => ({
    ...photo,
    features: photo.features.map((feature) =>
      nouns.has(headOf(feature.noun)) ? { ...feature, struck: true } : feature,
    ),
  }));
  return { ...request, photos };
}
