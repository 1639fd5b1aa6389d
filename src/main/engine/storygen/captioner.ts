/** Captions a photo by beam search, and tells where each word looked. */
import { ATTENTION_GRID, type Glance } from '../../../shared/document/photo';
import type { Caption } from '../../../shared/photos/telling';
import { openImage, toRgb } from '../../images';
import { openRelease } from '../pretrained/causal';
import { Decoder } from '../pretrained/decoder';
import { preparedAs, type DownloadOptions } from '../pretrained/download';
import { PHOTO_SIDE, promptAround, SMOLVLM, smolVlmDecoder, smolVlmEncoder } from '../pretrained/smolvlm';
import { compile, type Device, type Program } from '../tensor';
import { featuresOf } from './features';
import { isFitForChildren } from './guard';
import { beamSearch, type Continuation, type LanguageModel } from './search';
import { capitalised, withArticle, wordsOf } from './sentences';

const QUESTION = 'Write a short caption for this photo.';
/** Left to start by itself, the model says "In this image we can see", and gives a list. */
const LEAD = ' A photo of';
const SEARCH = { beams: 4, mostTokens: 22 };
const CAPACITY = 192;
/** The first layers attend by position and the last by wording; those between look at what the word names. */
const WATCHED_LAYERS = Array.from({ length: 14 }, (_, index) => 12 + index);
const CELLS = ATTENTION_GRID ** 2;
const ABOUT_THE_PICTURE = /\b(?:image|photo|picture|caption|shows\b)/i;

export class Captioner {
  private constructor(
    private readonly encoder: Program,
    private readonly model: LanguageModel,
  ) {}

  static async load(modelsFolder: string, device: Device, options?: DownloadOptions): Promise<Captioner> {
    const { weights, vocabulary } = await openRelease(SMOLVLM, modelsFolder, options);
    const { sha256 } = SMOLVLM.weights;
    const encoder = await compile(smolVlmEncoder, weights, device, {
      int8: true,
      prepared: preparedAs('smolvlm-encoder', sha256),
    });
    const decoder = await Decoder.load(smolVlmDecoder, weights, device, {
      capacity: CAPACITY,
      watchedLayers: WATCHED_LAYERS,
      prepared: preparedAs('smolvlm-decoder', sha256),
    });
    return new Captioner(encoder, { decoder, vocabulary });
  }

  async caption(picture: Uint8Array, signal?: AbortSignal): Promise<Caption> {
    const { decoder, vocabulary } = this.model;
    const { data } = await toRgb(openImage(picture), { width: PHOTO_SIDE, height: PHOTO_SIDE }, 'fill');
    const { embeddings = new Float32Array() } = await this.encoder.run({ pixels: Float32Array.from(data) });
    const { width } = smolVlmDecoder;
    const cells = Array.from({ length: CELLS }, (_, cell) =>
      embeddings.subarray(cell * width, (cell + 1) * width),
    );
    const [before, after] = promptAround(QUESTION);
    const opening = vocabulary.encode(before);
    const prompt = await decoder.read([...opening, ...cells, ...vocabulary.encode(after + LEAD)], signal);

    const [best] = await beamSearch(this.model, prompt, {
      ...SEARCH,
      signal,
      isComplete: (text) => /[.\n<]/.test(text),
      isAllowed: (text) => !ABOUT_THE_PICTURE.test(text) && !isLooping(text) && isFitForChildren(text),
    });
    const caption = asSentence(best?.text ?? '');
    const glances = best ? this.glancesOf(best, opening.length).slice(0, wordsOf(caption).length) : [];
    return { caption, features: featuresOf(caption), glances };
  }

  async dispose(): Promise<void> {
    await this.encoder.dispose();
    await this.model.decoder.dispose();
  }

  /** A few cells draw attention whatever the word, so each word's map is what it has above the caption's mean. */
  private glancesOf({ tokens, attention }: Continuation, firstSlot: number): Glance[] {
    const maps = attention.map((slots) => blurred(slots.subarray(firstSlot, firstSlot + CELLS)));
    const meanOf = (some: number[][]): number[] =>
      Array.from(
        { length: CELLS },
        (_, cell) => some.reduce((sum, map) => sum + (map[cell] ?? 0), 0) / some.length,
      );
    const usual = meanOf(maps);
    const wordCounts = tokens.map(
      (_, at) => wordsOf(this.model.vocabulary.decode(tokens.slice(0, at + 1))).length,
    );
    return wordsOf(this.model.vocabulary.decode(tokens)).map((word, index) => {
      const first = wordCounts.findIndex((count) => count > index);
      // The attention that chose the word, and that of its first token.
      const above = meanOf(maps.slice(first, first + 2)).map((share, cell) =>
        Math.max(share - (usual[cell] ?? 0), 0),
      );
      const most = Math.max(...above, Number.EPSILON);
      return { word, cells: above.map((share) => Math.round((9 * share) / most)).join('') };
    });
  }
}

/** Lone cells at the border draw attention that has nothing to do with the photo, and a blur lets patches outweigh them. */
function blurred(map: Float32Array): number[] {
  const distance = (a: number, b: number): number =>
    Math.hypot(
      (a % ATTENTION_GRID) - (b % ATTENTION_GRID),
      Math.floor(a / ATTENTION_GRID) - Math.floor(b / ATTENTION_GRID),
    );
  return Array.from(map, (_, cell) =>
    map.reduce((sum, share, other) => sum + Math.sqrt(share) * 2 ** -(distance(cell, other) ** 2), 0),
  );
}

function isLooping(text: string): boolean {
  return /\b(\w+ \w{4,})\b.*\b\1\b|\b(\w+) \2 /.test(text);
}

/** A caption that ran out of tokens is cut back to its last whole clause. */
export function asSentence(written: string): string {
  const [, ended] = /^([^.\n<]*)[.\n<]/.exec(written) ?? [];
  const text = (ended ?? written.replace(/^(.*\w)(?:,| and | with | that ).*$/, '$1'))
    .replace(/[,\s]+(?:and)?$/, '')
    .replace(/\ban? (\w+)/g, (_, word: string) => withArticle(word))
    .trim();
  const isQuoteOpen = text.split('"').length % 2 === 0;
  return `${capitalised(text || 'a photo')}${isQuoteOpen ? '"' : ''}.`;
}
