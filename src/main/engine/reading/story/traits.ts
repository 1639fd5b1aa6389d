/** What the words of a story say of how somebody looks. */
import { coatOfSpecies } from '../../../../shared/art/puppet/creature/natural';
import type { Puppet } from '../../../../shared/document/character';
import type { Phrase } from '../parse/phrases';
import * as looks from '../words/looks';
import { AGELESS, COUNTERPARTS, HONORIFICS, isPersonNoun, NOUN_AGES } from '../words/people';
import { kindOf } from '../words/species';
import type { Entity } from './entity';

type Age = Puppet['age'];

/** The birthday at which each age ends. */
// prettier-ignore
const YEARS: [Age, number][] = [['toddler', 4], ['child', 13], ['teen', 20], ['adult', 65]];

function firstIn<Value>(table: ReadonlyMap<string, Value>, words: Iterable<string>): Value | undefined {
  for (const word of words) if (table.has(word)) return table.get(word);
  return undefined;
}

export function nounAge(noun: string): Age | undefined {
  const isGrownUp = HONORIFICS.has(noun) || (isPersonNoun(noun) && !AGELESS.has(noun));
  return NOUN_AGES.get(noun) ?? (isGrownUp ? 'adult' : undefined);
}

const adjectivesOf = ({ modifiers, attributes }: Entity): string[] => [...modifiers, ...attributes];

export function ageOf(entity: Entity): Age | undefined {
  if (entity.known?.edited) return entity.known.puppet.age;
  const { years } = entity;
  if (years) return YEARS.find(([, below]) => years < below)?.[0] ?? 'old';
  const ages = [...entity.nouns].flatMap((noun) => nounAge(noun) ?? []);
  const byNoun = (['toddler', 'old', 'adult', 'teen', 'child'] as const).find((age) => ages.includes(age));
  const byAdjective = firstIn(looks.AGE_WORDS, adjectivesOf(entity));
  if (byAdjective === 'old') return byNoun === 'child' || byNoun === 'toddler' ? byNoun : 'old';
  if (byAdjective === 'child') return byNoun === 'teen' ? 'child' : (byNoun ?? 'child');
  return byAdjective ?? byNoun;
}

/** Undefined where the story has not said. */
export function isYoung(entity: Entity): boolean | undefined {
  const age = ageOf(entity);
  return age && age !== 'adult' && age !== 'old';
}

export function isWearable({ head, key }: Phrase): boolean {
  const isOnHead = looks.HAIR_WORDS.has(head) || looks.GLASSES.has(head) || looks.BEARDS.has(head);
  return (
    isOnHead ||
    looks.GARMENTS.has(head) ||
    looks.GARMENTS.has(key) ||
    /^(?:hair|wheelchair|trousers|jeans|fur)$/.test(head)
  );
}

function traitsFrom({ head, key, words, modifiers }: Phrase): Partial<Puppet> {
  const colour = firstIn(looks.COLOURS, [...modifiers, ...words]);
  const outfit = looks.GARMENTS.get(key) ?? looks.GARMENTS.get(head);
  if (outfit)
    return outfit === 'shorts' || outfit === 'skirt'
      ? { outfit, bottomColour: colour }
      : { outfit, topColour: colour };
  if (head === 'trousers' || head === 'jeans') return { bottomColour: colour };
  if (head === 'wheelchair') return { wheelchair: true };
  if (head === 'fur') return { skin: colour };
  if (looks.GLASSES.has(head)) return { glasses: true };
  if (looks.BEARDS.has(head)) return { beard: true, hairColour: colour };
  if (head === 'hair') return { hair: firstIn(looks.HAIR_WORDS, modifiers.toReversed()), hairColour: colour };
  return head === 'bun' && !colour ? {} : { hair: looks.HAIR_WORDS.get(head) };
}

function stated(traits: Partial<Puppet>): Partial<Puppet> {
  return Object.fromEntries(Object.entries<unknown>(traits).filter(([, value]) => value !== undefined));
}

/** A family member whom the text gives no species has their relative's. */
export function speciesOf(entity: Entity): string | undefined {
  return entity.species ?? (isFamily(entity) ? entity.owner?.self.species : undefined);
}

export function isFamily({ nouns }: Entity): boolean {
  return [...nouns].some(
    (noun) =>
      (COUNTERPARTS.has(noun) || /^(?:baby|child|parent|grand\w+)$/.test(noun)) &&
      noun !== 'friend' &&
      noun !== 'neighbour',
  );
}

/** The first description counts, so that a puppet does not change as the story goes on. */
export function traitsOf(entity: Entity): Partial<Puppet> {
  const species = speciesOf(entity);
  const adjectives = adjectivesOf(entity);
  const hairColour = firstIn(
    looks.COLOURS,
    adjectives.flatMap((word) => /^(\w+)-haired$|^(blonde?)$/.exec(word)?.slice(1) ?? []),
  );
  const own: Partial<Puppet> = {
    kind: species ? (kindOf(species) ?? 'monster') : undefined,
    age: ageOf(entity),
    build: firstIn(looks.BUILD_WORDS, [...adjectives, ...entity.nouns]),
    skin: species ? (firstIn(looks.COLOURS, entity.modifiers) ?? coatOfSpecies(species)) : undefined,
    hair: adjectives.includes('bald')
      ? 'bald'
      : (firstIn(
          looks.HAIR_WORDS,
          adjectives.flatMap((word) => /^(\w+)-haired$/.exec(word)?.[1] ?? []),
        ) ?? firstIn(looks.HEADWEAR, entity.nouns)),
    hairColour,
    outfit: firstIn(looks.WORKING_CLOTHES, entity.nouns),
    glasses: adjectives.some((word) => looks.GLASSES.has(word)) || undefined,
    beard: adjectives.some((word) => looks.BEARDS.has(word)) || undefined,
  };
  const worn = [...entity.belongings.values()].map(traitsFrom).map(stated);
  return worn.reduceRight((later, earlier) => ({ ...later, ...earlier }), stated(own));
}
