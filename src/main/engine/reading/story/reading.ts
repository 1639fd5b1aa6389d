/** Writes down what was found in one frame. */
import type { Character } from '../../../../shared/document/character';
import type { Mention, Reading, Thing } from '../../../../shared/document/reading';
import type { Phrase } from '../parse/phrases';
import type { Antecedents } from './antecedents';
import { clausesOf } from './clauses';
import type { Entity } from './entity';
import type { KnownNames } from './known';
import type { ResolvedFrame } from './pass';
import { thingFor } from './things';

function formOf({ role, type }: Phrase): Mention['form'] {
  if (role === 'owner') return 'owner';
  return type === 'pronoun' ? 'pronoun' : 'name';
}

/** `castSpecies` are the species of the cast, which are not also drawn as props. */
export function readingOf(
  { parse, meanings, rulings, speakers }: ResolvedFrame,
  characters: Map<Entity, Character>,
  castSpecies: Set<string>,
  known: KnownNames,
  antecedents: Antecedents,
): Reading {
  const idOf = (entity?: Entity): string | undefined => entity && characters.get(entity.self)?.id;
  const idsOf = (phrase: Phrase): string[] =>
    [...new Set(meanings.get(phrase)?.map(idOf))].filter((id) => id !== undefined);
  const reading: Reading = {
    text: parse.text,
    mentions: [],
    quotes: parse.speeches.map(({ start, end, manner, offstage }, index) => {
      return { start, end, speaker: idOf(speakers[index]) ?? null, manner, offstage };
    }),
    things: [],
    clauses: clausesOf(parse, idsOf),
  };
  const implied: Thing[] = [];
  antecedents.nextFrame();
  for (const phrase of parse.phrases) {
    const isNarrated = phrase.quote === undefined;
    if (isNarrated) antecedents.reach(phrase);
    const ids = idsOf(phrase);
    const isDescription =
      phrase.role === 'predicate' &&
      phrase.type === 'noun' &&
      !phrase.proper &&
      meanings.has(phrase.sameAs ?? phrase);
    if (rulings.has(phrase) || (ids.length > 0 && !isDescription)) {
      reading.mentions.push({ start: phrase.start, end: phrase.end, characters: ids, form: formOf(phrase) });
    } else if (phrase.type === 'pronoun') {
      const thing = isNarrated && antecedents.resolve(phrase);
      if (thing) implied.push(thing);
    } else if (ids.length === 0) {
      const ownProp = known.propFor(phrase);
      const isCast = !ownProp && phrase.words.length === 1 && castSpecies.has(phrase.head);
      const thing = isCast ? null : thingFor(phrase, parse.text, ownProp);
      if (thing) reading.things.push(thing);
      if (thing) antecedents.notice(phrase, thing);
    }
  }
  // A thing that the frame already has is not drawn twice.
  for (const thing of implied)
    if (reading.things.every(({ prop }) => prop !== thing.prop)) reading.things.push(thing);
  reading.things.sort((a, b) => a.start - b.start);
  return reading;
}
