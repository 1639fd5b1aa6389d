/** Decodes the hidden fields of a window's last frame: the plan first, then its completion. */
import type { Random } from '../../../shared/random';
import { HIDDEN, isEmpty, STAGES, type Field, type Rules, type Token, type Window } from './codebook';
import { tokensOf } from './feeds';
import type { Model } from './model';

export interface Sampling {
  rules: Rules;
  random: Random;
  /** A first take keeps to the likeliest reading of the text; later ones roam. */
  firstTake: boolean;
}

/** A value far less likely than the best is a mistake, not variety. */
const WIDEST_GAP = 3;

/** Gumbel-max sampling among the legal values. */
function choose(logits: Float32Array, legal: number[], temperature: number, random: Random): number {
  const best = Math.max(...legal.map((value) => logits[value] ?? -Infinity));
  const scores = legal.map((value) => {
    const logit = logits[value] ?? -Infinity;
    return logit < best - WIDEST_GAP ? -Infinity : logit - temperature * Math.log(-Math.log(random.next()));
  });
  return legal[scores.indexOf(Math.max(...scores))] ?? 0;
}

/** Fills in the last frame's tokens. A pinned field is simply one that is not [HIDDEN]. */
export async function sample(
  model: Model,
  window: Window,
  { rules, random, firstTake }: Sampling,
): Promise<void> {
  const frame = window.at(-1);
  if (!frame?.tokens.some((token) => Object.values(token.values).includes(HIDDEN))) return;
  const predict = await model.read(window);
  const rows = tokensOf(window);
  const waves = Map.groupBy(
    model.codebook.fields.toSorted((a, b) => a.wave - b.wave),
    (field) => field.wave,
  );

  const decode = (token: Token, field: Field, logits: Float32Array = new Float32Array()): void => {
    const start = rows.indexOf(token) * field.size;
    const values = Array.from({ length: field.size }, (_, value) => value);
    const legal = values.filter((value) => rules(frame, token, field, value));
    const temperature = field.temperatures[firstTake ? 0 : 1];
    token.values[field.name] = choose(logits.subarray(start, start + field.size), legal, temperature, random);
  };

  for (const stage of STAGES) {
    const hidden = (field: Field): Token[] =>
      frame.tokens.filter(
        (token) => token.stage === stage && token.values[field.name] === HIDDEN && !isEmpty(token),
      );
    for (const fields of waves.values()) {
      for (let step = 0; fields.some((field) => hidden(field).length > 0); step++) {
        const logits = await predict();
        for (const field of fields) {
          // In random order: taking the most confident first favours whatever is commonest.
          const tokens = random.shuffled(hidden(field));
          const share = Math.ceil(tokens.length / Math.max(1, field.steps - step));
          for (const token of tokens.slice(0, share)) decode(token, field, logits[field.name]);
        }
      }
    }
  }
}
