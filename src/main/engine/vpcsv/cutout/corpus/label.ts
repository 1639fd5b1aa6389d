/** A staged story as the frames that an author would have made of it. */
import { findProp } from '../../../../../shared/art/props/catalogue';
import { designPuppet } from '../../../../../shared/art/puppet/design';
import { GROUND, STAGE } from '../../../../../shared/art/stage';
import { characterSchema, KINDS, type Character } from '../../../../../shared/document/character';
import type { Wardrobe } from '../../../../../shared/document/project';
import type { Reading } from '../../../../../shared/document/reading';
import {
  figureSchema,
  isFigure,
  propId,
  propSchema,
  stagingSchema,
  type Piece,
  type Staging,
} from '../../../../../shared/document/staging';
import type { Random } from '../../../../../shared/random';
import { isOneOf, type Anchor, type Facing, type Pose } from '../../../../../shared/vocabulary';
import { readStory } from '../../../reading';
import type { Beat } from '../candidates';
import { SCALES } from '../tokens';
import type { StagedCharacter, StagedFrame, StagedPiece, StagedStory } from './notation';

export interface LabelledStory {
  wardrobe: Wardrobe;
  beats: Beat[];
  /** For each frame, those whom its text leaves open, and those whom only the reader found, perhaps under a second name. */
  doubtful: string[][];
}

/** Pieces with these anchors stand where their target does. */
const ATTACHED: readonly Anchor[] = ['held', 'worn', 'on', 'in', 'under'];
const IDLE_POSES: readonly Pose[] = ['stand', 'talk'];
const WIDEST_SPACING = 340;
const USED_WIDTH = 900;
const JITTER = 50;
const LONGEST_PAGE = 380;
const JOINED_SHARE = 0.7;

function characterOf({ key, names, pronoun, crowd, kind = 'human' }: StagedCharacter): Character {
  const [name = key, ...aliases] = names.map((words) =>
    words.replace(/^(the|an?|his|her|my|their|our) /i, ''),
  );
  const puppet = designPuppet({ kind: isOneOf(KINDS, kind) ? kind : 'human' }, { pronoun, seed: 0 }, []);
  return characterSchema.parse({
    id: key,
    name,
    aliases,
    pronoun,
    crowd,
    puppet,
    narrator: key === 'I',
    edited: true,
  });
}

/** The reader may take an animal for a character where the story has it as a prop, or the other way round. */
function identify(piece: StagedPiece, cast: Character[], readings: Reading[]): { id: string; name?: string } {
  const headOf = (phrase: string): string => phrase.toLowerCase().replace(/.* /, '');
  const character = cast.find(({ id, name }) => (piece.isFigure ? id : headOf(name)) === piece.key);
  const noun = headOf(character?.name ?? piece.key);
  const thing = readings.flatMap(({ things }) => things).findLast((other) => headOf(other.noun) === noun);
  const isMentioned = readings.some(({ mentions }) =>
    mentions.some(({ characters }) => character && characters.includes(character.id)),
  );
  if (character && (isMentioned || !thing)) return { id: character.id };
  const name = thing?.prop ?? findProp(noun) ?? noun;
  return { id: propId(name), name };
}

/** Spreads the pieces that stand by themselves evenly across the stage, in their order. */
function positionsOf(pieces: StagedPiece[], random: Random): (piece: StagedPiece) => number {
  const rootOf = (piece: StagedPiece, depth = 0): StagedPiece => {
    const target = pieces.find(({ key }) => key === piece.target);
    return target && ATTACHED.includes(piece.anchor) && depth < pieces.length
      ? rootOf(target, depth + 1)
      : piece;
  };
  const roots = [...new Set(pieces.map((piece) => rootOf(piece)))];
  const spacing = Math.min(WIDEST_SPACING, USED_WIDTH / Math.max(1, roots.length - 1));
  const middle = STAGE.width / 2 + JITTER * random.normal();
  return (piece) => middle + (roots.indexOf(rootOf(piece)) - (roots.length - 1) / 2) * spacing;
}

