/** The subjects, objects and adjectives of a caption. */
import { featureSchema, type Feature } from '../../../shared/document/photo';
import { partsOfSpeech } from '../reading/parse/lexicon';
import { wordSet } from '../reading/words/list';
import { headOf, isPlural, kindOf } from './kinds';

const DETERMINERS = wordSet(
  'a an the some another its his her their this these those each several many various',
);
const COUNTS = wordSet('two three four five six seven eight nine ten');
const PREPOSITIONS =
  wordSet(`on in at with near by under over beside behind above below inside outside of to from into
  onto through across along around against between down up for next underneath beneath atop past towards toward
  among alongside off out during without like`);
const BREAKS =
  wordSet(`and or but that which who whom whose what most been had can while as where is are was were has have be being there it they he she
  them one other others both all also very together not no , ; : .`);
/** Nouns that only count, place or frame another. */
const EMPTY =
  wordSet(`photo photograph picture image view shot closeup close close-up scene background foreground front back
  top bottom side middle center centre corner edge end left right distance area group bunch couple pair lot number
  variety row set bite year piece kind type part line herd flock collection assortment word text letter thing object item
  something camera color colour time body surface design pattern setting direction way`);
const NOUNS_IN_ING =
  wordSet(`building ceiling painting railing awning clothing drawing icing frosting evening morning
  opening topping dumpling pudding duckling wedding crossing clearing`);
const COLOURS = wordSet(
  'red orange yellow green blue purple pink brown black white grey gray golden silver beige',
);
/** All that a story may say of how a person looks. */
const KIND_TO_PEOPLE = wordSet('little young smiling happy');

interface Word {
  text: string;
  part: string;
}

/** The tagger reads "stop" in "a stop sign" as a verb, so a word's place and ending count for more than its tag. */
function endsPhrase({ text, part }: Word, phrase: Word[]): boolean {
  const last = phrase.at(-1);
  if (!last || isAdjective(last) || NOUNS_IN_ING.has(text)) return false;
  if (
    /[aeiouy].*(?:ing|[^e]ed)$/.test(text) ||
    /^(?:made|lit|hung|worn|full|ready|sits|stands|lies)$/.test(text)
  )
    return true;
  return part === 'ADV' || (part === 'VERB' && (text.endsWith('s') || isPlural(last.text)));
}

function isAdjective({ text, part }: Word): boolean {
  if (text === 'double') return false;
  return COLOURS.has(text) || (part === 'ADJ' && kindOf(text) === 'thing') || /[aeiou].*[^e]ed$/.test(text);
}

function featureOf(
  phrase: Word[],
  rest: Pick<Feature, 'count' | 'link' | 'role'>,
  isIntroduced: boolean,
): Feature[] {
  const last = phrase.at(-1);
  if (!last || EMPTY.has(headOf(last.text)) || /\d/.test(last.text)) return [];
  if (isAdjective(last) && kindOf(last.text) !== 'food' && (!isIntroduced || COLOURS.has(last.text)))
    return [];
  const nounStart = phrase.slice(0, -1).findLastIndex(isAdjective) + 1;
  const texts = phrase.map(({ text }) => text);
  const noun = texts.slice(nounStart).slice(-3).join(' ');
  const adjectives = texts
    .slice(0, nounStart)
    .filter((text) => kindOf(noun) !== 'person' || KIND_TO_PEOPLE.has(text));
  const { data } = featureSchema.safeParse({ ...rest, noun, adjectives });
  return data ? [data] : [];
}

/** In the caption's order. What comes before its first verb or preposition is a subject, and the rest are objects. */
export function featuresOf(caption: string): Feature[] {
  const plain = caption
    .toLowerCase()
    .replace(/\b(?:that )?(?:says?|reads?|saying)\b.*|["“].*?(?:["”]|$)|['’]s\b|\bwith the words? .*/g, ' ')
    .replace(/\b(\w+) and (\w+)\b/g, (both, a: string, b: string) =>
      COLOURS.has(a) && COLOURS.has(b) ? `${a}-and-${b}` : both,
    );
  const texts = plain.match(/[\p{L}\d]+(?:-[\p{L}\d]+)*|[,;:.]/gu) ?? [];
  const parts = partsOfSpeech(texts);
  const features: Feature[] = [];
  let phrase: Word[] = [];
  let [count, link, isIntroduced] = ['', '', false];
  let role: Feature['role'] = 'subject';

  const close = (): void => {
    const found = featureOf(phrase, { count, link, role }, isIntroduced);
    features.push(...found);
    if (found.length > 0) link = '';
    else if (phrase.length > 0) link += ` the ${phrase.map(({ text }) => text).join(' ')}`;
    [phrase, count, isIntroduced] = [[], '', false];
  };
  for (const [index, text] of texts.entries()) {
    const word = { text, part: text.includes('-and-') ? 'ADJ' : (parts[index] ?? 'X') };
    const isLoneVerb =
      phrase.length === 0 &&
      !isIntroduced &&
      index > 0 &&
      /^(?:VERB|ADV)$/.test(word.part) &&
      !NOUNS_IN_ING.has(text) &&
      !(isAdjective(word) && PREPOSITIONS.has(texts[index - 1] ?? ''));
    if (DETERMINERS.has(text) || COUNTS.has(text)) {
      close();
      [count, isIntroduced] = [COUNTS.has(text) ? text : '', true];
    } else if (BREAKS.has(text)) {
      close();
      link = '';
    } else if (PREPOSITIONS.has(text) || isLoneVerb || endsPhrase(word, phrase)) {
      close();
      link = PREPOSITIONS.has(text) ? `${link} ${text}` : '';
      if (features.length > 0) role = 'object';
    } else {
      phrase.push(word);
    }
  }
  close();
  return features.filter(({ noun }, index) => features.findIndex((other) => other.noun === noun) === index);
}
