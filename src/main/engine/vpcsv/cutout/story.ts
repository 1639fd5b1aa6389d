/** Draws the frames of a story in order, each with the four before it as context. */
import { standInFor } from '../../../../shared/cast/locations';
import type { Character } from '../../../../shared/document/character';
import type { DrawnFrame, DrawRequest, DrawTarget } from '../../../../shared/document/drawing';
import type { Wardrobe } from '../../../../shared/document/project';
import type { Staging } from '../../../../shared/document/staging';
import { arrange } from '../../../../shared/picture/arrange';
import { hashSeed, Random } from '../../../../shared/random';
import { readStory } from '../../reading';
import type { Rules } from '../codebook';
import type { Beat } from './candidates';
import { afterMoving, windowAt, withGivens } from './givens';
import { cutoutRules } from './rules';
import type { CutoutWorld } from './world';

export interface Story {
  /** The cast that the text has now. */
  characters: Character[];
  wardrobe: Wardrobe;
  beats: (Beat & { id: string })[];
}

const byId = <Row extends { id: string }>(rows: Row[]): Record<string, Row> =>
  Object.fromEntries(rows.map((row) => [row.id, row]));

type StoryRequest = Omit<DrawRequest, 'targets' | 'seed'>;

let lastRead: { key: string; result: ReturnType<typeof readStory> } | undefined;

/** A new take, and each batch of a long story, asks about the same words again. */
function read({ frames, characters, props }: StoryRequest): ReturnType<typeof readStory> {
  const words = frames.map(({ heading, text, corrections }) => ({ heading, text, corrections }));
  const ownProps = props.map((prop) => prop.name);
  const key = JSON.stringify([words, characters, ownProps]);
  if (lastRead?.key !== key) lastRead = { key, result: readStory(words, characters, ownProps) };
  return lastRead.result;
}

export function storyOf(request: StoryRequest): Story {
  const { characters, readings } = read(request);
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

async function stageAt(
  all: Beat[],
  index: number,
  { take, keep }: DrawTarget,
  { world, seed, rules = cutoutRules }: Drawing,
  wardrobe: Wardrobe,
): Promise<Staging | null> {
  const beats = windowAt(all, index);
  const [beat, before] = beats.toReversed();
  if (!beat || (keep === 'all' && beat.staging)) return beat?.staging ?? null;
  const given = withGivens(beat, all[index - 1]?.staging ?? null, wardrobe);
  // Seeded by the words and not by the frame's id, so that the same story always gives the same frames.
  const sampling = {
    rules,
    firstTake: take === 0,
    random: new Random(hashSeed(seed, take, beat.reading.text)),
  };
  const stage = (from: Staging): Promise<Staging> =>
    world.stage(beats.with(-1, { ...beat, staging: from }), beat.staging ? keep : 'pins', wardrobe, sampling);
  const first = await stage(given);
  const moved =
    rules === cutoutRules && keep === 'pins' && afterMoving(first, given, beat, before?.staging ?? null);
  const staging = moved ? await stage(moved) : first;
  const lasting = before?.staging?.place === staging.place ? before.staging.location : null;
  const location = given.pins.includes('place')
    ? given.location
    : (lasting ?? standInFor(staging.place, wardrobe.locations)?.id ?? null);
  const { pins = [], removed = [] } = beat.staging ?? {};
  return arrange({ ...staging, location, pins, removed }, wardrobe);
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
    const staging = await stageAt(beats, index, target, drawing, story.wardrobe);
    beats[index] = { ...beat, staging };
    if (staging) yield { id: beat.id, reading: beat.reading, staging };
  }
}
