/** The author's changes to the cast. Each marks its character as edited, so that the text no longer redescribes it. */
import { designPuppet } from '../art/puppet/design';
import { distinctAliases, namePattern } from '../cast/names';
import { newId } from '../document/basics';
import { characterSchema, KINDS, type Character, type Puppet } from '../document/character';
import { put, remove, type Edit } from '../document/edit';
import type { Frame } from '../document/frame';
import type { Project } from '../document/project';
import type { Mention } from '../document/reading';
import type { Staging } from '../document/staging';
import { hashSeed } from '../random';
import type { Pronoun } from '../vocabulary';
import { correctMention, currentMentions } from './mentions';
import { hasPiece, inTurn, rearrange, replacePiece, reviseFrames } from './recast';

const PRONOUN_FORMS: Record<Pronoun, string[]> = {
  she: ['she', 'her'],
  he: ['he', 'him', 'his'],
  they: ['they', 'them', 'their'],
  it: ['it', 'its'],
};

export function newCharacter(project: Project, name: string, traits: Partial<Puppet> = {}): Character {
  const kind = KINDS.find((one) => one === name.toLowerCase());
  const pronoun = kind && kind !== 'human' ? 'it' : 'they';
  const others = Object.values(project.characters).map(({ puppet }) => puppet);
  const puppet = designPuppet({ kind, ...traits }, { pronoun, seed: hashSeed(name) }, others);
  return characterSchema.parse({ id: newId(), name, pronoun, puppet, edited: true });
}

const bulkOf = ({ crowd, drawings, unknownKind, puppet }: Character): string =>
  JSON.stringify([crowd, drawings, unknownKind, puppet.kind, puppet.age, puppet.build, puppet.wheelchair]);

/** Adds a character, or changes the one with its id. */
export function putCharacter(project: Project, character: Character): Edit {
  const before = project.characters[character.id];
  const isResized = before !== undefined && bulkOf(before) !== bulkOf(character);
  return inTurn(project, [
    (now) => [put(now, 'characters', { ...character, edited: true })],
    (now) => (isResized ? rearrange(now, (staging) => hasPiece(staging, character.id)) : []),
  ]);
}

/** A frame that speaks of one character as another, or as nobody. */
function recast(frame: Frame, id: string, heir: string | null): Frame {
  const one = (other: string | null): string | null => (other === id ? heir : other);
  const several = <Some extends { characters: string[] }>(some: Some): Some => ({
    ...some,
    characters: [...new Set(some.characters.flatMap((other) => one(other) ?? []))],
  });
  const { reading, corrections, balloons } = frame;
  return {
    ...frame,
    corrections: corrections.map(several),
    balloons: balloons.map((balloon) => ({ ...balloon, speaker: one(balloon.speaker) })),
    reading: reading && {
      ...reading,
      mentions: reading.mentions.map(several),
      clauses: reading.clauses.map(several),
      quotes: reading.quotes.map((quote) => ({ ...quote, speaker: one(quote.speaker) })),
    },
  };
}

/** A frame whose words for a character mean its heir or nobody, now and at any later reading. Those that are `spared` are left open. */
export function reassign(
  frame: Frame,
  id: string,
  heir: string | null,
  spared: (mention: Mention) => boolean = () => false,
): Frame {
  const corrected = currentMentions(frame)
    .filter((mention) => mention.characters.includes(id) && !spared(mention))
    .reduce(
      (now, mention) => ({
        ...now,
        ...correctMention(now, mention, mention.characters),
        reading: now.reading,
      }),
      frame,
    );
  return recast(corrected, id, heir);
}

/** The story's words stay as they are. */
export function deleteCharacter(project: Project, id: string): Edit {
  return [
    remove(project, 'characters', id),
    ...reviseFrames(project, (frame) => ({
      ...reassign(frame, id, null),
      staging: frame.staging && replacePiece(frame.staging, id),
    })),
  ];
}

/** `kept` keeps its name and look, and answers to the other's names too. */
export function mergeCharacters(project: Project, gone: Character, kept: Character): Edit {
  const merged: Character = {
    ...kept,
    aliases: distinctAliases(kept.name, [...kept.aliases, gone.name, ...gone.aliases]),
    narrator: kept.narrator || gone.narrator,
    drawings: kept.drawings.length > 0 ? kept.drawings : gone.drawings,
  };
  const restaged = (staging: Staging): Staging => {
    const figure = staging.figures.find(({ id }) => id === gone.id);
    if (!figure) return staging;
    const heir = staging.figures.find(({ id }) => id === kept.id) ?? { ...figure, id: kept.id };
    return replacePiece(staging, gone.id, heir);
  };
  return inTurn(project, [
    (now) => [remove(now, 'characters', gone.id), ...putCharacter(now, merged)],
    (now) =>
      reviseFrames(now, (frame) => ({
        ...reassign(frame, gone.id, kept.id),
        staging: frame.staging && restaged(frame.staging),
      })),
    (now) =>
      Object.values(now.takes)
        .filter(({ staging }) => hasPiece(staging, gone.id))
        .map((take) => put(now, 'takes', { ...take, staging: restaged(take.staging) })),
    (now) => rearrange(now, (staging) => hasPiece(staging, kept.id)),
  ]);
}

/** Changes the words that mean a character. Frames with a word that now means more, or less, are read again. */
export function respell(
  project: Project,
  character: Character,
  changes: Partial<Pick<Character, 'aliases' | 'pronoun'>>,
): Edit {
  const changed = { ...character, ...changes };
  const [before = [], after = []] = [character, changed].map(({ aliases, pronoun }) => [
    ...aliases,
    ...PRONOUN_FORMS[pronoun],
  ]);
  const words = [...before, ...after].filter((word) => before.includes(word) !== after.includes(word));
  const pattern = namePattern(...words);
  const isAffected = ({ text }: Frame): boolean => words.length > 0 && text.search(pattern) >= 0;
  return [
    ...putCharacter(project, changed),
    ...reviseFrames(project, (frame) => (isAffected(frame) ? { reading: null } : {})),
  ];
}
