/** Two ways to continue a prompt: beam search for the likeliest text, and sampling for several. */
import type { Random } from '../../../shared/random';
import type { Vocabulary } from '../pretrained/causal';
import type { Branch, Decoder } from '../pretrained/decoder';
import { mean } from './metrics';

export interface LanguageModel {
  decoder: Decoder;
  vocabulary: Vocabulary;
}

export interface Continuation {
  tokens: number[];
  text: string;
  /** Of each token. */
  logProbabilities: number[];
  /** For each token, the watched heads' attention as it was chosen. */
  attention: Float32Array[][];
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

/** Apart from its loop, where a closure would cost an allocation for every token of the vocabulary. */
function insert(best: Choice[], choice: Choice): void {
  best.splice(best.findLastIndex((other) => other.logProbability > choice.logProbability) + 1, 0, choice);
}

export function likeliest({ logProbabilities }: Branch, count: number): Choice[] {
  const best: Choice[] = [];
  let floor = -Infinity;
  for (let token = 0; token < logProbabilities.length; token++) {
    const logProbability = logProbabilities[token] as number;
    if (logProbability <= floor) continue;
    insert(best, { token, logProbability });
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
    logProbabilities: [...from.logProbabilities, logProbability],
    attention: [...from.attention, from.branch.heads],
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
  logProbabilities: [],
  attention: [],
  branch,
});

export const meanLogProbability = ({ logProbabilities }: Continuation): number => mean(logProbabilities);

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
      .sort((a, b) => meanLogProbability(b) - meanLogProbability(a));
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

/** How likely the model finds these tokens after the prompt, in nats. */
export async function logProbabilityOf(
  { decoder }: LanguageModel,
  prompt: Branch,
  tokens: readonly number[],
): Promise<number> {
  const before = [prompt, ...(await decoder.follow(prompt, tokens))];
  return tokens.reduce((sum, token, at) => sum + (before[at]?.logProbabilities[token] ?? -Infinity), 0);
}

export interface Sampling {
  temperature: number;
  topK: number;
  /** A token is left out if it is less likely than this share of the likeliest. */
  leastShare: number;
}

/** Draws `count` times, and gives each token that was drawn with how often. */
function draw(
  branch: Branch,
  count: number,
  { temperature, topK, leastShare }: Sampling,
  random: Random,
): [Choice, number][] {
  const likely = likeliest(branch, topK);
  const top = likely[0]?.logProbability ?? 0;
  const choices = likely.filter(({ logProbability }) => Math.exp(logProbability - top) >= leastShare);
  const tally = new Map<Choice, number>();
  for (let drawn = 0; drawn < count; drawn++) {
    // The largest of the logits plus Gumbel noise is a draw from their softmax.
    const keys = choices.map(
      ({ logProbability }) => logProbability / temperature - Math.log(-Math.log(random.next())),
    );
    const choice = choices[keys.indexOf(Math.max(...keys))] as Choice;
    tally.set(choice, (tally.get(choice) ?? 0) + 1);
  }
  return [...tally];
}

/** Continuations drawn side by side. One that runs out of tokens is given as far as it got. */
export async function sample(
  { decoder, vocabulary }: LanguageModel,
  prompt: Branch,
  options: Limits & { count: number; random: Random; samplingAt(token: number): Sampling },
): Promise<Continuation[]> {
  const finished: Continuation[] = [];
  // Lanes that have drawn the same tokens are computed once, and `lanes` counts them.
  let open = [{ growing: start(prompt), lanes: options.count }];
  for (let at = 0; open.length > 0; at++) {
    const grown = open.flatMap(({ growing, lanes }) =>
      draw(growing.branch, lanes, options.samplingAt(at), options.random).map(([choice, drawn]) => ({
        growing: grow(growing, choice, vocabulary),
        lanes: drawn,
      })),
    );
    const going = grown.filter(
      ({ growing }) => at + 1 < options.mostTokens && !options.isComplete(growing.text),
    );
    finished.push(...grown.filter((each) => !going.includes(each)).map(({ growing }) => growing));
    const advanced = await advance(
      decoder,
      going.map(({ growing }) => growing),
      options.signal,
    );
    open = advanced.map((growing, index) => ({ growing, lanes: going[index]?.lanes ?? 1 }));
  }
  return finished;
}
