/** Draws the frames of a story in order, each with the four before it as context. */
import type { Character } from '../../../../shared/document/character';
import {
  WINDOW,
  type DrawnFrame,
  type DrawRequest,
  type DrawTarget,
} from '../../../../shared/document/drawing';
import type { Wardrobe } from '../../../../shared/document/project';
import { stagingSchema, type Staging } from '../../../../shared/document/staging';
import { arrange } from '../../../../shared/picture/arrange';
import { hashSeed, Random } from '../../../../shared/random';
import { readStory } from '../../reading';
import type { Rules } from '../codebook';
import type { Beat } from './candidates';
import { cutoutRules } from './rules';
import { isQuoted } from './words';
import type { CutoutWorld } from './world';

export interface Story {
  /** The cast that the text has now. */
  characters: Character[];
  wardrobe: Wardrobe;
  beats: (Beat & { id: string })[];
}

const byId = <Row extends { id: string }>(rows: Row[]): Record<string, Row> =>
  Object.fromEntries(rows.map((row) => [row.id, row]));

export function storyOf(request: Omit<DrawRequest, 'targets' | 'seed'>): Story {
  const ownProps = request.props.map((prop) => prop.name);
  const { characters, readings } = readStory(request.frames, request.characters, ownProps);
  return {
    characters,
    wardrobe: {
      characters: byId([...request.characters, ...characters]),
      locations: byId(request.locations),
      props: byId(request.props),
    },
    beats: request.frames.flatMap(({ id, heading, staging }, index) => {
      const reading = readings[index];
      return reading ? [{ id, heading, reading, staging }] : [];
    }),
  };
}

/** The project's own location that the heading or the narration names, as if the author had pinned it. */
function withNamedLocation(beat: Beat, { locations }: Wardrobe): Staging | null {
  const plain = (text: string): string => text.toLowerCase().replaceAll('’', "'");
  const named = Object.values(locations).find(({ name }) => {
    const offset = plain(beat.reading.text).indexOf(plain(name));
    return plain(beat.heading).includes(plain(name)) || (offset >= 0 && !isQuoted(beat.reading, offset));
  });
  if (!named || beat.staging?.pins.includes('place')) return beat.staging;
  const pins = [...(beat.staging?.pins ?? []), 'place'];
  return stagingSchema.parse({ ...beat.staging, place: named.place, location: named.id, pins });
}

async function stageLast(
  beats: Beat[],
  { take, keep }: DrawTarget,
  { world, seed, rules = cutoutRules }: Drawing,
  wardrobe: Wardrobe,
): Promise<Staging | null> {
  const [beat, before] = beats.toReversed();
  if (!beat || (keep === 'all' && beat.staging)) return beat?.staging ?? null;
  const given = withNamedLocation(beat, wardrobe);
  // Seeded by the words and not by the frame's id, so that the same story always gives the same frames.
  const sampling = {
    rules,
    firstTake: take === 0,
    random: new Random(hashSeed(seed, take, beat.reading.text)),
  };
  const staging = await world.stage(beats.with(-1, { ...beat, staging: given }), keep, wardrobe, sampling);
  const lasting = before?.staging?.place === staging.place ? before.staging.location : null;
  const location = given?.pins.includes('place') ? given.location : lasting;
  return arrange({ ...staging, location, pins: beat.staging?.pins ?? [] }, wardrobe);
}

export interface Drawing {
  world: CutoutWorld;
  seed: number;
  /** Evaluation swaps these to show what the model does alone. */
  rules?: Rules;
}

export async function* drawStory(
  story: Story,
  targets: DrawTarget[],
  drawing: Drawing,
): AsyncGenerator<DrawnFrame> {
  const wanted = byId(targets);
  const beats = [...story.beats];
  for (const [index, beat] of story.beats.entries()) {
    const target = wanted[beat.id];
    if (!target) continue;
    const window = beats.slice(Math.max(0, index + 1 - WINDOW), index + 1);
    const staging = await stageLast(window, target, drawing, story.wardrobe);
    beats[index] = { ...beat, staging };
    if (staging) yield { id: beat.id, reading: beat.reading, staging };
  }
}
