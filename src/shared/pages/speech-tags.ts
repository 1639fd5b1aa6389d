/** Finds the "said Mia" that a balloon's tail makes needless. */
import type { Balloon } from '../document/balloon';
import type { Character } from '../document/character';

const PRONOUNS = ['i', 'we', 'you', 'he', 'she', 'it', 'they'];
const PLAIN = /^(?:said|says?|ask(?:ed|s)?|repl(?:y|ied|ies)|answer(?:ed|s)?|add(?:ed|s)?)$/;

/** A verb that tells the manner goes only where the balloon's shape tells it too. */
const MANNERS: Partial<Record<Balloon['kind'], RegExp>> = {
  shout: /^(?:(?:shout|yell|call|exclaim)(?:ed|s)?|cried|cries)$/,
  whisper: /^whisper(?:ed|s)?$/,
  thought: /^(?:thought|thinks?)$/,
};

const EXTENSION = /\((?:V\.?O\.?|O\.?[SC]\.?|CONT['’]?D\.?)\)/gi;

function normalised(words: string): string {
  return words
    .toLowerCase()
    .replace(/[\s.,:;—–]+/g, ' ')
    .trim();
}

/** Whether the words are no more than the speaker and a verb of saying, in either order. */
export function isBareTag(words: string, { kind }: Balloon, speaker: Character): boolean {
  const names = [...PRONOUNS, speaker.name, ...speaker.aliases].map((name) =>
    withoutArticle(normalised(name)),
  );
  const parts = normalised(words).split(' ');
  const isTag = (verb = '', subject: string[]): boolean =>
    (PLAIN.test(verb) || (MANNERS[kind]?.test(verb) ?? false)) &&
    names.includes(withoutArticle(subject.join(' ')));
  return isTag(parts[0], parts.slice(1)) || isTag(parts.at(-1), parts.slice(0, -1));
}

function withoutArticle(name: string): string {
  return name.replace(/^the /, '');
}

/** What a script's cue says in brackets, without the marks that are meant for the crew. */
export function directionIn(parenthetical: string): string {
  return parenthetical.replace(EXTENSION, '').trim();
}
