/** The engine's `evaluate` job: every text goes the way of an author's, with no cast declared. */
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { DrawnFrame } from '../../../../../shared/document/drawing';
import {
  SYSTEMS,
  type EvaluateRequest,
  type Evaluation,
  type System,
} from '../../../../../shared/evaluation';
import { faultsOf } from '../../../../../shared/picture/faults';
import { Random } from '../../../../../shared/random';
import { ASPECTS } from '../../../../../shared/vocabulary';
import { asFileError } from '../../../../files';
import type { JobContext } from '../../../job';
import { expandStory, type Grammar } from '../corpus/grammar';
import { loadGrammar } from '../corpus/load';
import { shippedWorld } from '../draw';
import { drawStory, storyOf, type Story } from '../story';
import { CutoutWorld } from '../world';
import { drawByKeywords } from './baseline';
import type { Passage } from './labels';
import { markFrame } from './score';
import { loadSets, type SetName } from './sets';
import { summarise, type Results } from './summary';

const SEED = 1;

/** The grammar's stories are short, so it takes several to match one written story. */
const GRAMMAR_STORIES_PER_WRITTEN = 6;

type Texts = { text: string }[];

function read(texts: Texts): Story {
  const frames = texts.map(({ text }, index) => ({
    id: `frame-${index + 1}`,
    heading: '',
    text,
    corrections: [],
    staging: null,
  }));
  return storyOf({ frames, characters: [], locations: [], props: [] });
}

function draw(
  system: System,
  story: Story,
  take: number,
  world: CutoutWorld,
): AsyncIterable<DrawnFrame> | Iterable<DrawnFrame> {
  if (system === 'baseline') return drawByKeywords(story);
  const targets = story.beats.map(({ id }) => ({ id, take, keep: 'pins' as const }));
  return drawStory(story, targets, {
    world,
    seed: SEED,
    ...(system === 'rulesOff' && { rules: () => true }),
  });
}

/** Stories of `count` frames in all: written ones, each time in a new take, and new ones from the grammar. */
function sampleStories(count: number, written: Passage[], grammar: Grammar): Texts[] {
  const random = new Random(SEED);
  const stories: Texts[] = [];
  for (let left = count; left > 0;) {
    const isWritten = stories.length % (GRAMMAR_STORIES_PER_WRITTEN + 1) === 0;
    const { frames } = isWritten ? random.pick(written) : expandStory(grammar, random);
    stories.push(frames.slice(0, left));
    left -= frames.length;
  }
  return stories;
}

async function worldOf(weights: string | null, job: JobContext): Promise<CutoutWorld> {
  const shipped = await shippedWorld(job);
  if (!weights) return shipped;
  return CutoutWorld.load(weights, shipped.encoder, await job.device('staging')).catch((error: unknown) => {
    throw asFileError(weights, error);
  });
}

export async function evaluateCutout(request: EvaluateRequest, job: JobContext): Promise<Evaluation> {
  const world = await worldOf(request.weights, job);
  const { passages, skipped } = await loadSets(job.resourcesFolder, request.data, world.model.card);
  const grammar = await loadGrammar(join(job.resourcesFolder, 'corpus', 'grammar'));
  const sampled = sampleStories(request.frames, [...passages.ownPages, ...passages.ownRegisters], grammar);

  const results: Record<System, Results> = {
    model: { marked: [], faults: [] },
    rulesOff: { marked: [], faults: [] },
    baseline: { marked: [], faults: [] },
  };
  const labelled = Object.values(passages).flatMap((set) => set.flatMap(({ frames }) => frames));
  const total = SYSTEMS.length * (labelled.length + request.frames);
  let done = 0;

  async function* drawnByAll(story: Story, take: number): AsyncGenerator<[Results, DrawnFrame, number]> {
    for (const system of SYSTEMS) {
      let index = 0;
      for await (const frame of draw(system, story, take, world)) {
        yield [results[system], frame, index++];
        job.progress({ label: 'Evaluating', done: ++done, total });
        // A cancel arrives only between frames.
        await setImmediate();
        job.signal.throwIfAborted();
      }
    }
  }

  for (const set of Object.keys(passages) as SetName[]) {
    for (const { cast, frames } of passages[set]) {
      const story = read(frames);
      const scoring = { cast, characters: story.wardrobe.characters };
      for await (const [{ marked }, frame, index] of drawnByAll(story, 0)) {
        const label = frames[index];
        if (label) marked.push({ set, marks: markFrame(frame, label, scoring) });
      }
    }
  }
  for (const [take, texts] of sampled.entries()) {
    const story = read(texts);
    for await (const [{ faults }, { staging }] of drawnByAll(story, take)) {
      faults.push(faultsOf(staging, story.wardrobe, ASPECTS['16:9']));
    }
  }
  return summarise(results, skipped);
}
