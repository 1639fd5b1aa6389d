/** SmolLM2-135M, the writer. */
import type { CausalModel, Release } from './causal';
import { llama, type Lora } from './llama';

const REVISION = {
  repo: 'HuggingFaceTB/SmolLM2-135M-Instruct',
  revision: '12fd25f77366fa6b3b4b768ec3050bf629380bac',
};

export const SMOLLM: Release = {
  name: 'SmolLM2-135M',
  weights: {
    ...REVISION,
    path: 'model.safetensors',
    size: 269_060_552,
    sha256: '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c',
  },
  tokenizer: {
    ...REVISION,
    path: 'tokenizer.json',
    size: 2_104_556,
    sha256: '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c',
  },
};

export function smolLm(lora?: Lora): CausalModel {
  return llama({ isTextOnly: true, prefix: 'model.', vocabulary: 49_152, lora });
}
