/** SmolVLM-256M, the captioner: a SigLIP encoder turns a photo into 8 × 8 embeddings for a Llama decoder. */
import { attention, concat, linear, type Graph, type Value } from '../tensor';
import { HEAD_WIDTH, joinHeads, splitHeads, type Release } from './causal';
import { llama } from './llama';

const REVISION = {
  repo: 'HuggingFaceTB/SmolVLM-256M-Instruct',
  revision: 'd039ab0d4b9311b617e8ffec1d06c8464364aeb3',
};

export const SMOLVLM: Release = {
  name: 'SmolVLM-256M',
  weights: {
    ...REVISION,
    path: 'model.safetensors',
    size: 513_028_808,
    sha256: '74dea5904032e5ae99a2e0eef5179e6ac0f1dedc3ab0c7c2a5d4d387c843203e',
  },
  tokenizer: {
    ...REVISION,
    path: 'tokenizer.json',
    size: 3_548_256,
    sha256: '5ece781dc8d2b2f3e2f289ca0ae50b17cfc27dd27bfe7971bb8241e0b964331a',
  },
};

export const PHOTO_SIDE = 512;
const SIZE = { side: PHOTO_SIDE, layers: 12, width: 768, hiddenWidth: 3072 };
const PATCH = 16;
/** This many patches across and down make one embedding. */
const MERGED = 4;
const NORM_EPSILON = 1e-6;

export const smolVlmDecoder = llama({
  prefix: 'model.text_model.',
  vocabulary: 49_280,
  head: 'lm_head.weight',
});

/** What comes before and after the photo's embeddings, in the model's chat format. */
export function promptAround(question: string): [before: string, after: string] {
  return [
    '<|im_start|>User:<fake_token_around_image><global-img>',
    `<fake_token_around_image>${question}<end_of_utterance>\nAssistant:`,
  ];
}

/** From `pixels` [512, 512, 3], 0 to 255, to `embeddings` [64, 576], row by row. */
export function smolVlmEncoder(g: Graph, { side, layers, width, hiddenWidth } = SIZE): Record<string, Value> {
  const [patchesAcross, cellsAcross] = [side / PATCH, side / PATCH / MERGED];
  const weight = (name: string, shape: number[]): Value => g.frozen(`model.vision_model.${name}`, shape);
  const norm = (name: string, rows: Value): Value =>
    rows.layerNorm(weight(`${name}.weight`, [width]), weight(`${name}.bias`, [width]), NORM_EPSILON);
  const dense = (name: string, rows: Value, outputs = width): Value =>
    linear(rows, weight(`${name}.weight`, [outputs, rows.shape[1] ?? width])).add(
      weight(`${name}.bias`, [outputs]),
    );

  const pixels = g.input('pixels', [patchesAcross, PATCH, patchesAcross, PATCH, 3]).div(127.5).sub(1);
  const patches = pixels.transpose([0, 2, 4, 1, 3]).reshape([patchesAcross ** 2, -1]);
  const filters = weight('embeddings.patch_embedding.weight', [width, 3, PATCH, PATCH]).reshape([width, -1]);
  let state = linear(patches, filters) // [1024, width]
    .add(weight('embeddings.patch_embedding.bias', [width]))
    .add(weight('embeddings.position_embedding.weight', [patchesAcross ** 2, width]));

  for (let layer = 0; layer < layers; layer++) {
    const name = `encoder.layers.${layer}`;
    const seen = norm(`${name}.layer_norm1`, state);
    const heads = (part: string): Value => splitHeads(dense(`${name}.self_attn.${part}_proj`, seen));
    const [queries, keys, values] = [heads('q'), heads('k'), heads('v')];
    // One head's scores stay in the processor's cache, where those of all twelve would not.
    const mixed = Array.from({ length: width / HEAD_WIDTH }, (_, head) => {
      const own = (all: Value): Value => all.slice(0, head, head + 1);
      return attention(own(queries), own(keys), own(values));
    });
    state = state.add(dense(`${name}.self_attn.out_proj`, joinHeads(concat(mixed, 0))));
    const hidden = dense(`${name}.mlp.fc1`, norm(`${name}.layer_norm2`, state), hiddenWidth).gelu();
    state = state.add(dense(`${name}.mlp.fc2`, hidden));
  }

  const cells = norm('post_layernorm', state)
    .reshape([cellsAcross, MERGED, cellsAcross, MERGED * width])
    .transpose([0, 2, 1, 3])
    .reshape([cellsAcross ** 2, -1]);
  const projection = g.frozen('model.connector.modality_projection.proj.weight', [
    smolVlmDecoder.width,
    MERGED ** 2 * width,
  ]);
  return { embeddings: linear(cells, projection) };
}
