/** Decodes the hidden fields of a window's last frames: the plan first, then its completion. */
import type { Random } from '../../../shared/random';
import { HIDDEN, isEmpty, STAGES, type Field, type Rules, type Token, type Window } from './codebook';
import { tokensOf } from './feeds';
import { inOrder, shownAfter } from './left-to-right';
import type { Model, Predictor } from './model';

export interface Sampling {
  rules: Rules;
  random: Random;
  /** A first take keeps to the likeliest reading of the text; later ones roam. */
  firstTake: boolean;
  /** How many of the window's last frames are decoded together. By default, one. */
  frames?: number;
  /** Guidance: the logits are a weighted sum over these views of the window, which share its tokens' values. */
  guides?: readonly { window: Window; weight: number }[];
}

/** A value far less likely than the best is a mistake, not variety. */
const WIDEST_GAP = 3;

/** Gumbel-max sampling among the legal values. Of a thousand codes, only the few likely ones meet the rules. */
function choose(
  logits: Float32Array,
  isLegal: (value: number) => boolean,
  { temperature, widestGap }: { temperature: number; widestGap: number },
  random: Random,
): number {
  let best = -Infinity;
  for (let value = 0; value < logits.length; value++) {
    const logit = logits[value] as number;
    if (logit > best && isLegal(value)) best = logit;
  }
  let [chosen, highest] = [0, -Infinity];
  for (let value = 0; value < logits.length; value++) {
    const logit = logits[value] as number;
    if (logit < best - widestGap || !isLegal(value)) continue;
    const score = logit - temperature * Math.log(-Math.log(random.next()));
    if (score > highest) [chosen, highest] = [value, score];
  }
  return chosen;
}

function decode(window: Window, token: Token, field: Field, logits: Float32Array, sampling: Sampling): void {
  const { rules, random, firstTake } = sampling;
  const frame = window.find(({ tokens }) => tokens.includes(token)) ?? { words: [], tokens: [token] };
  const isLegal = (value: number): boolean => rules(frame, token, field, value);
  const { leaning, temperatures, widestGap = WIDEST_GAP } = field;
  const leant = leaning ? logits.map((logit, value) => logit + leaning(token, value)) : logits;
  token.values[field.name] = choose(
    leant,
    isLegal,
    { temperature: temperatures[firstTake ? 0 : 1], widestGap },
    random,
  );
}

async function guided(model: Model, guides: NonNullable<Sampling['guides']>): Promise<Predictor> {
  const views: (Predictor & { weight: number })[] = [];
  for (const { window, weight } of guides) views.push({ ...(await model.read(window)), weight });
  const predictSum: Predictor['predict'] = async () => {
    const sums: Record<string, Float32Array> = {};
    for (const { predict, weight } of views) {
      for (const [name, logits] of Object.entries(await predict())) {
        const sum = sums[name];
        sums[name] = logits.map((logit, index) => weight * logit + (sum?.[index] ?? 0));
      }
    }
    return sums;
  };
  return { predict: predictSum, [Symbol.dispose]: () => views.forEach((view) => view[Symbol.dispose]()) };
}

/** The share of a field's hidden tokens that a step decodes is one over this. */
function stepsLeft({ steps, easesIn }: Field, step: number): number {
  return Math.max(1, easesIn ? (steps ** 2 - step ** 2) / (2 * step + 1) : steps - step);
}

async function sampleByMasking(
  model: Model,
  window: Window,
  open: Token[],
  sampling: Sampling,
): Promise<void> {
  using predictor = await (sampling.guides ? guided(model, sampling.guides) : model.read(window));
  const rows = tokensOf(window);
  const waves = Map.groupBy(
    model.codebook.fields.toSorted((a, b) => a.wave - b.wave),
    (field) => field.wave,
  );
  for (const stage of STAGES) {
    const hidden = (field: Field): Token[] =>
      open.filter((token) => token.stage === stage && token.values[field.name] === HIDDEN && !isEmpty(token));
    for (const fields of waves.values()) {
      for (let step = 0; fields.some((field) => hidden(field).length > 0); step++) {
        const predicted = await predictor.predict();
        for (const field of fields) {
          const logits = predicted[field.name] ?? new Float32Array();
          // In random order: taking the most confident first favours whatever is commonest.
          const tokens = sampling.random.shuffled(hidden(field));
          for (const token of tokens.slice(0, Math.ceil(tokens.length / stepsLeft(field, step)))) {
            const start = rows.indexOf(token) * field.size;
            decode(window, token, field, logits.subarray(start, start + field.size), sampling);
          }
        }
      }
    }
  }
}

async function sampleLeftToRight(model: Model, window: Window, sampling: Sampling): Promise<void> {
  const predictNext = await model.readInOrder(window);
  let before: Token | undefined;
  for (const { token, frameIndex } of inOrder(model.codebook, window)) {
    const predicted = await predictNext(shownAfter(before, token), frameIndex);
    for (const field of model.codebook.fields.filter(({ name }) => token.values[name] === HIDDEN)) {
      decode(window, token, field, predicted[field.name] ?? new Float32Array(), sampling);
    }
    before = token;
  }
}

/** Fills in the last frames' tokens. A pinned field is simply one that is not [HIDDEN]. */
export async function sample(model: Model, window: Window, sampling: Sampling): Promise<void> {
  const open = tokensOf(window.slice(-(sampling.frames ?? 1)));
  if (!open.some((token) => Object.values(token.values).includes(HIDDEN))) return;
  if (model.codebook.leftToRight) await sampleLeftToRight(model, window, sampling);
  else await sampleByMasking(model, window, open, sampling);
}
