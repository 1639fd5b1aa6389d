/** Parses each frame, and again where the project or the rest of the story shows that it missed a name. */
import { parseFrame, type Parse } from '../parse/parse';
import type { KnownNames } from './known';
import { missedNames } from './missed';
import { surveyOf, type Survey } from './survey';

export interface ParsedStory {
  parses: Parse[];
  survey: Survey;
  /** The frames that come after a heading, or open with a script's. */
  sceneOpenings: Set<number>;
}

const SCENE_HEADING = /^(?:INT|EXT)\./;

export function parseStory(frames: { text: string; heading?: string }[], known: KnownNames): ParsedStory {
  const drafts = frames.map(({ text }) => parseFrame(text));
  const found = surveyOf(drafts);
  const parses = drafts.map((draft) => {
    const missed = [...known.missedIn(draft), ...missedNames(draft, found)];
    return missed.length > 0 ? parseFrame(draft.text, missed) : draft;
  });
  return {
    parses,
    sceneOpenings: new Set(
      frames.flatMap(({ text, heading }, index) => (heading || SCENE_HEADING.test(text) ? index : [])),
    ),
    survey: parses.every((parse, index) => parse === drafts[index]) ? found : surveyOf(parses),
  };
}
