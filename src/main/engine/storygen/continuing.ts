/** Free text from a language model, for the relational generator and the published recipe. */
import type { Random } from '../../../shared/random';
import { isFitForChildren } from './guard';
import type { Continue } from './relational';
import { sample, type LanguageModel } from './search';
import { firstSentence } from './sentences';

/** GPT-2's own published sampling. */
const TOP_40 = { temperature: 1, topK: 40, leastShare: 0 };
/** A sentence that is unfit is drawn again, up to this many times in all. */
const DRAWS = 3;

/** One more sentence, with the space before it; empty if no draw was fit. No draw is preferred to another. */
export async function continueFreely(
  model: LanguageModel,
  text: string,
  options: { mostTokens: number; random: Random; signal?: AbortSignal },
): Promise<string> {
  const tokens = model.vocabulary.encode(text);
  const room = model.decoder.capacity - options.mostTokens;
  // The start is dropped a half at a time, so that most prompts still begin as the last one did.
  const dropped = Math.ceil(Math.max(tokens.length - room, 0) / (room / 2)) * Math.floor(room / 2 + 1);
  const isComplete = (written: string): boolean =>
    firstSentence(written) !== undefined || written.includes('<|');
  for (let draws = 0; draws < DRAWS; draws++) {
    const prompt = await model.decoder.read(tokens.slice(dropped), options.signal);
    const [{ text = '' } = {}] = await sample(model, prompt, {
      ...options,
      samplingAt: () => TOP_40,
      count: 1,
      isComplete,
    });
    const sentence = (firstSentence(text) ?? text).replace(/<\|.*/s, '').replace(/\s+/g, ' ').trim();
    if (/\p{L}/u.test(sentence) && isFitForChildren(sentence))
      return ` ${/[.!?]["”]?$/.test(sentence) ? sentence : `${sentence}…`}`;
  }
  return '';
}

export function continuer(model: LanguageModel, random: Random, signal?: AbortSignal): Continue {
  return (sentence) => continueFreely(model, sentence, { mostTokens: 20, random, signal });
}
