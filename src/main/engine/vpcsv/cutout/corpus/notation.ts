/** Reads the notation of staged stories, which resources/corpus/README.md describes. */
import {
  DEPTHS,
  ELEMENTS,
  EXPRESSIONS,
  isOneOf,
  PLACES,
  POSES,
  PRONOUNS,
  RELATIONS,
  SHOTS,
  SIZES,
  TIMES,
  WEATHERS,
} from '../../../../../shared/vocabulary';
import type * as Words from '../../../../../shared/vocabulary';

export interface StagedCharacter {
  key: string;
  /** What the text calls this character. */
  names: string[];
  pronoun: Words.Pronoun;
  crowd: boolean;
  /** The species, unless human. */
  kind?: string;
}

/** A figure, whose key is a cast member's, or a prop, whose key is its noun. */
export interface StagedPiece {
  key: string;
  isFigure: boolean;
  pose: Words.Pose;
  expression: Words.Expression;
  speaking: boolean;
  facing?: Words.Facing;
  depth: Words.Depth;
  size: Words.Size;
  anchor: Words.Anchor;
  target?: string;
  /** The words marked with `!`: the text leaves no doubt about them. */
  certain: string[];
}

export interface StagedSetting {
  place: Words.Place;
  time: Words.Time;
  weather: Words.Weather;
  shot: Words.Shot;
}

export interface StagedFrame extends StagedSetting {
  text: string;
  /** From left to right. */
  pieces: StagedPiece[];
  /** The keys of those whom the text leaves open. */
  may: string[];
  /** One for each quotation, where several speak. */
  speakers: string[];
}

export interface StagedStory {
  title: string;
  cast: StagedCharacter[];
  frames: StagedFrame[];
}

const OPENING: StagedSetting = { place: 'neutral', time: 'day', weather: 'clear', shot: 'medium' };

const words = (text: string): string[] => text.split(/\s+/).filter(Boolean);

function parseCharacter(entry: string): StagedCharacter {
  const [, key, names, pronoun, kind] =
    /^([A-Z]\S*)(?: \((.+)\))? (\w+)(?: (\w+))?$/.exec(entry.trim()) ?? [];
  const crowd = pronoun === 'crowd';
  if (!key || !pronoun || !(crowd || isOneOf(PRONOUNS, pronoun))) {
    throw new Error(`"${entry.trim()}" is not "Key (names) pronoun kind"`);
  }
  return { key, names: names?.split(/, */) ?? [key], pronoun: crowd ? 'they' : pronoun, crowd, kind };
}

function parseSetting(text: string, before: StagedSetting): StagedSetting {
  const setting: StagedSetting = {
    ...OPENING,
    place: before.place,
    time: before.time,
    weather: before.weather,
  };
  for (const word of words(text)) {
    if (isOneOf(PLACES, word)) setting.place = word;
    else if (isOneOf(TIMES, word)) setting.time = word;
    else if (isOneOf(WEATHERS, word)) setting.weather = word;
    else if (isOneOf(SHOTS, word)) setting.shot = word;
    else throw new Error(`"${word}" is no place, time, weather or shot`);
  }
  return setting;
}

function parsePiece(text: string, cast: StagedCharacter[]): StagedPiece {
  const [key = '', ...traits] = words(text);
  const isFigure = /^[A-Z]/.test(key);
  if (isFigure && !cast.some((member) => member.key === key)) throw new Error(`${key} is not in the cast`);
  const piece: StagedPiece = {
    key,
    isFigure,
    pose: 'stand',
    expression: 'neutral',
    speaking: false,
    depth: 'middle',
    size: 'usual',
    anchor: 'ground',
    certain: [],
  };
  for (const trait of traits) {
    const [word = '', target] = trait.replace(/!$/, '').split(':');
    if (trait.endsWith('!')) piece.certain.push(word);
    if (target && isOneOf(RELATIONS, word)) Object.assign(piece, { anchor: word, target });
    else if (isFigure && isOneOf(POSES, word)) piece.pose = word;
    else if (isFigure && isOneOf(EXPRESSIONS, word)) piece.expression = word;
    else if (isFigure && word === 'says') piece.speaking = true;
    else if (word === '<' || word === '>') piece.facing = word === '<' ? 'left' : 'right';
    else if (isOneOf(DEPTHS, word)) piece.depth = word;
    else if (isOneOf(SIZES, word)) piece.size = word;
    else if (isOneOf(ELEMENTS, word)) piece.anchor = word;
    else throw new Error(`"${trait}" cannot be said of ${key}`);
  }
  return piece;
}

function parseFrame(text: string, staging: string, story: StagedStory): StagedFrame {
  const [setting = '', list = ''] = staging.split('|');
  const pieces = list
    .split(',')
    .filter((entry) => entry.trim())
    .map((entry) => parsePiece(entry, story.cast));
  for (const { key, target } of pieces) {
    if (pieces.filter((piece) => piece.key === key).length > 1) throw new Error(`${key} is listed twice`);
    if (target && (target === key || !pieces.some((piece) => piece.key === target))) {
      throw new Error(`${key} is anchored to ${target}, which is not in the frame`);
    }
  }
  return { ...parseSetting(setting, story.frames.at(-1) ?? OPENING), text, pieces, may: [], speakers: [] };
}

/** Throws one error that lists every faulty line of `source`. */
export function parseStories(source: string, fileName: string): StagedStory[] {
  const stories: StagedStory[] = [];
  const faults: string[] = [];
  let text: string[] = [];
  const readLine = (line: string): void => {
    const story = stories.at(-1);
    const [, note, keys = ''] = /^\/\/ (may|speakers):(.*)/.exec(line) ?? [];
    if (note === 'may' || note === 'speakers')
      story?.frames.at(-1)?.[note].push(...words(keys.replaceAll(',', ' ')));
    else if (line.startsWith('//')) return;
    else if (line.startsWith('# ')) stories.push({ title: line.slice(2), cast: [], frames: [] });
    else if (!story) throw new Error('a story starts with "# Title"');
    else if (line.startsWith('cast:'))
      story.cast = line.slice(5).split(';').filter(Boolean).map(parseCharacter);
    else if (!line.startsWith('=')) text.push(line);
    else {
      const frameText = text.join('\n');
      text = [];
      if (!frameText) throw new Error('a staging needs its text above it');
      story.frames.push(parseFrame(frameText, line.slice(1), story));
    }
  };
  for (const [index, line] of source.split(/\r?\n/).entries()) {
    try {
      if (line.trim()) readLine(line.trim());
    } catch (error) {
      faults.push(`${fileName}:${index + 1}: ${(error as Error).message}`);
    }
  }
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return stories;
}
