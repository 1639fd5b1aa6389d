/** The starter paints five frames' tokens, beside the same network in PyTorch taking them one at a time. */
import { defaultModelsFolder } from '../../src/main/engine/pretrained/download';
import { MiniLm } from '../../src/main/engine/pretrained/minilm';
import { Weights } from '../../src/main/engine/tensor';
import type { Window } from '../../src/main/engine/vpcsv/codebook';
import { storyFeeds, tokenFeeds, tokensOf, wordsOf } from '../../src/main/engine/vpcsv/feeds';
import { Model } from '../../src/main/engine/vpcsv/model';
import { paintedCodebook } from '../../src/main/engine/vpcsv/painted/codebook';
import { STARTER_WEIGHTS } from '../../src/main/engine/vpcsv/painted/loading';
import { frameSize, type Preset } from '../../src/main/engine/vpcsv/painted/presets';
import { cutoutsOf } from '../../src/main/engine/vpcsv/painted/rendered/cutouts';
import { renderStories, type RenderedFrame } from '../../src/main/engine/vpcsv/painted/rendered/stories';
import { PaintedWorld } from '../../src/main/engine/vpcsv/painted/world';
import { remembering } from '../../src/main/engine/vpcsv/text';
import { Random } from '../../src/shared/random';
import { RENDERED_PLACES } from '../../src/shared/teaching/captions';
import { STARTER_CAST } from '../../src/shared/teaching/starter';
import { inTurns, report, timed, type Setting } from './compare';
import { withPeer } from './peer';
import { shared } from './tensors';

export async function starterFrames(preset: Preset, stories: number, seed: string): Promise<RenderedFrame[]> {
  const cutouts = await cutoutsOf(STARTER_CAST, RENDERED_PLACES, frameSize(preset));
  return renderStories(cutouts, preset, { stories, seed });
}

/** Runs the work, and gives the windows that it decoded as they were at the start. Guidance's views of one go together. */
async function windowsOf(work: () => Promise<unknown>): Promise<Window[][]> {
  const views = new Map<unknown, Window[]>();
  const plain = Object.getOwnPropertyDescriptors(Model.prototype);
  Model.prototype.read = function (window) {
    const values = tokensOf(window)[0]?.values;
    views.set(values, [...(views.get(values) ?? []), structuredClone(window)]);
    return plain.read.value?.call(this, window) as ReturnType<Model['read']>;
  };
  await work().finally(() => Object.defineProperties(Model.prototype, plain));
  return [...views.values()];
}

export async function painting(setting: Setting): Promise<void> {
  const weights = Weights.open(`resources/${STARTER_WEIGHTS}`);
  const encoder = remembering(await MiniLm.load(defaultModelsFolder()));
  const world = await PaintedWorld.of(weights, encoder, setting.device);
  const { preset } = world.card;
  const codebook = paintedCodebook(preset, world.card.hasSpots);
  const frames = await starterFrames(preset, 1, 'bench');
  const paint = (): Promise<unknown> =>
    Array.fromAsync(world.paint(frames.map(({ caption }, at) => ({ caption, random: new Random(at) }))));

  const tasks: object[] = [];
  for (const views of await windowsOf(paint)) {
    const tokens = views.map(tokensOf);
    const sizes = {
      windows: views.length,
      words: Math.max(...views.map(wordsOf)),
      tokens: tokens[0]?.length ?? 0,
      passes: 1,
    };
    const feeds = { ...storyFeeds(codebook, views, sizes), ...tokenFeeds(codebook, tokens, sizes) };
    const [field = ''] = Object.keys(tokens[0]?.[0]?.values ?? {});
    const values = tokens[0]?.map((token) => token.values[field]);
    tasks.push({ feeds: await shared(setting, `task${tasks.length}`, feeds), sizes, field, values });
  }
  await withPeer(setting, 'painting', async (ask) => {
    await ask('load', {
      weights: await shared(setting, 'weights', weights),
      codebook,
      config: preset.transformer,
      tasks,
    });
    const rounds = await inTurns(setting.rounds, {
      ours: () => timed(setting, paint),
      peer: async () => (await ask('paint')).seconds,
    });
    report({ work: 'five painted frames', target: 3 }, rounds);
  });
  await world.dispose();
}
