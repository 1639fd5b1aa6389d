/** Reads a story: who is in it, who is meant where, who speaks, and what things it names. */
import type { Character } from '../../../shared/document/character';
import type { Correction, Reading } from '../../../shared/document/reading';
import { parseFrame, type Parse } from './parse/parse';
import { Casting } from './story/casting';
import { placeCorrections } from './story/corrections';
import type { Entity } from './story/entity';
import { hindsightOf } from './story/hindsight';
import type { Hindsight } from './story/identify';
import { KnownNames } from './story/known';
import { Pass, type ResolvedFrame } from './story/pass';
import { readingOf } from './story/reading';
import { survey } from './story/survey';

export interface StoryFrame {
  text: string;
  corrections: Correction[];
}

const SCRIPT = /^(?:INT|EXT)\.|^[A-Z][A-Z ]+(?:\(.*\))?: /m;

function parseWith(known: KnownNames, text: string): Parse {
  const parse = parseFrame(text);
  const missed = known.missedIn(parse);
  return missed.length > 0 ? parseFrame(text, missed) : parse;
}

/** `known` are the project's characters, and `ownProps` the names of the props that the author has drawn. */
export function readStory(frames: StoryFrame[], known: Character[], ownProps: string[]): { characters: Character[]; readings: Reading[] } {
  const names = new KnownNames(known, ownProps);
  const parsed = frames.map(({ text, corrections }) => {
    const parse = parseWith(names, text);
    return { parse, corrections: placeCorrections(parse, corrections) };
  });
  const surveyed = survey(parsed.map(({ parse }) => parse));
  const readThrough = (hindsight: Hindsight): { resolved: ResolvedFrame[]; entities: Entity[] } => {
    const pass = new Pass({ survey: surveyed, known: names, hindsight });
    return { resolved: parsed.map(({ parse, corrections }) => pass.read(parse, corrections)), entities: pass.entities };
  };
  // The first pass learns each one's pronoun and which animals matter; the second knows that from the start.
  const { resolved, entities } = readThrough(hindsightOf(readThrough(new Map()).entities));
  const cast = entities.filter((entity) => entity.self === entity && entity.cast);
  const casting = new Casting(cast, names, frames.some(({ text }) => SCRIPT.test(text)));
  const species = new Set(cast.flatMap((entity) => entity.species ?? []));
  return {
    characters: casting.cast,
    readings: resolved.map((frame) => readingOf(frame, casting.characters, species, names)),
  };
}
