/** What left-to-right language models have in common, whatever their layers. */
import type { Tokenizer } from '@huggingface/tokenizers';
import { Weights, type Graph, type Value } from '../tensor';
import { downloadModelFile, type DownloadOptions, type ModelFile } from './download';
import { loadTokenizer } from './tokenizer';

export const HEAD_WIDTH = 64;

/** Mixes a layer's values [T, keyHeads × 64] for its queries [T, heads × 64], and gives [T, heads × 64]. */
export type Attend = (layer: number, queries: Value, keys: Value, values: Value) => Value;

export interface LogitsOptions {
  /** The positions [R] whose logits are wanted, if not all: the vocabulary's product is a fifth of the work. */
  wanted?: Value;
  /** No weight will be trained, so adapters may be added into the matrices that they adapt. */
  merged?: boolean;
}

/** A network from token embeddings [T, width] and positions [T] to logits [T, vocabulary]. T may be free. */
export interface CausalModel {
  layers: number;
  width: number;
  keyHeads: number;
  vocabulary: number;
  /** The name of the weight that holds each token's embedding. */
  embeddings: string;
  logits(graph: Graph, embeddings: Value, positions: Value, attend: Attend, options?: LogitsOptions): Value;
}

/** A model as it is published. */
export interface Release {
  name: string;
  weights: ModelFile;
  tokenizer: ModelFile;
}

export class Vocabulary {
  constructor(private readonly tokenizer: Tokenizer) {}

  encode(text: string): number[] {
    return this.tokenizer.encode(text, { add_special_tokens: false }).ids;
  }

  decode(ids: readonly number[]): string {
    if (ids.length === 0) return '';
    return this.tokenizer.decode([...ids], { clean_up_tokenization_spaces: false });
  }
}

export async function openRelease(
  release: Release,
  modelsFolder: string,
  options: DownloadOptions = {},
): Promise<{ weights: Weights; vocabulary: Vocabulary }> {
  const weights = await downloadModelFile(release.weights, modelsFolder, options);
  const tokenizer = await loadTokenizer(release.tokenizer, modelsFolder, options);
  return { weights: Weights.open(weights), vocabulary: new Vocabulary(tokenizer) };
}

/** [T, heads × 64] to [heads, T, 64]. */
export function splitHeads(rows: Value): Value {
  return rows.reshape([-1, (rows.shape[1] ?? HEAD_WIDTH) / HEAD_WIDTH, HEAD_WIDTH]).transpose([1, 0, 2]);
}

/** [heads, T, 64] to [T, heads × 64]. */
export function joinHeads(heads: Value): Value {
  return heads.transpose([1, 0, 2]).reshape([-1, (heads.shape[0] ?? 1) * HEAD_WIDTH]);
}
