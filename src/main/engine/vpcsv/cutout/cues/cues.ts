/**
 * Finds the words that hint at a pose, an expression or a setting. They are only hints: the model weighs whose
 * they are, whether they happen, and which of several to draw.
 *
 * In the lists, an underscore joins the words of a phrase and `*` is any word. Any word may be inflected.
 */
import { PLACE_INFO } from '../../../../../shared/art/places/info';
import type { Span } from '../../../../../shared/document/reading';
import { ANCHORS, EXPRESSIONS, PLACES, POSES, TIMES, WEATHERS } from '../../../../../shared/vocabulary';
import { wordSet } from '../../../reading/words/list';
import { ANCHOR_CUES } from './anchors';
import { EXPRESSION_CUES } from './expressions';
import { formsOf } from './forms';
import { POSE_CUES } from './poses';
import { PRESENCE_CUES, PRESENCES, SCENE_CUES } from './presence';
import { IDIOMS, PLACE_CUES, TIME_CUES, WEATHER_CUES } from './settings';

export type CuedField = 'pose' | 'expression' | 'place' | 'time' | 'weather' | 'anchor' | 'which' | 'scene';

export interface Cue {
  field: CuedField;
  value: string;
  words: string;
}

const cuesOf = <Value extends string>(
  field: CuedField,
  values: readonly Value[],
  wordsOf: (value: Value) => string,
): Cue[] => values.map((value) => ({ field, value, words: wordsOf(value) }));

/** Every value of every cued field, in the codebook's order. */
export const CUES: readonly Cue[] = [
  ...cuesOf('pose', POSES, (pose) => POSE_CUES[pose]),
  ...cuesOf('expression', EXPRESSIONS, (expression) => EXPRESSION_CUES[expression]),
  ...cuesOf('place', PLACES, (place) => [...PLACE_INFO[place].names, PLACE_CUES[place]].join(' ')),
  ...cuesOf('time', TIMES, (time) => TIME_CUES[time]),
  ...cuesOf('weather', WEATHERS, (weather) => WEATHER_CUES[weather]),
  ...cuesOf('anchor', ANCHORS, (anchor) => ANCHOR_CUES[anchor]),
  ...cuesOf('which', PRESENCES, (presence) => PRESENCE_CUES[presence]),
  { field: 'scene', value: 'new', words: SCENE_CUES },
];

interface Phrase {
  /** The forms of each word after the first; none for `*`. */
  rest: (string[] | undefined)[];
  cue?: Cue;
}

function indexPhrases(): Map<string, Phrase[]> {
  const byFirstWord = new Map<string, Phrase[]>();
  for (const cue of [...CUES, undefined]) {
    for (const phrase of wordSet(cue?.words ?? IDIOMS)) {
      const [first = '', ...others] = phrase.split(' ');
      const rest = others.map((word) => (word === '*' ? undefined : formsOf(word)));
      for (const form of formsOf(first))
        byFirstWord.set(form, [...(byFirstWord.get(form) ?? []), { rest, cue }]);
    }
  }
  return byFirstWord;
}

let phrases: Map<string, Phrase[]> | undefined;

/** In text order. The longest phrase wins, so that "her face fell" is no fall, though "sat on his lap" keeps its "on". */
export function findCues(text: string): (Span & { cues: Cue[] })[] {
  phrases ??= indexPhrases();
  const words = [...text.matchAll(/\p{L}+(?:-\p{L}+)*/gu)];
  const wordAt = (index: number): string => words[index]?.[0].toLowerCase() ?? '';
  const found: (Span & { cues: Cue[] })[] = [];
  let free = 0;
  for (const [index, { index: start, 0: word }] of words.entries()) {
    const fitting = (phrases.get(wordAt(index)) ?? []).filter(({ rest }) =>
      rest.every((forms, offset) => forms?.includes(wordAt(index + 1 + offset)) ?? true),
    );
    const longest = Math.max(0, ...fitting.map(({ rest }) => rest.length));
    const counts = ({ rest, cue }: Phrase): boolean =>
      cue?.field === 'anchor' || (index >= free && rest.length === longest);
    const cues = fitting.filter(counts).flatMap(({ cue }) => cue ?? []);
    if (cues.length > 0) found.push({ start, end: start + word.length, cues });
    if (index >= free) free = index + 1 + longest;
  }
  return found;
}
