/** Staging by keywords, from the same reading, cast and cues that the model is given. */
import { GROUND, STAGE } from '../../../../../shared/art/stage';
import type { DrawnFrame } from '../../../../../shared/document/drawing';
import type { Reading } from '../../../../../shared/document/reading';
import { propId, stagingSchema, type Staging } from '../../../../../shared/document/staging';
import { arrange } from '../../../../../shared/picture/arrange';
import { findCues, type CuedField } from '../cues/cues';
import type { Story } from '../story';
import { isQuoted } from '../words';

/** The narration's cues for a field. A word that hints at several values counts for the first. */
function keywordsOf(reading: Reading, field: CuedField): { value: string; offset: number }[] {
  return findCues(reading.text).flatMap(({ start, cues }) => {
    const cue = cues.find((some) => some.field === field);
    return cue && !isQuoted(reading, start) ? [{ value: cue.value, offset: start }] : [];
  });
}

function narratedMentions(reading: Reading): Reading['mentions'] {
  return reading.mentions.filter(({ form, start }) => form !== 'owner' && !isQuoted(reading, start));
}

/** Each keyword goes to the nearest mention before it, with any joined to that by "and". The last one wins. */
function bind(reading: Reading, field: CuedField): Map<string, string> {
  const mentions = narratedMentions(reading);
  const bound = new Map<string, string>();
  for (const { value, offset } of keywordsOf(reading, field)) {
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
  const [poses, expressions] = [bind(reading, 'pose'), bind(reading, 'expression')];
  const spot = (index: number): { x: number; y: number } => ({
    x: (STAGE.width * (index + 1)) / (ids.size + names.size + 1),
    y: GROUND.middle.y,
  });
  return stagingSchema.parse({
    place: keywordsOf(reading, 'place').at(-1)?.value ?? before?.place,
    weather: keywordsOf(reading, 'weather').at(-1)?.value,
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