/** Towards the other figures, or else towards the props. */
function facingOf(piece: StagedPiece, pieces: StagedPiece[], xOf: (piece: StagedPiece) => number): Facing {
  const apart = pieces.filter((other) => xOf(other) !== xOf(piece));
  const figures = apart.filter((other) => other.isFigure);
  const pull = (figures.length > 0 ? figures : apart).reduce(
    (sum, other) => sum + Math.sign(xOf(other) - xOf(piece)),
    0,
  );
  return piece.facing ?? (pull < 0 ? 'left' : 'right');
}

function stagingOf(
  frame: StagedFrame,
  identifyPiece: (piece: StagedPiece) => ReturnType<typeof identify>,
  random: Random,
): Staging {
  const xOf = positionsOf(frame.pieces, random);
  const pieces = frame.pieces.map((piece): Piece => {
    const target = frame.pieces.find(({ key }) => key === piece.target);
    const { id, name } = identifyPiece(piece);
    const placed = {
      ...piece,
      id,
      x: xOf(piece),
      y: GROUND[piece.depth].y,
      facing: facingOf(piece, frame.pieces, xOf),
      target: target ? identifyPiece(target).id : null,
    };
    return name
      ? propSchema.parse({ ...placed, name, scale: SCALES[piece.size] })
      : figureSchema.parse(placed);
  });
  return stagingSchema.parse({
    ...frame,
    figures: pieces.filter(isFigure),
    props: pieces.filter((piece) => !isFigure(piece)),
  });
}

/** The story's text goes through the same reader as an author's, so the model learns to live with its slips. */
export function labelStory(story: StagedStory, random: Random): LabelledStory {
  const texts = story.frames.map(({ text }) => ({ text, corrections: [] }));
  const { characters, readings } = readStory(texts, story.cast.map(characterOf), []);
  const beats = story.frames.flatMap((frame, index): Beat[] => {
    const reading = readings[index];
    const identifyPiece = (piece: StagedPiece): ReturnType<typeof identify> =>
      identify(piece, characters, readings.slice(0, index + 1));
    return reading ? [{ heading: '', reading, staging: stagingOf(frame, identifyPiece, random) }] : [];
  });
  const cast = Object.fromEntries(characters.map((character) => [character.id, character]));
  const found = characters.filter((character) => !character.edited).map(({ id }) => id);
  const doubtful = story.frames.map(({ may }) => [...may, ...found]);
  return { wardrobe: { characters: cast, locations: {}, props: {} }, beats, doubtful };
}

/** The same story seen from the other side. */
export function mirrored(story: LabelledStory): LabelledStory {
  const flip = <Kind extends Piece>(piece: Kind): Kind => ({
    ...piece,
    x: STAGE.width - piece.x,
    facing: piece.facing === 'left' ? 'right' : 'left',
  });
  return {
    ...story,
    beats: story.beats.map(({ staging, ...beat }) => ({
      ...beat,
      staging: staging && { ...staging, figures: staging.figures.map(flip), props: staging.props.map(flip) },
    })),
  };
}

/** Two frames as one page, on which each figure shows the last thing that it did and felt. */
function asOnePage(first: StagedFrame, second: StagedFrame): StagedFrame {
  const pieces = second.pieces.map((piece): StagedPiece => {
    const earlier = first.pieces.find(({ key }) => key === piece.key);
    if (!earlier) return piece;
    const isIdle = IDLE_POSES.includes(piece.pose) && earlier.anchor === piece.anchor;
    return {
      ...piece,
      pose: isIdle && !IDLE_POSES.includes(earlier.pose) ? earlier.pose : piece.pose,
      expression: piece.expression === 'neutral' ? earlier.expression : piece.expression,
      speaking: piece.speaking || earlier.speaking,
    };
  });
  const dropped = first.pieces.filter((piece) => !pieces.some(({ key }) => key === piece.key));
  const may = dropped.map(({ key, isFigure }) => (isFigure ? key : propId(findProp(key) ?? key)));
  return { ...second, text: `${first.text} ${second.text}`, pieces, may: [...second.may, ...may] };
}

/** The same story in longer pages. */
export function joined(story: StagedStory, random: Random): StagedStory {
  const frames: StagedFrame[] = [];
  for (const frame of story.frames) {
    const before = frames.at(-1);
    const fits = before?.place === frame.place && before.text.length + frame.text.length < LONGEST_PAGE;
    if (fits && random.next() < JOINED_SHARE) frames.splice(-1, 1, asOnePage(before, frame));
    else frames.push(frame);
  }
  return { ...story, frames };
}
