/** The Llama decoder of 135M weights that both SmolLM2 and SmolVLM are built on. */
import { concat, linear, rotation, type Graph, type Value } from '../tensor';
import { HEAD_WIDTH, type CausalModel } from './causal';

const SIZE = { layers: 30, width: 576, hidden: 1536, keyHeads: 3 };
const ROTARY_BASE = 100_000;

export interface LlamaConfig {
  /** Starts the names of the decoder's weights. */
  prefix: string;
  vocabulary: number;
  /** The output matrix; without it, the embeddings are used again. */
  head?: string;
  lora?: Lora;
  /** It reads only text, whose rows are about as loud as each other except inside the MLP. A picture's are not. */
  isTextOnly?: boolean;
  size?: typeof SIZE;
}

/** Low-rank adaptation: each frozen matrix W of the upper layers acts as W + up · down. */
export interface Lora {
  rank: number;
  firstLayer: number;
}

export const LORA_PREFIX = 'lora.';

export function llama({ prefix, vocabulary, head, lora, isTextOnly, size = SIZE }: LlamaConfig): CausalModel {
  const { layers, width, hidden, keyHeads } = size;
  const embeddings = `${prefix}embed_tokens.weight`;
  return {
    layers,
    width,
    keyHeads,
    vocabulary,
    embeddings,
    logits(g, input, positions, attend, { wanted, merged } = {}) {
      const rotate = rotation(anglesOf(g, positions));
      const norm = (name: string, rows: Value): Value =>
        rows.rmsNorm(g.frozen(`${prefix}${name}.weight`, [width]));

      const areEven = Boolean(merged && isTextOnly);
      let state = input; // [T, width]
      for (let layer = 0; layer < layers; layer++) {
        /** One product for all the parts that read the same rows, given with their widths. */
        const project = (rows: Value, parts: Record<string, number>, evenness = { areEven }): Value => {
          const inputs = rows.shape[1] ?? width;
          const named = Object.entries(parts).map(
            ([part, outputs]) => [`layers.${layer}.${part}_proj`, outputs] as const,
          );
          const matrix = concat(
            named.map(([name, outputs]) => g.frozen(`${prefix}${name}.weight`, [outputs, inputs])),
            0,
          );
          if (!lora || layer < lora.firstLayer) return linear(rows, matrix, evenness);
          const adapters = named.map(([name, outputs]) => ({
            down: g.weight(`${LORA_PREFIX}${name}.down`, [inputs, lora.rank], { std: inputs ** -0.5 }),
            up: g.weight(`${LORA_PREFIX}${name}.up`, [lora.rank, outputs], { fill: 0 }),
          }));
          if (merged)
            return linear(
              rows,
              matrix.add(
                concat(
                  adapters.map(({ down, up }) => down.matmul(up)),
                  1,
                ).transpose([1, 0]),
              ),
              evenness,
            );
          return linear(rows, matrix).add(
            concat(
              adapters.map(({ down, up }) => rows.matmul(down).matmul(up)),
              1,
            ),
          );
        };

        const seen = norm(`layers.${layer}.input_layernorm`, state);
        const keyWidth = keyHeads * HEAD_WIDTH;
        const all = project(seen, { 'self_attn.q': width, 'self_attn.k': keyWidth, 'self_attn.v': keyWidth });
        const mixed = attend(
          layer,
          rotate(all.slice(1, 0, width)),
          rotate(all.slice(1, width, -keyWidth)),
          all.slice(1, -keyWidth, width + 2 * keyWidth),
        );
        state = state.add(project(mixed, { 'self_attn.o': width }));

        const rows = norm(`layers.${layer}.post_attention_layernorm`, state);
        const gate = project(rows, { 'mlp.gate': hidden });
        const gated = gate.mul(gate.sigmoid()).mul(project(rows, { 'mlp.up': hidden }));
        state = state.add(project(gated, { 'mlp.down': width }, { areEven: false }));
      }
      return linear(
        norm('norm', wanted ? state.gather(wanted) : state),
        g.frozen(head ?? embeddings, [vocabulary, width]),
        { areEven },
      );
    },
  };
}

/** Each pair of a head's numbers is turned by an angle that grows with the position. */
function anglesOf(g: Graph, positions: Value): Value {
  const pairs = HEAD_WIDTH / 2;
  const rates = Array.from({ length: pairs }, (_, pair) => ROTARY_BASE ** (-pair / pairs));
  return positions
    .toFloat()
    .reshape([-1, 1])
    .mul(g.constant(rates, [pairs]));
}
