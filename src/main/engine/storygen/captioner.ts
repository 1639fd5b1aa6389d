/** Captions a photo by beam search, and tells where each word looked. */
import type { Caption } from '../../../shared/photos/telling';
import { openImage, toRgb } from '../../images';
import { openRelease } from '../pretrained/causal';
import { Decoder } from '../pretrained/decoder';
import { preparedAs, type DownloadOptions } from '../pretrained/download';
import { PHOTO_SIDE, promptAround, SMOLVLM, smolVlmDecoder, smolVlmEncoder } from '../pretrained/smolvlm';
import { compile, type Device, type Program } from '../tensor';
import { featuresOf } from './features';
import { CELLS, glancesOf, lookOf, WATCHED_LAYERS } from './glances';
import { isFitForChildren } from './guard';
import { beamSearch, type LanguageModel } from './search';
import { capitalised, withArticle, wordsOf } from './sentences';

const QUESTION = 'Write a short caption for this photo.';
/** Left to start by itself, the model says "In this image we can see", and gives a list. */
const LEAD = ' A photo of';
const SEARCH = { beams: 4, mostTokens: 22 };
const CAPACITY = 192;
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
    }).catch(async (error: unknown) => {
      await encoder.dispose();
      throw error;
    });
    return new Captioner(encoder, { decoder, vocabulary });
  }

  async caption(picture: Uint8Array, signal?: AbortSignal): Promise<Caption> {
    const { decoder, vocabulary } = this.model;
    const { data } = await toRgb(openImage(picture), { width: PHOTO_SIDE, height: PHOTO_SIDE }, 'fill');
    const { embeddings = new Float32Array() } = await this.encoder.run({ pixels: new Float32Array(data) });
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
    const features = featuresOf(caption);
    const { tokens = [], attention = [] } = best ?? {};
    const wordCounts = tokens.map((_, at) => wordsOf(vocabulary.decode(tokens.slice(0, at + 1))).length);
    const looks = wordsOf(caption).map((word, index) => {
      // The model reads a word's first token as it chooses the next.
      const heads = attention[wordCounts.findIndex((count) => count > index) + 1] ?? [];
      return { word, look: lookOf(heads, opening.length) };
    });
    return { caption, features, glances: glancesOf(looks, features) };
  }

  async dispose(): Promise<void> {
    await this.encoder.dispose();
    await this.model.decoder.dispose();
  }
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
