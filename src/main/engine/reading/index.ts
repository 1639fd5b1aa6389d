/** Reads a story: who is in it, who is meant where, who speaks, and what things it names. */
import type { Character } from '../../../shared/document/character';
import type { Correction, Reading } from '../../../shared/document/reading';
import { parseFrame, type Parse } from './parse/parse';
import { Antecedents } from './story/antecedents';
import { Casting } from './story/casting';
import { placeCorrections } from './story/corrections';
import { hindsightOf } from './story/hindsight';
import { KnownNames } from './story/known';
import { missedNames } from './story/missed';
import { Pass } from './story/pass';
import { readingOf } from './story/reading';
import { surveyOf, type Survey } from './story/survey';

export interface StoryFrame {
  text: string;
  corrections: Correction[];
}

const SCRIPT = /^(?:INT|EXT)\.|^[A-Z][A-Z ]+(?:\(.*\))?: /m;

/** A frame is parsed again where the project or the rest of the story shows that it missed a name. */
function parseStory(texts: string[], known: KnownNames): { parses: Parse[]; survey: Survey } {
  const drafts = texts.map((text) => parseFrame(text));
  const found = surveyOf(drafts);
  const parses = drafts.map((draft) => {
    const missed = [...known.missedIn(draft), ...missedNames(draft, found)];
    return missed.length > 0 ? parseFrame(draft.text, missed) : draft;
  });
  return {
    parses,
    survey: parses.every((parse, index) => parse === drafts[index]) ? found : surveyOf(parses),
  };
}

/** `known` are the project's characters, and `ownProps` the names of the props that the author has drawn. */
export function readStory(
  frames: StoryFrame[],
  known: Character[],
  ownProps: string[],
): { characters: Character[]; readings: Reading[] } {
  const names = new KnownNames(known, ownProps);
  const { parses, survey } = parseStory(
    frames.map(({ text }) => text),
    names,
  );

  // The first pass learns each one's pronoun and which animals matter; the second knows that from the start.
  const first = new Pass({ survey, known: names, hindsight: new Map() });
  const draft = parses.map((parse) => first.read(parse));
  const second = new Pass({ survey, known: names, hindsight: hindsightOf(first.entities) });
  const corrections = frames.map((frame) => frame.corrections);
  const rulings = placeCorrections(corrections, draft, first.cast, names);
  const resolved = parses.map((parse, index) => second.read(parse, rulings[index]));

  const { cast } = second;
  const casting = new Casting(
    cast,
    names,
    frames.some(({ text }) => SCRIPT.test(text)),
  );
  const species = new Set(cast.flatMap((entity) => entity.species ?? []));
  const antecedents = new Antecedents();
  return {
    characters: casting.cast,
    readings: resolved.map((frame) => readingOf(frame, casting.characters, species, names, antecedents)),
  };
}
