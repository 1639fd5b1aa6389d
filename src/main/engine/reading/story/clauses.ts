/** Shares the narration out among those whom it is about. */
import type { Clause } from '../../../../shared/document/reading';
import type { Parse } from '../parse/parse';
import type { Phrase } from '../parse/phrases';
import { sentencesOf } from '../parse/tokens';

type IdsOf = (phrase: Phrase) => string[];

/** "Her face fell" is about her, and "Mia and Theo ran" about both. */
function doersOf(subject: Phrase, idsOf: IdsOf): string[] {
  const own = idsOf(subject);
  const doers = own.length === 0 && subject.owner ? idsOf(subject.owner) : own;
  return subject.joinedTo ? [...doersOf(subject.joinedTo, idsOf), ...doers] : doers;
}

/** A clause runs from its subject to the next. What opens a sentence, as in "Puffing, he sat", is its first subject's. */
export function clausesOf({ tokens, phrases }: Parse, idsOf: IdsOf): Clause[] {
  const narrated = phrases.filter(({ role, quote }) => role === 'subject' && quote === undefined);
  const partners = new Set(narrated.map(({ joinedTo }) => joinedTo));
  const bySentence = Map.groupBy(
    narrated.filter((phrase) => !partners.has(phrase) && !phrase.sameAs),
    ({ sentence }) => sentence,
  );
  const sentences = sentencesOf(tokens);
  return [...bySentence].flatMap(([sentence, subjects]) => {
    const words = sentences[sentence] ?? [];
    const starts = subjects.map(({ first }, index) => words[index === 0 ? 0 : first]?.start ?? 0);
    return subjects.flatMap((subject, index): Clause[] => {
      const characters = [...new Set(doersOf(subject, idsOf))];
      const span = { start: starts[index] ?? 0, end: starts[index + 1] ?? words.at(-1)?.end ?? 0 };
      return characters.length > 0 ? [{ ...span, characters }] : [];
    });
  });
}
