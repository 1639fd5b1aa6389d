/** Reads a story: who is in it, who is meant where, who speaks, and what things it names. */
import type { Character } from '../../../shared/document/character';
import type { Correction, Reading } from '../../../shared/document/reading';
import { Judge } from './judge/judge';
import { Antecedents } from './story/antecedents';
import { Casting } from './story/casting';
import { KnownNames } from './story/known';
import { parseStory } from './story/parse-story';
import { readingOf } from './story/reading';
import { resolveStory } from './story/resolve';

export interface StoryFrame {
  /** Of the scene or chapter that it opens. */
  heading?: string;
  text: string;
  corrections: Correction[];
}

const SCRIPT = /^(?:INT|EXT)\.|^[A-Z][A-Z ]+(?:\(.*\))?: /m;

const judge = new Judge();

/** `known` are the project's characters, and `ownProps` the names of the props that the author has drawn. */
export function readStory(
  frames: StoryFrame[],
  known: Character[],
  ownProps: string[],
): { characters: Character[]; readings: Reading[] } {
  const names = new KnownNames(known, ownProps);
  const corrections = frames.map((frame) => frame.corrections);
  const { cast, frames: resolved } = resolveStory(parseStory(frames, names), names, judge, corrections);
  const isScript = frames.some(({ text }) => SCRIPT.test(text));
  const casting = new Casting(cast, names, isScript);
  const species = new Set(cast.flatMap((entity) => entity.species ?? []));
  const antecedents = new Antecedents();
  return {
    characters: casting.cast,
    readings: resolved.map((frame) => readingOf(frame, casting.characters, species, names, antecedents)),
  };
}
