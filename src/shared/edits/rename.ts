/** Renames a character in the story itself. Readings move with the words, so that no frame is drawn again. */
import { findProp } from '../art/props/catalogue';
import { distinctAliases, isSameName, namePattern } from '../cast/names';
import { balloonsFor } from '../document/balloon';
import { KINDS, type Character } from '../document/character';
import { put, type Edit } from '../document/edit';
import type { Frame } from '../document/frame';
import { settingsOf, type Project } from '../document/project';
import type { Reading, Span } from '../document/reading';
import { isOneOf } from '../vocabulary';
import { capitalised } from '../words';
import { reviseFrames } from './recast';

interface Replacement extends Span {
  words: string;
}

const DETERMINER = /(?<!\p{L})(?:the|an?|my|your|his|her|our|their) $/iu;
const SENTENCE_START = /(?:^|[.!?"“‘]\s*)$/;

const isCapitals = (words: string): boolean => /\p{Lu}.*\p{Lu}/u.test(words) && !/\p{Ll}/u.test(words);

function isCommonNoun(name: string): boolean {
  const noun = name.toLowerCase().split(' ').at(-1) ?? '';
  return /^\p{Ll}/u.test(name) || isOneOf(KINDS, noun) || findProp(noun) !== null;
}

/** "The fox" becomes "Felix" or "The wolf", "a fox" "an owl", and "MIA" "ZOE". */
function replacementAt(text: string, { start, end }: Span, name: string): Replacement {
  const old = text.slice(start, end);
  if (isCapitals(old)) return { start, end, words: name.toUpperCase() };
  if (!/^\p{Ll}/u.test(old)) return { start, end, words: capitalised(name) };
  const [determiner = ''] = DETERMINER.exec(text.slice(0, start)) ?? [];
  if (!isCommonNoun(name)) return { start: start - determiner.length, end, words: name };
  const noun = name.toLowerCase();
  if (!/^an? $/i.test(determiner)) return { start, end, words: noun };
  const article = determiner.charAt(0) + (/^[aeiou]/.test(noun) ? 'n' : '');
  return { start: start - determiner.length, end, words: `${article} ${noun}` };
}

function replaced(text: string, replacements: readonly Replacement[]): string {
  return replacements.reduceRight(
    (now, { start, end, words }) => now.slice(0, start) + words + now.slice(end),
    text,
  );
}

function moved(reading: Reading, replacements: readonly Replacement[]): Reading {
  const at = (offset: number): number =>
    replacements.reduce((now, { start, end, words }) => {
      if (offset >= end) return now + words.length - (end - start);
      return offset > start ? now - (offset - start) : now;
    }, offset);
  const move = <Some extends Span>(spans: Some[]): Some[] =>
    spans
      .map((span) => ({ ...span, start: at(span.start), end: at(span.end) }))
      .filter(({ start, end }) => start < end);
  const { text, mentions, quotes, things, clauses } = reading;
  return {
    text: replaced(text, replacements),
    mentions: move(mentions),
    quotes: move(quotes),
    things: move(things),
    clauses: move(clauses),
  };
}

class Renaming {
  readonly #id: string;
  /** Old and new: the whole name, and each word of it that is used alone. */
  readonly #pairs: [string, string][];
  readonly #pattern: RegExp;

  constructor({ id, name: old, aliases }: Character, name: string) {
    const [before, after] = [old.split(' '), name.split(' ')];
    const parts = before.flatMap((word, index): [string, string][] =>
      aliases.includes(word) ? [[word, before.length === after.length ? (after[index] ?? name) : name]] : [],
    );
    this.#id = id;
    this.#pairs = [[old, name], ...parts];
    this.#pattern = namePattern(...this.#pairs.map(([from]) => from));
  }

  /** For words that have not been read, where only a capital tells Rose from a rose. */
  plain(text: string): string {
    return replaced(text, this.#find(text, null));
  }

  frame(frame: Frame): Partial<Frame> {
    const reading = frame.reading?.text === frame.text ? frame.reading : null;
    const replacements = this.#find(frame.text, reading);
    const renamed = reading && replacements.length > 0 ? moved(reading, replacements) : null;
    const balloons = frame.balloons.map((balloon) => ({ ...balloon, text: this.plain(balloon.text) }));
    return {
      text: replaced(frame.text, replacements),
      heading: this.plain(frame.heading),
      notes: this.plain(frame.notes),
      reading: renamed ?? frame.reading,
      balloons: renamed ? balloonsFor(renamed, balloons) : balloons,
      corrections: frame.corrections.map((one) =>
        one.characters.includes(this.#id) ? { ...one, words: this.plain(one.words) } : one,
      ),
    };
  }

  #find(text: string, reading: Reading | null): Replacement[] {
    return [...text.matchAll(this.#pattern)].flatMap(({ index: start, 0: words }) => {
      const span = { start, end: start + words.length };
      const [, name] = this.#pairs.find(([from]) => isSameName(from, words)) ?? [];
      return name && this.#isMeant(text, span, reading) ? replacementAt(text, span, name) : [];
    });
  }

  #isMeant(text: string, { start, end }: Span, reading: Reading | null): boolean {
    const overlaps = (span: Span): boolean => span.start < end && start < span.end;
    const mention = reading?.mentions.find(overlaps);
    if (mention) return mention.form !== 'pronoun' && mention.characters.includes(this.#id);
    if (/^\p{Ll}/u.test(text.slice(start)) || reading?.things.some(overlaps)) return false;
    // The reader has passed over the first word of "Will you come?".
    return !(reading && SENTENCE_START.test(text.slice(0, start)) && text[end] === ' ');
  }
}

export function renameCharacter(project: Project, character: Character, name: string): Edit {
  const renaming = new Renaming(character, name);
  const frames = reviseFrames(project, (frame) => renaming.frame(frame));
  // A name that the story never spells out, such as "Man 2", is how the reader knows this character again.
  const former = frames.length === 0 && !character.edited && !character.narrator ? [character.name] : [];
  const aliases = distinctAliases(name, [
    ...character.aliases.map((alias) => renaming.plain(alias)),
    ...former,
  ]);
  const settings = settingsOf(project);
  const title = renaming.plain(settings.title);
  return [
    put(project, 'characters', { ...character, name, aliases, edited: true }),
    ...frames,
    ...(title === settings.title ? [] : [put(project, 'settings', { ...settings, title })]),
    ...Object.values(project.locations).flatMap((location) => {
      const renamed = renaming.plain(location.name);
      return renamed === location.name ? [] : put(project, 'locations', { ...location, name: renamed });
    }),
  ];
}
