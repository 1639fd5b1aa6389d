/** Two ways to continue a prompt: beam search for the likeliest text, and sampling for several. */
import type { Random } from '../../../shared/random';
import type { Vocabulary } from '../pretrained/causal';
import type { Branch, Decoder } from '../pretrained/decoder';

export interface LanguageModel {
  decoder: Decoder;
  vocabulary: Vocabulary;
}

export interface Continuation {
  tokens: number[];
  text: string;
  logProbability: number;
  /** For each token, the attention with which it was chosen. */
  attention: Float32Array[];
}

export interface Limits {
  mostTokens: number;
  isComplete(text: string): boolean;
  signal?: AbortSignal;
}

interface Choice {
  token: number;
  logProbability: number;
}

type Growing = Continuation & { branch: Branch };

function likeliest({ logProbabilities }: Branch, count: number): Choice[] {
  const best: Choice[] = [];
  let floor = -Infinity;
  for (let token = 0; token < logProbabilities.length; token++) {
    const logProbability = logProbabilities[token] as number;
    if (logProbability <= floor) continue;
    best.splice(best.findLastIndex((other) => other.logProbability > logProbability) + 1, 0, {
      token,
      logProbability,
    });
    best.length = Math.min(best.length, count);
    floor = best[count - 1]?.logProbability ?? -Infinity;
  }
  return best;
}

/** The branch stays one token behind, until `advance`. */
function grow(from: Growing, { token, logProbability }: Choice, vocabulary: Vocabulary): Growing {
  const tokens = [...from.tokens, token];
  return {
    tokens,
    text: vocabulary.decode(tokens),
    logProbability: from.logProbability + logProbability,
    attention: [...from.attention, from.branch.attention],
    branch: from.branch,
  };
}

async function advance(decoder: Decoder, growing: Growing[], signal?: AbortSignal): Promise<Growing[]> {
  signal?.throwIfAborted();
  if (growing.length === 0) return [];
  const branches = await decoder.extend(
    growing.map(({ branch, tokens }) => ({ branch, token: tokens.at(-1) ?? 0 })),
  );
  return growing.map((each, index) => ({ ...each, branch: branches[index] ?? each.branch }));
}

const start = (branch: Branch): Growing => ({
  tokens: [],
  text: '',
  logProbability: 0,
  attention: [],
  branch,
});

export const meanLogProbability = ({ logProbability, tokens }: Continuation): number =>
  logProbability / tokens.length;

/** The continuations that ended, or else those that ran out of tokens; likeliest by the token first. */
export async function beamSearch(
  { decoder, vocabulary }: LanguageModel,
  prompt: Branch,
  options: Limits & { beams: number; isAllowed(text: string): boolean },
): Promise<Continuation[]> {
  const { beams, mostTokens, signal } = options;
  const complete: Continuation[] = [];
  let growing = [start(prompt)];
  for (let step = 0; step < mostTokens && growing.length > 0 && complete.length < beams; step++) {
    const grown = growing
      .flatMap((beam) => likeliest(beam.branch, 2 * beams).map((choice) => grow(beam, choice, vocabulary)))
      .filter(({ text }) => options.isAllowed(text))
      .sort((a, b) => b.logProbability - a.logProbability);
    complete.push(...grown.slice(0, beams).filter(({ text }) => options.isComplete(text)));
    growing = await advance(
      decoder,
      grown.filter(({ text }) => !options.isComplete(text)).slice(0, beams),
      signal,
    );
  }
  return (complete.length > 0 ? complete : growing).sort(
    (a, b) => meanLogProbability(b) - meanLogProbability(a),
  );
}

export interface Sampling {
  temperature: number;
  topK: number;
  /** A token is left out if it is less likely than this share of the likeliest. */
  leastShare: number;
}

function draw(branch: Branch, { temperature, topK, leastShare }: Sampling, random: Random): Choice {
  const choices = likeliest(branch, topK);
  const top = choices[0]?.logProbability ?? 0;
  const weighted = choices
    .filter(({ logProbability }) => Math.exp(logProbability - top) >= leastShare)
    // The largest of the logits plus Gumbel noise is a draw from their softmax.
    .map((choice) => ({
      choice,
      key: choice.logProbability / temperature - Math.log(-Math.log(random.next())),
    }));
  return weighted.reduce((best, each) => (each.key > best.key ? each : best)).choice;
}

/**
 * Up to eight continuations, side by side. The first follow the `scripts`, which tells how likely the model finds
 * those, and the rest are drawn. One that runs out of tokens is given as far as it got.
 */
export async function sample(
  { decoder, vocabulary }: LanguageModel,
  prompt: Branch,
  options: Limits & Sampling & { count: number; random: Random; scripts?: readonly number[][] },
): Promise<Continuation[]> {
  const lanes = Array.from({ length: options.count }, () => start(prompt));
  const at = (lane: number): Growing => lanes[lane] as Growing;
  const choose = (lane: number): Choice => {
    const { branch, tokens } = at(lane);
    const token = options.scripts?.[lane]?.[tokens.length];
    if (token === undefined) return draw(branch, options, options.random);
    return { token, logProbability: branch.logProbabilities[token] ?? -Infinity };
  };
  const isOpen = (lane: number): boolean => {
    const { text, tokens } = at(lane);
    const script = options.scripts?.[lane];
    return (
      tokens.length < Math.min(options.mostTokens, script?.length ?? Infinity) && !options.isComplete(text)
    );
  };
  for (let open = [...lanes.keys()]; open.length > 0;) {
    for (const lane of open) lanes[lane] = grow(at(lane), choose(lane), vocabulary);
    open = open.filter(isOpen);
    const advanced = await advance(decoder, open.map(at), options.signal);
    open.forEach((lane, index) => (lanes[lane] = advanced[index] as Growing));
  }
  return lanes;
}
