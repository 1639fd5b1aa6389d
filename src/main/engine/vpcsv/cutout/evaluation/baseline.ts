/** Staging by keywords, from the same reading and cast that the model is given. */
import { GROUND, STAGE } from '../../../../../shared/art/stage';
import type { DrawnFrame } from '../../../../../shared/document/drawing';
import type { Reading } from '../../../../../shared/document/reading';
import { propId, stagingSchema, type Staging } from '../../../../../shared/document/staging';
import { arrange } from '../../../../../shared/picture/arrange';
import type { Story } from '../story';
import { isQuoted } from '../words';
import { EXPRESSION_KEYWORDS, PLACE_KEYWORDS, POSE_KEYWORDS, RAIN_KEYWORDS } from './keywords';

function narratedWords(reading: Reading): { word: string; offset: number }[] {
  return [...reading.text.matchAll(/\p{L}+/gu)]
    .filter(({ index }) => !isQuoted(reading, index))
    .map(({ index, 0: word }) => ({ word: word.toLowerCase(), offset: index }));
}

function narratedMentions(reading: Reading): Reading['mentions'] {
  return reading.mentions.filter(({ form, start }) => form !== 'owner' && !isQuoted(reading, start));
}

/** Each keyword goes to the nearest mention before it, with any joined to that by "and". The last one wins. */
function bind<Value>(reading: Reading, keywords: Map<string, Value>): Map<string, Value> {
  const mentions = narratedMentions(reading);
  const bound = new Map<string, Value>();
  for (const { word, offset } of narratedWords(reading)) {
    const value = keywords.get(word);
    if (!value) continue;
    const [nearest = mentions[0], before] = mentions.filter(({ end }) => end <= offset).reverse();
    const isJoined = before && reading.text.slice(before.end, nearest?.start).trim() === 'and';
    for (const id of [...(nearest?.characters ?? []), ...(isJoined ? before.characters : [])]) {
      bound.set(id, value);
    }
  }
  return bound;
}

export function stageByKeywords(reading: Reading, before?: Staging): Staging {
  const speakers = reading.quotes.flatMap(({ speaker, offstage }) => (speaker && !offstage ? [speaker] : []));
  const ids = new Set([...narratedMentions(reading).flatMap(({ characters }) => characters), ...speakers]);
  const names = new Set(reading.things.flatMap(({ prop }) => prop ?? []));
  const [poses, expressions] = [bind(reading, POSE_KEYWORDS), bind(reading, EXPRESSION_KEYWORDS)];
  const words = narratedWords(reading).map(({ word }) => word);
  const spot = (index: number): { x: number; y: number } => ({
    x: (STAGE.width * (index + 1)) / (ids.size + names.size + 1),
    y: GROUND.middle.y,
  });
  return stagingSchema.parse({
    place: words.flatMap((word) => PLACE_KEYWORDS.get(word) ?? []).at(-1) ?? before?.place,
    weather: words.some((word) => RAIN_KEYWORDS.has(word)) ? 'rain' : 'clear',
    figures: [...ids].map((id, index) => ({
      id,
      ...spot(index),
      pose: poses.get(id) ?? (speakers.includes(id) ? 'talk' : 'stand'),
      expression: expressions.get(id),
      speaking: speakers.includes(id),
    })),
    props: [...names].map((name, index) => ({ id: propId(name), name, ...spot(ids.size + index) })),
  });
}

export function* drawByKeywords({ beats, wardrobe }: Story): Generator<DrawnFrame> {
  let staging: Staging | undefined;
  for (const { id, reading } of beats) {
    staging = arrange(stageByKeywords(reading, staging), wardrobe);
    yield { id, reading, staging };
  }
}
