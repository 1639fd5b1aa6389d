/** GPT-2 (124M), the writer of StoryGen's published recipe. */
import { linear, type Value } from '../tensor';
import type { CausalModel, Release } from './causal';

const REVISION = { repo: 'openai-community/gpt2', revision: '607a30d783dfa663caf39e06633721c8d4cfcd7e' };

export const GPT2: Release = {
  name: 'GPT-2',
  weights: {
    ...REVISION,
    path: 'model.safetensors',
    size: 548_105_171,
    sha256: '248dfc3911869ec493c76e65bf2fcf7f615828b0254c12b473182f0f81d3a707',
  },
  tokenizer: {
    ...REVISION,
    path: 'tokenizer.json',
    size: 1_355_256,
    sha256: '8414cab924d8b9b33013f0d221c5862f365ee9be39c5c2bfae8a5a9e970478a6',
  },
};

const SIZE = { layers: 12, width: 768, heads: 12, vocabulary: 50_257 };
const POSITIONS = 1024;

export const gpt2Of = ({ layers, width, heads: keyHeads, vocabulary }: typeof SIZE): CausalModel => ({
  layers,
  width,
  keyHeads,
  vocabulary,
  embeddings: 'wte.weight',
  logits(g, input, positions, attend, { wanted } = {}) {
    const norm = (name: string, rows: Value): Value =>
      rows.layerNorm(g.frozen(`${name}.weight`, [width]), g.frozen(`${name}.bias`, [width]));
    const dense = (name: string, rows: Value, outputs: number): Value =>
      rows
        .matmul(g.frozen(`${name}.weight`, [rows.shape[1] ?? width, outputs]))
        .add(g.frozen(`${name}.bias`, [outputs]));

    let state = input.add(g.frozen('wpe.weight', [POSITIONS, width]).gather(positions)); // [T, width]
    for (let layer = 0; layer < layers; layer++) {
      const all = dense(`h.${layer}.attn.c_attn`, norm(`h.${layer}.ln_1`, state), 3 * width);
      const third = (index: number): Value => all.slice(1, index * width, (index + 1) * width);
      state = state.add(dense(`h.${layer}.attn.c_proj`, attend(layer, third(0), third(1), third(2)), width));
      const hidden = dense(`h.${layer}.mlp.c_fc`, norm(`h.${layer}.ln_2`, state), 4 * width).gelu();
      state = state.add(dense(`h.${layer}.mlp.c_proj`, hidden, width));
    }
    return linear(
      norm('ln_f', wanted ? state.gather(wanted) : state),
      g.frozen('wte.weight', [vocabulary, width]),
    );
  },
});

export const gpt2 = gpt2Of(SIZE);
