/** The Llama decoder of 135M weights that both SmolLM2 and SmolVLM are built on. */
import { concat, linear, type Graph, type Value } from '../tensor';
import { HEAD_WIDTH, joinHeads, splitHeads, type CausalModel } from './causal';

const SIZE = { layers: 30, width: 576, hidden: 1536, heads: 9, keyHeads: 3 };
const ROTARY_BASE = 100_000;

export interface LlamaConfig {
  /** Starts the names of the decoder's weights. */
  prefix: string;
  vocabulary: number;
  /** The output matrix; without it, the embeddings are used again. */
  head?: string;
  lora?: Lora;
}

/** Low-rank adaptation: each frozen matrix W of the upper layers acts as W + up · down. */
export interface Lora {
  rank: number;
  firstLayer: number;
}

export const LORA_PREFIX = 'lora.';

export function llama({ prefix, vocabulary, head, lora }: LlamaConfig): CausalModel {
  const { layers, width, hidden, heads, keyHeads } = SIZE;
  const embeddings = `${prefix}embed_tokens.weight`;
  return {
    layers,
    width,
    keyHeads,
    vocabulary,
    embeddings,
    logits(g, input, positions, attend) {
      const rotate = rotary(g, positions);
      const norm = (name: string, rows: Value): Value =>
        rows.rmsNorm(g.frozen(`${prefix}${name}.weight`, [width]));

      let state = input; // [T, width]
      for (let layer = 0; layer < layers; layer++) {
        const project = (part: string, rows: Value, outputs: number): Value => {
          const name = `layers.${layer}.${part}_proj`;
          const inputs = rows.shape[1] ?? width;
          const frozen = linear(rows, g.frozen(`${prefix}${name}.weight`, [outputs, inputs]));
          if (!lora || layer < lora.firstLayer) return frozen;
          const down = g.weight(`${LORA_PREFIX}${name}.down`, [inputs, lora.rank], { std: inputs ** -0.5 });
          const up = g.weight(`${LORA_PREFIX}${name}.up`, [lora.rank, outputs], { fill: 0 });
          return frozen.add(rows.matmul(down).matmul(up));
        };

        const seen = norm(`layers.${layer}.input_layernorm`, state);
        const headsOf = (part: string, count: number): Value =>
          splitHeads(project(`self_attn.${part}`, seen, count * HEAD_WIDTH));
        const mixed = attend(
          layer,
          rotate(headsOf('q', heads)),
          rotate(headsOf('k', keyHeads)),
          headsOf('v', keyHeads),
        );
        state = state.add(project('self_attn.o', joinHeads(mixed), width));

        const rows = norm(`layers.${layer}.post_attention_layernorm`, state);
        const gate = project('mlp.gate', rows, hidden);
        state = state.add(
          project('mlp.down', gate.mul(gate.sigmoid()).mul(project('mlp.up', rows, hidden)), width),
        );
      }
      return linear(norm('norm', state), g.frozen(head ?? embeddings, [vocabulary, width]));
    },
  };
}

/** Turns each pair (i, i + 32) of a head's numbers by an angle that grows with the position. */
function rotary(g: Graph, positions: Value): (heads: Value) => Value {
  const half = HEAD_WIDTH / 2;
  const rates = Array.from({ length: half }, (_, pair) => ROTARY_BASE ** (-pair / half));
  // The first half's angles are negative, which gives its sine the sign that a rotation needs.
  const signed = g.constant([...rates.map((rate) => -rate), ...rates], [HEAD_WIDTH]);
  const angles = positions.toFloat().reshape([-1, 1]).mul(signed); // [T, 64]
  const [cos, sin] = [angles.cos(), angles.sin()];
  return (heads) =>
    heads.mul(cos).add(concat([heads.slice(-1, half, HEAD_WIDTH), heads.slice(-1, 0, half)], -1).mul(sin));
}
