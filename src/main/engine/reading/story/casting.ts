/** Turns the entities of a story into the project's characters. */
import { designPuppet } from '../../../../shared/art/puppet/design';
import { RESERVED_IDS } from '../../../../shared/document/basics';
import type { Character, Puppet } from '../../../../shared/document/character';
import { hashSeed } from '../../../../shared/random';
import type { Pronoun } from '../../../../shared/vocabulary';
import { isShown } from '../words/species';
import type { Entity } from './entity';
import type { KnownNames } from './known';
import { distinctNames, idFor, Uniques } from './naming';
import { isFamily, speciesOf, traitsOf } from './traits';

/** A new puppet is made unlike this many others. */
const RIVALS = 6;

function pronounOf({ crowd, likelySex, species }: Entity): Pronoun {
  if (crowd) return 'they';
  return likelySex ?? (species ? 'it' : 'they');
}

/** Pairs entities with the known characters that they are, each once, by the surest sign first. */
export function recognise(names: Map<Entity, string[]>, known: KnownNames): Map<Entity, Character> {
  const pairs = new Map<Entity, Character>();
  const free = new Set(known.cast);
  const byName = new Map(known.cast.map((character) => [character.name, character]));
  const signs: ((entity: Entity, own: string[]) => (Character | undefined)[])[] = [
    (entity) => [entity.known],
    (entity) => (entity.narrator ? known.cast.filter(({ narrator }) => narrator) : []),
    (_, [name = '']) => [byName.get(name)],
    (_, own) => own.map((name) => known.named(name)),
  ];
  for (const sign of signs) {
    for (const [entity, own] of names) {
      const character = pairs.has(entity)
        ? undefined
        : sign(entity, own).find((one) => one && free.delete(one));
      if (character) pairs.set(entity, character);
    }
  }
  return pairs;
}

/** Whether a puppet can take on new traits and stay itself. A boy who turns out to be a grandmother cannot. */
function canAdapt(
  { puppet, pronoun: before }: Character,
  pronoun: Pronoun,
  traits: Partial<Puppet>,
): boolean {
  const { kind = puppet.kind, age = puppet.age } = traits;
  const isSameSex = pronoun === before || pronoun === 'they' || kind !== 'human';
  return isSameSex && kind === puppet.kind && age === puppet.age;
}

export class Casting {
  readonly characters = new Map<Entity, Character>();
  private readonly ids: Uniques;
  private readonly puppets: Puppet[];
  /** Somebody is plainly human, so a relative of nobody in particular is too. */
  private readonly hasPeople: boolean;

  /** `isScript` makes adults of those whose age is not given. */
  constructor(
    entities: Entity[],
    private readonly known: KnownNames,
    private readonly isScript: boolean,
  ) {
    this.hasPeople = entities.some((entity) => !speciesOf(entity) && !isFamily(entity) && !entity.crowd);
    const names = distinctNames(entities);
    const pairs = recognise(names, known);
    this.ids = new Uniques('-', [...RESERVED_IDS, ...known.cast.map(({ id }) => id)]);
    this.puppets = [...pairs.values()].map(({ puppet }) => puppet);
    for (const [entity, own] of names) {
      const before = pairs.get(entity);
      // One whom only a correction points to has no words to be described by.
      const isKept = before && (before.edited || (entity.known && entity.labels.length === 0));
      this.characters.set(entity, isKept ? before : this.characterOf(entity, own, before));
    }
  }

  /** The story's characters in order of appearance, then the author's that it does not mention. */
  get cast(): Character[] {
    return [...new Set([...this.characters.values(), ...this.known.cast.filter(({ edited }) => edited)])];
  }

  private characterOf(entity: Entity, [name = '', ...aliases]: string[], before?: Character): Character {
    const id = before?.id ?? this.ids.take(idFor(name));
    const pronoun = pronounOf(entity);
    const species = speciesOf(entity);
    return {
      id,
      name,
      aliases,
      pronoun,
      narrator: entity.narrator,
      crowd: entity.crowd,
      unknownKind: species && !isShown(species) && species !== 'animal' ? species : null,
      edited: false,
      puppet: this.puppetOf(entity, pronoun, id, before),
      drawings: before?.drawings ?? [],
    };
  }

  private puppetOf(entity: Entity, pronoun: Pronoun, id: string, before?: Character): Puppet {
    const traits = traitsOf(entity);
    if (before && canAdapt(before, pronoun, traits)) return { ...before.puppet, ...traits };
    const rivals = this.puppets.slice(-RIVALS).filter((other) => other !== before?.puppet);
    const puppet = designPuppet(
      { ...this.assumed(entity), ...traits },
      { pronoun, seed: hashSeed(id) },
      rivals,
    );
    this.puppets.push(puppet);
    return puppet;
  }

  /** What goes without saying: a crowd is grown up, and relatives look related. */
  private assumed(entity: Entity): Partial<Puppet> {
    const isGrownUp = this.isScript || (entity.crowd && !entity.nouns.has('friend'));
    const age = isGrownUp ? 'adult' : undefined;
    if (!isFamily(entity) || entity.species) return { age };
    const [lead] = this.characters.values();
    if (!entity.owner && (entity.crowd || this.hasPeople))
      return { age, skin: lead?.puppet.kind === 'human' ? lead.puppet.skin : undefined };
    const relative = this.characters.get(entity.owner?.self ?? entity) ?? lead;
    return { age, kind: relative?.puppet.kind, skin: relative?.puppet.skin };
  }
}
