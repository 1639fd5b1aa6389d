import {
  attention,
  crossEntropy,
  type Feeds,
  type Network,
  type Value,
} from '../../../src/main/engine/tensor';
import { Random } from '../../../src/shared/random';

export interface TransformerSize {
  batch: number;
  tokens: number;
  width: number;
  heads: number;
  layers: number;
  vocabulary: number;
}

export const TINY: TransformerSize = { batch: 4, tokens: 6, width: 16, heads: 2, layers: 1, vocabulary: 7 };

/** A plain transformer that gives logits and a loss for each token's target. */
export function transformer({ batch, tokens, width, heads, layers, vocabulary }: TransformerSize): Network {
  return (g) => {
    const linear = (x: Value, name: string, from: number, to: number): Value =>
      x
        .matmul(g.weight(name, [from, to], { std: from ** -0.5 }))
        .add(g.weight(`${name}.bias`, [to], { fill: 0 }));
    const norm = (x: Value, name: string): Value =>
      x.layerNorm(
        g.weight(`${name}.gain`, [width], { fill: 1 }),
        g.weight(`${name}.bias`, [width], { fill: 0 }),
      );
    const bias = g.input('bias', [batch, 1, 1, tokens]);

    let x = g
      .weight('embedding', [vocabulary, width], { std: 1 })
      .gather(g.input('ids', [batch, tokens], 'int32'))
      .add(g.weight('positions', [tokens, width], { std: 1 }));
    for (let layer = 0; layer < layers; layer++) {
      const normal = norm(x, `${layer}.attend`);
      const split = (name: string): Value =>
        linear(normal, `${layer}.${name}`, width, width)
          .reshape([batch, tokens, heads, -1])
          .transpose([0, 2, 1, 3]);
      const mixed = attention(split('query'), split('key'), split('value'), bias).transpose([0, 2, 1, 3]);
      x = x.add(linear(mixed.reshape(x.shape), `${layer}.out`, width, width));
      const hidden = linear(norm(x, `${layer}.feed`), `${layer}.up`, width, 4 * width).gelu();
      x = x.add(linear(hidden, `${layer}.down`, 4 * width, width));
    }
    const logits = linear(norm(x, 'final'), 'head', width, vocabulary);
    return { logits, loss: crossEntropy(logits, g.input('targets', [batch, tokens], 'int32')).mean() };
  };
}

/** Every target is the first token of its row, which takes attention to learn. */
export function copyTask({ batch, tokens, vocabulary }: TransformerSize, seed: number): Feeds {
  const random = new Random(seed);
  const ids = Int32Array.from({ length: batch * tokens }, () => random.int(vocabulary));
  const targets = ids.map((_, index) => ids[index - (index % tokens)] ?? 0);
  return { ids, targets, bias: new Float32Array(batch * tokens) };
}
