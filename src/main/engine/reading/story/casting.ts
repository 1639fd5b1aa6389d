/** Turns the entities of a story into the project's characters. */
import { designPuppet } from '../../../../shared/art/puppet/design';
import type { Character, Puppet } from '../../../../shared/document/character';
import { hashSeed } from '../../../../shared/random';
import type { Pronoun } from '../../../../shared/vocabulary';
import type { Phrase } from '../parse/phrases';
import { CONTRASTS } from '../words/looks';
import { PLAIN_PEOPLE } from '../words/people';
import { isShown } from '../words/species';
import type { Entity } from './entity';
import { plainName, type KnownNames } from './known';
import { isFamily, speciesOf, traitsOf } from './traits';

/** A new puppet is made unlike this many others. */
const RIVALS = 8;
const ID_LENGTH = 60;

const capitalised = (text: string): string => text.replace(/^./u, (letter) => letter.toUpperCase());

function wording({ text, type, proper }: Phrase): string {
  const words = text.replace(/\s+/g, ' ');
  if (type === 'noun' && !proper) return words.toLowerCase();
  return words === words.toUpperCase() && words.length > 2
    ? words.toLowerCase().replace(/(?<![\p{L}'’])\p{L}/gu, capitalised)
    : words;
}

/** What to call an entity, the best first: a name, then a noun used as one, then the most telling noun. */
function namesOf(entity: Entity): string[] {
  const rank = ({ type, proper, head }: Phrase): number =>
    type === 'name' ? 0 : proper ? 1 : PLAIN_PEOPLE.has(head) ? 3 : 2;
  const labels = [...entity.labels.values()]
    .filter(
      (label) => label.type === 'name' || label.proper || (label.role !== 'predicate' && !entity.narrator),
    )
    .sort((a, b) => rank(a) - rank(b));
  const [best] = labels;
  if (!best) return [entity.narrator ? 'Narrator' : entity.sex === 'she' ? 'She' : 'He'];
  const contrast = rank(best) > 1 ? best.modifiers.filter((word) => CONTRASTS.has(word)).join(' ') : '';
  const names = [
    capitalised(contrast ? `${contrast} ${wording(best)}` : wording(best)),
    ...labels.map(wording),
  ];
  return [...new Map(names.toReversed().map((name) => [plainName(name), name])).keys()]
    .reverse()
    .map((plain) => names.find((name) => plainName(name) === plain) ?? plain)
    .sort((a, b) => names.indexOf(a) - names.indexOf(b));
}

function pronounOf(entity: Entity): Pronoun {
  if (entity.crowd) return 'they';
  return entity.likelySex ?? (entity.species ? 'it' : 'they');
}

function unique(wanted: string, taken: Set<string>, separator: string): string {
  let choice = wanted;
  for (let number = 2; taken.has(choice); number++) choice = `${wanted}${separator}${number}`;
  taken.add(choice);
  return choice;
}

function idFor(name: string): string {
  const letters = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return (letters.match(/[\p{L}\p{N}]+/gu) ?? ['character']).join('-').slice(0, ID_LENGTH);
}

/** Pairs entities with the known characters that they are, each once. */
function recognise(
  entities: Entity[],
  names: Map<Entity, string[]>,
  known: KnownNames,
): Map<Entity, Character> {
  const pairs = new Map<Entity, Character>();
  const free = new Set(known.cast);
  const byName = new Map(known.cast.map((character) => [character.name, character]));
  const ways: ((entity: Entity, own: string[]) => (Character | undefined)[])[] = [
    (entity) => [entity.known],
    (entity) => (entity.narrator ? known.cast.filter(({ narrator }) => narrator) : []),
    (_, own) => [byName.get(own[0] ?? '')],
    (_, own) => own.map((name) => known.named(name)),
  ];
  for (const way of ways) {
    for (const entity of entities.filter((unpaired) => !pairs.has(unpaired))) {
      const character = way(entity, names.get(entity) ?? []).find((found) => found && free.delete(found));
      if (character) pairs.set(entity, character);
    }
  }
  return pairs;
}

export class Casting {
  readonly characters = new Map<Entity, Character>();
  private readonly ids: Set<string>;

  /** `grownUp` makes adults of those whose age is not given, as suits a film script. */
  constructor(
    entities: Entity[],
    private readonly known: KnownNames,
    private readonly grownUp: boolean,
  ) {
    this.ids = new Set(known.cast.map(({ id }) => id));
    const taken = new Set<string>();
    const names = new Map(
      entities.map((entity) => {
        const [name = '', ...aliases] = namesOf(entity);
        const owner = taken.has(name) && entity.owner ? namesOf(entity.owner.self)[0] : undefined;
        return [entity, [unique(owner ? `${owner}’s ${name.toLowerCase()}` : name, taken, ' '), ...aliases]];
      }),
    );
    const pairs = recognise(entities, names, known);
    const puppets = [...pairs.values()].map(({ puppet }) => puppet);
    for (const entity of entities) {
      const before = pairs.get(entity);
      const isKept =
        before && (before.edited || (entity.labels.size === 0 && !entity.narrator && entity.known));
      const character = isKept
        ? before
        : this.describe(entity, names.get(entity) ?? [], before, puppets.slice(-RIVALS));
      if (character.puppet !== before?.puppet) puppets.push(character.puppet);
      this.characters.set(entity, character);
    }
  }

  /** The story's characters in order of appearance, then the author's that it does not mention. */
  get cast(): Character[] {
    const found = new Set(this.characters.values());
    return [...found, ...this.known.cast.filter((character) => character.edited && !found.has(character))];
  }

  private describe(
    entity: Entity,
    [name = '', ...aliases]: string[],
    before: Character | undefined,
    others: Puppet[],
  ): Character {
    const id = before?.id ?? unique(idFor(name), this.ids, '-');
    const pronoun = pronounOf(entity);
    const species = speciesOf(entity);
    const traits = traitsOf(entity);
    const isSameSex =
      pronoun === before?.pronoun || pronoun === 'they' || pronoun === 'it' || traits.kind !== undefined;
    const isAlike =
      before &&
      isSameSex &&
      before.puppet.kind === (traits.kind ?? before.puppet.kind) &&
      before.puppet.age === (traits.age ?? before.puppet.age);
    const hints = { pronoun, seed: hashSeed(id) };
    const rivals = others.filter((other) => other !== before?.puppet);
    const puppet = isAlike
      ? { ...before.puppet, ...traits }
      : designPuppet({ ...this.defaults(entity), ...traits }, hints, rivals);
    const { narrator, crowd } = entity;
    const unknownKind = species && !isShown(species) && species !== 'animal' ? species : null;
    return {
      id,
      name,
      aliases,
      pronoun,
      narrator,
      crowd,
      unknownKind,
      edited: false,
      puppet,
      drawings: before?.drawings ?? [],
    };
  }

  /** Relatives look related. */
  private defaults(entity: Entity): Partial<Puppet> {
    const [lead] = this.characters.values();
    const relative =
      isFamily(entity) && !entity.species
        ? (this.characters.get(entity.owner?.self ?? entity) ?? lead)
        : undefined;
    const age = this.grownUp || (entity.crowd && !entity.nouns.has('friend')) ? 'adult' : undefined;
    return relative ? { age, kind: relative.puppet.kind, skin: relative.puppet.skin } : { age };
  }
}
