import { readFile } from 'node:fs/promises';
import type { Tokenizer } from '@huggingface/tokenizers';
import { importOnnx, type ImportedModel } from '../tensor';
import { downloadModelFile, type DownloadOptions, type ModelFile } from './download';
import { loadTokenizer } from './tokenizer';
import { wordPieces, type Span } from './wordpieces';

export const MINILM_WIDTH = 384;

const RELEASE = { repo: 'Xenova/all-MiniLM-L6-v2', revision: '751bff37182d3f1213fa05d7196b954e230abad9' };
const NETWORK: ModelFile = {
  ...RELEASE,
  path: 'onnx/model_quantized.onnx',
  size: 22_972_370,
  sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
};
const VOCABULARY: ModelFile = {
  ...RELEASE,
  path: 'tokenizer.json',
  size: 711_661,
  sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
};

export const MINILM_FILES = [NETWORK, VOCABULARY];

const IDS = { unknown: 100, start: 101, end: 102 };
/** The model was trained on 128 tokens, with the two that mark the start and the end. */
const WINDOW = 126;
/** One sentence is too little work to share between threads. */
const THREADS = 1;

export interface EncodedSentence {
  /** [tokens, 384], without the start and end marks. */
  states: Float32Array;
  /** Each token's range in the sentence. */
  spans: Span[];
}

/**
 * The frozen text encoder. Each sentence runs alone: the quantised model takes one scale for a whole
 * batch, so in a batch a sentence's states would depend on its neighbours.
 */
export class MiniLm {
  private constructor(
    private readonly tokenizer: Tokenizer,
    private readonly model: ImportedModel,
  ) {}

  static async load(modelsFolder: string, options: DownloadOptions = {}): Promise<MiniLm> {
    const network = await downloadModelFile(NETWORK, modelsFolder, options);
    const tokenizer = await loadTokenizer(VOCABULARY, modelsFolder, options);
    return new MiniLm(tokenizer, await importOnnx(await readFile(network), THREADS));
  }

  /** A sentence that is longer than the model's window is encoded a window at a time. */
  async encode(sentence: string): Promise<EncodedSentence> {
    const pieces = wordPieces(sentence, this.tokenizer);
    const ids = pieces.map(({ token }) => this.tokenizer.token_to_id(token) ?? IDS.unknown);
    const states = new Float32Array(ids.length * MINILM_WIDTH);
    for (let start = 0; start < ids.length; start += WINDOW) {
      const marked = await this.run(ids.slice(start, start + WINDOW));
      states.set(marked.subarray(MINILM_WIDTH, -MINILM_WIDTH), start * MINILM_WIDTH);
    }
    return { states, spans: pieces.map(({ span }) => span) };
  }

  /** The mean of the phrase's token states, at unit length. A phrase with no tokens gives zeros. */
  async embed(phrase: string): Promise<Float32Array> {
    const { states } = await this.encode(phrase);
    const total = new Float32Array(MINILM_WIDTH);
    states.forEach((state, index) => {
      const feature = index % MINILM_WIDTH;
      total[feature] = (total[feature] ?? 0) + state;
    });
    const length = Math.hypot(...total) || 1;
    return total.map((feature) => feature / length);
  }

  dispose(): Promise<void> {
    return this.model.dispose();
  }

  private run(words: number[]): Promise<Float32Array> {
    const ids = [IDS.start, ...words, IDS.end];
    const shape = [1, ids.length];
    const feeds = {
      input_ids: { ids, shape },
      attention_mask: { ids: ids.map(() => 1), shape },
      token_type_ids: { ids: ids.map(() => 0), shape },
    };
    return this.model.run(feeds, 'last_hidden_state');
  }
}
