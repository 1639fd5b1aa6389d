/** The writer always says "we". Putting the people's names and pronouns in afterwards keeps them right throughout. */
import type { Person } from '../../../shared/document/photo';
import { headOf, kindOf } from './kinds';
import { capitalised } from './sentences';

const FORMS = {
  we: { we: 'we', us: 'us', our: 'our', ours: 'ours', ourselves: 'ourselves' },
  I: { we: 'I', us: 'me', our: 'my', ours: 'mine', ourselves: 'myself' },
  she: { we: 'she', us: 'her', our: 'her', ours: 'hers', ourselves: 'herself' },
  he: { we: 'he', us: 'him', our: 'his', ours: 'his', ourselves: 'himself' },
  they: { we: 'they', us: 'them', our: 'their', ours: 'theirs', ourselves: 'themselves' },
};
type Voice = keyof typeof FORMS;

const THIRD_PERSON: Record<string, string> = {
  were: 'was',
  are: 'is',
  have: 'has',
  do: 'does',
  pass: 'passes',
};
const FIRST_PERSON: Record<string, string> = { were: 'was', are: 'am' };
const PRESENT_VERB = /^(?:hope|know|like|love|remember|think|want|need|visit|sleep|picnic|croak)$/;
/** What one person has only one of. */
const ONE_EACH: Record<string, string> = {
  ...{ heads: 'head', noses: 'nose', hearts: 'heart', chins: 'chin', mouths: 'mouth', faces: 'face' },
  ...{ tummies: 'tummy', bottoms: 'bottom', lives: 'life', voices: 'voice', hoods: 'hood', coats: 'coat' },
};
const FIRST_PERSON_WORD =
  /\b(we|us|ours?|ourselves)\b(?:( (?:\w+ly |still |own |sometimes )?)(?!(?:we|us|our\w*)\b)(\w+))?/gi;

const inAList = new Intl.ListFormat('en-GB');
const isNarrator = ({ name }: Person): boolean => /^(?:i|me|myself)$/i.test(name);

/** Someone who is seen as a person, or not seen at all, is one of the "we". A named dog stays a dog. */
export const isTraveller = ({ seenAs }: Person): boolean => !seenAs || kindOf(seenAs) === 'person';

function agreeing(verb: string, voice: Voice): string {
  if (voice === 'I') return FIRST_PERSON[verb] ?? verb;
  if (voice !== 'she' && voice !== 'he') return verb;
  return THIRD_PERSON[verb] ?? (PRESENT_VERB.test(verb) ? `${verb}s` : verb);
}

function withTravellers(draft: string, travellers: Person[], part: number): string {
  const [first] = travellers;
  if (!first) return draft;
  const isAlone = travellers.length === 1;
  const hasNarrator = travellers.some(isNarrator);
  const spoken: Voice = isAlone ? 'I' : 'we';
  const narrated: Voice = hasNarrator ? spoken : isAlone ? first.pronoun : 'they';
  const others = travellers.filter((person) => !isNarrator(person)).map(({ name }) => name);
  const names = inAList.format(hasNarrator ? [...others, 'I'] : others);
  // A long list of names is given only once.
  let areNamesDue = others.length > 0 && (part === 0 || (travellers.length <= 2 && !hasNarrator));

  return draft.replace(
    FIRST_PERSON_WORD,
    (whole, word: string, gap: string | undefined, after: string | undefined, at: number) => {
      const next = after ?? '';
      const before = draft.slice(0, at);
      const isSpoken = before.split('"').length % 2 === 0;
      const key = word.toLowerCase() as keyof (typeof FORMS)[Voice];
      let voice = isSpoken ? spoken : narrated;
      let form = FORMS[voice][key];
      const isBareSpeechTag = /[,!?]" $/.test(before) && draft[at + whole.length] === '.';
      if (key === 'we' && !isSpoken && !isAlone && isBareSpeechTag) {
        form = others[(part + before.length) % others.length] ?? form;
      } else if ((key === 'we' || key === 'us') && !isSpoken && areNamesDue) {
        [form, areNamesDue] = [key === 'us' ? names.replace(/\bI$/, 'me') : names, false];
        if (isAlone) voice = 'she';
      }
      const following =
        key === 'we' ? agreeing(next, voice) : (key === 'our' && isAlone && ONE_EACH[next]) || next;
      return `${/(?:^"?|[.!?]"? "?)$/.test(before) && /^[A-Z]/.test(word) ? capitalised(form) : form}${gap ?? ''}${following}`;
    },
  );
}

/** "A brown dog" becomes "Rex the brown dog", and "the dog" "Rex". */
function withCompanion(text: string, { name, seenAs }: Person): string {
  const noun = headOf(seenAs).replace(/[^\p{L}]/gu, '');
  const mention = new RegExp(
    String.raw`\b(an?|another|the) ((?:(?!(?:an?|the|of|with|and|to) )[\p{L}-]+ ){0,2}${noun})\b`,
    'giu',
  );
  return text.replace(mention, (_, article: string, words: string) =>
    /the$/i.test(article) ? name : `${name} the ${words}`,
  );
}

/** A part of the story, counted from 0, as it is told of these people. */
export function retell(draft: string, who: readonly Person[], part: number): string {
  const named = who.filter((person) => !isTraveller(person)).reduce(withCompanion, draft);
  return withTravellers(named, who.filter(isTraveller), part);
}

/** "Rome" as "in Rome", and "the zoo" as "at the zoo". */
export function wherePhrase(where: string): string {
  const plain = where
    .replace(/["\s]+/g, ' ')
    .replace(/[.!?]+$/, '')
    .trim();
  if (!plain) return '';
  const preposition = /^(?:in|at|on|by|near|along|around|beside|outside)\b/i.exec(plain)?.[0];
  if (preposition) return preposition.toLowerCase() + plain.slice(preposition.length);
  const isSpot =
    /^(?:the|an?|our|my)\b(?!.*\b(?:mountains|hills|woods|forest|country\w*|city|town|garden|park|alps)$)|['’]s\b|^(?:home|school)$/i.test(
      plain,
    );
  return `${isSpot ? 'at' : 'in'} ${plain}`;
}
