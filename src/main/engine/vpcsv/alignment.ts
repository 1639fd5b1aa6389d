/** Token alignment: completion should put the story's characters' tokens T where the truth has them, and nowhere else. */
import { mixture, where, type Feeds, type Graph, type Value } from '../tensor';
import type { Codebook, Window } from './codebook';
import type { Sizes } from './inputs';

const LEAST_PROBABILITY = 1e-6;

/** −log [ Π p_j where the true token is in T × Π (1 − p_j) elsewhere ], with p_j the probability that j gives to T. */
export function alignmentLoss(g: Graph, logits: Value): Value {
  const [windows = 0, positions = 0, size = 0] = logits.shape;
  const expected = g.input('alignment.expected', [windows, size, 1]);
  const p = mixture(logits, expected).reshape([windows, positions]);
  const inside = g.input('alignment.inside', p.shape).greater(0);
  const likelihood = where(inside, p, p.neg().add(1).relu()).add(LEAST_PROBABILITY);
  return likelihood.log().mul(g.input('alignment.weight', p.shape)).sum().neg();
}

/** Applies wherever `lesson` asks for a completion token's aligned field. */
export function alignmentFeeds(
  codebook: Codebook,
  windows: readonly Window[],
  sizes: Sizes,
  lesson: Feeds,
): Feeds {
  const field = codebook.fields.find(({ name }) => name === codebook.alignment?.field);
  if (!field) return {};
  const [truths, asked] = [lesson[`truth.${field.name}`], lesson[`weight.${field.name}`]];
  const expected = new Float32Array(sizes.windows * field.size);
  const inside = new Float32Array(sizes.windows * sizes.passes * sizes.tokens);
  const weight = new Float32Array(inside.length);
  for (const [b, window] of windows.entries()) {
    for (const value of window.flatMap((frame) => frame.expected ?? [])) expected[b * field.size + value] = 1;
    for (const [n, { stage }] of window.flatMap((frame) => frame.tokens).entries()) {
      for (let pass = 0; stage === 'completion' && pass < sizes.passes; pass++) {
        const at = (b * sizes.passes + pass) * sizes.tokens + n;
        inside[at] = expected[b * field.size + (truths?.[at] ?? 0)] ?? 0;
        weight[at] = asked?.[at] ?? 0;
      }
    }
  }
  return { 'alignment.expected': expected, 'alignment.inside': inside, 'alignment.weight': weight };
}
