/** Holds one drawn frame against its label. */
import type { Character } from '../../../../../shared/document/character';
import type { DrawnFrame } from '../../../../../shared/document/drawing';
import type { Figure } from '../../../../../shared/document/staging';
import type { StagedCharacter } from '../corpus/notation';
import { castKeyOf, figureShows, propShows } from './identify';
import type { FigureLabel, FrameLabel } from './labels';

/** For each measure, whether each thing that the label asks was got right. */
export interface Marks {
  /** One mark: all who must be there are, once, and nobody who may not be. */
  characters: boolean[];
  /** For each character who must be drawn. */
  recall: boolean[];
  /** For each character drawn, leaving out those whom the text leaves open. */
  precision: boolean[];
  pose: boolean[];
  expression: boolean[];
  place: boolean[];
  things: boolean[];
  speakers: boolean[];
}

export interface Scoring {
  cast: StagedCharacter[];
  characters: Record<string, Character>;
}

/** Someone in the picture. A stranger to the labels has no key. */
interface Seen extends Pick<Figure, 'pose' | 'expression'> {
  key: string | undefined;
}

function whoIsSeen({ staging }: DrawnFrame, label: FrameLabel, { cast, characters }: Scoring): Seen[] {
  const nouns = label.things.flatMap((thing) => thing.nouns);
  const figures = staging.figures.flatMap(({ id, pose, expression }): Seen[] => {
    const character = characters[id];
    const key = character && castKeyOf(character, cast);
    const isThing = !key && character && nouns.some((noun) => figureShows(character, noun));
    return isThing ? [] : [{ key, pose, expression }];
  });
  const animals = staging.props.flatMap(({ name }): Seen[] => {
    if (nouns.some((noun) => propShows(name, noun))) return [];
    const member = cast.find(({ kind }) => kind && propShows(name, kind));
    return member ? [{ key: member.key, pose: 'stand', expression: 'neutral' }] : [];
  });
  return [...figures, ...animals];
}

function precisionOf(seen: Seen[], labels: FigureLabel[], cast: StagedCharacter[]): boolean[] {
  return seen.flatMap(({ key = '' }, index) => {
    const fitting = labels.filter(({ keys }) => keys.includes(key));
    if (fitting.length === 0) return [false];
    const isRepeat = seen.slice(0, index).some((other) => other.key === key);
    if (isRepeat) return cast.some((member) => member.key === key && member.crowd) ? [] : [false];
    return fitting.some(({ optional }) => !optional) ? [true] : [];
  });
}

export function markFrame(frame: DrawnFrame, label: FrameLabel, scoring: Scoring): Marks {
  const { staging, reading } = frame;
  const { cast, characters } = scoring;
  const seen = whoIsSeen(frame, label, scoring);
  const required = label.figures.filter(({ optional }) => !optional);
  const drawnAs = ({ keys }: FigureLabel): Seen[] => seen.filter(({ key = '' }) => keys.includes(key));
  const recall = required.map((figure) => drawnAs(figure).length > 0);
  const precision = precisionOf(seen, label.figures, cast);

  const isShown = (noun: string): boolean =>
    noun === staging.weather ||
    staging.props.some(({ name }) => propShows(name, noun)) ||
    staging.figures.some(({ id }) => characters[id] && figureShows(characters[id], noun));

  return {
    characters: [[...recall, ...precision].every(Boolean)],
    recall,
    precision,
    pose: required
      .filter(({ poses }) => poses.length > 0)
      .map((figure) => drawnAs(figure).some(({ pose }) => figure.poses.includes(pose))),
    expression: required
      .filter(({ expressions }) => expressions.length > 0)
      .map((figure) => drawnAs(figure).some(({ expression }) => figure.expressions.includes(expression))),
    place: label.place && label.place !== 'neutral' ? [staging.place === label.place] : [],
    things: label.things.filter(({ optional }) => !optional).map(({ nouns }) => nouns.some(isShown)),
    speakers: label.quotations.map(({ start, end, speaker }) => {
      const quote = reading.quotes.find((found) => found.start < end && found.end > start);
      const character = characters[quote?.speaker ?? ''];
      return character !== undefined && castKeyOf(character, cast) === speaker;
    }),
  };
}
