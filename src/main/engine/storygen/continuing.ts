/** Free text from a language model, for the relational generator and the published recipe. */
import type { Random } from '../../../shared/random';
import { isFitForChildren } from './guard';
import type { Continue } from './relational';
import { sample, type LanguageModel } from './search';
import { firstSentence } from './sentences';

/** GPT-2's own published sampling. */
const TOP_40 = { temperature: 1, topK: 40, leastShare: 0 };
/** Spare draws, for when the first is unfit. */
const DRAWS = 3;

/** One more sentence, with the space before it; empty if no draw was fit. No draw is preferred to another. */
export async function continueFreely(
  model: LanguageModel,
  text: string,
  options: { mostTokens: number; random: Random; signal?: AbortSignal },
): Promise<string> {
  const tokens = model.vocabulary.encode(text);
  const room = model.decoder.capacity - DRAWS * options.mostTokens;
  // The start is dropped a half at a time, so that most prompts still begin as the last one did.
  const dropped = Math.ceil(Math.max(tokens.length - room, 0) / (room / 2)) * Math.floor(room / 2 + 1);
  const prompt = await model.decoder.read(tokens.slice(dropped), options.signal);
  const isComplete = (written: string): boolean =>
    firstSentence(written) !== undefined || written.includes('<|');
  const draws = await sample(model, prompt, { ...options, ...TOP_40, count: DRAWS, isComplete });
  const sentences = draws.map((draw) =>
    (firstSentence(draw.text) ?? draw.text).replace(/<\|.*/s, '').replace(/\s+/g, ' ').trim(),
  );
  const fit = sentences.find((sentence) => /\p{L}/u.test(sentence) && isFitForChildren(sentence));
  return fit ? ` ${/[.!?]["”]?$/.test(fit) ? fit : `${fit}…`}` : '';
}

export function continuer(model: LanguageModel, random: Random, signal?: AbortSignal): Continue {
  return (sentence) => continueFreely(model, sentence, { mostTokens: 20, random, signal });
}
