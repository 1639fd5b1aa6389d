/** What the tagger and its dictionary know of words. */
import pluralize from 'pluralize';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { PLURAL_ONLY } from '../words/grammar';
import { isPersonNoun } from '../words/people';
import { kindOf } from '../words/species';
import { IRREGULAR_PASTS, isVerb } from '../words/verbs';

const nlp = winkNLP(model, ['pos']);
const dictionary = nlp.readDoc('');

/** The universal part of speech of each word. */
export function partsOfSpeech(words: string[]): string[] {
  const tokens = nlp.readDoc(words.join(' ')).tokens();
  const texts = tokens.out();
  const parts = tokens.out(nlp.its.pos);
  let next = 0;
  return words.map((word) => {
    // The tagger may split a word further; its last piece then speaks for it.
    for (let length = 0; length < word.length && next < texts.length;) length += texts[next++]?.length ?? 0;
    return parts[next - 1] ?? 'X';
  });
}

export const isInDictionary = (word: string): boolean => !dictionary.isOOV(word);

function remembered<Answer>(ask: (word: string) => Answer): (word: string) => Answer {
  const answers = new Map<string, Answer>();
  return (word) => {
    if (!answers.has(word)) answers.set(word, ask(word));
    return answers.get(word) as Answer;
  };
}

export const singularOf = remembered((noun) => {
  if (PLURAL_ONLY.has(noun) || /(?:ss|us|is)$/.test(noun) || isBeing(noun)) return noun;
  if (noun === 'people') return 'person';
  if (!/(?:s|men|children|mice|geese|feet|teeth|oxen)$/.test(noun)) return noun;
  return isBeing(noun.slice(0, -1)) ? noun.slice(0, -1) : pluralize.singular(noun);
});

/** The base form of a word that is read as a verb, or nothing if the dictionary has no such verb. */
export const verbOf = remembered((word): string | undefined => {
  if (isVerb(word)) return word;
  if (IRREGULAR_PASTS.has(word)) return IRREGULAR_PASTS.get(word);
  const stems = /^(?:bed|red|seed|shed|sled|wed|weed|herd|his|has|was|is)$/.test(word)
    ? []
    : [/s$/, /es$/, /(?<=e)d$/, /ed$/, /(?<=(.))\1ed$/]
        .filter((ending) => ending.test(word))
        .map((ending) => word.replace(ending, ''));
  return stems.find(isVerb) ?? [word, ...stems].map(dictionaryVerb).find(Boolean);
});

function dictionaryVerb(word: string): string | undefined {
  if (!isInDictionary(word)) return undefined;
  // After "will", the tagger takes a word for a verb if it ever can be one.
  const token = nlp.readDoc(`they will ${word} it`).tokens().itemAt(2);
  const [part, lemma] = [token.out(nlp.its.pos), token.out(nlp.its.lemma as typeof nlp.its.value)];
  return part === 'VERB' || part === 'AUX' ? lemma : undefined;
}

/** Whether a singular noun is for a person, an animal or the like. */
export const isBeing = (noun: string): boolean => isPersonNoun(noun) || kindOf(noun) !== undefined;

/** Whether a word is a form of one of the verbs that stories are known to use. */
export const isStoryVerb = (word: string): boolean => isVerb(verbOf(word) ?? '');
