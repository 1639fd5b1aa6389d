/** StoryGen's writer as published: the corpus is GPT-2's prompt, and what it writes next is the story. */
import { LENGTHS } from '../../../shared/document/photo';
import type { WrittenPart } from '../../../shared/photos/telling';
import { Random } from '../../../shared/random';
import { continueFreely } from './continuing';
import type { LanguageModel } from './search';
import type { Commission, Written } from './writer';

export const RECIPE_CAPACITY = 512;
const MOST_SENTENCE_TOKENS = 40;

/** The recipe knows nothing of parts, so its sentences are dealt to the photos in turn. */
export async function writeByRecipe(
  model: LanguageModel,
  { request, notes, signal, onPart }: Commission,
): Promise<Written> {
  const options = { mostTokens: MOST_SENTENCE_TOKENS, random: new Random(request.seed), signal };
  const parts: WrittenPart[] = [];
  let context = notes || 'One day we went out.';
  for (const { id, kept } of request.photos) {
    if (kept !== null) {
      context += ` ${kept}`.trimEnd();
      continue;
    }
    let draft = '';
    const soFar = (): WrittenPart => ({ id, plot: '', draft: draft.trim(), text: draft.trim() });
    for (let count = 0; count < LENGTHS[request.telling.length]; count++) {
      draft += await continueFreely(model, context + draft, options);
      onPart(soFar());
    }
    context += draft;
    parts.push(soFar());
  }
  return { title: '', parts };
}
