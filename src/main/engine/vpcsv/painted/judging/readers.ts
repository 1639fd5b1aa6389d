/** The two judges that deal in words: a captioner for BLEU, and a text-picture matcher for R-precision. */
import type { Random } from '../../../../../shared/random';
import { compile, crossEntropy, type Feeds, type Graph, type Network, type Value } from '../../../tensor';
import { Layers } from '../../layers';
import { wordsIn } from '../../metrics';
import { range, stack } from '../batches';
import { featuresInput, type Sight } from '../classifier';
import type { TaughtFrame } from '../teach/frames';
import type { Phase } from '../teach/phase';
import type { Bench } from './bench';

const WIDTH = 64;
const HEADS = 2;
const BATCH = 16;
const LEARNING_RATE = 5e-3;
const MOST_WORDS = 24;
const MOST_VOCABULARY = 1000;
/** Word 0 starts and ends a caption; word 1 is any that is too rare to know. */
const [EDGE, RARE] = ['', '?'];
/** Cosines are multiplied by this before the matcher's softmax. */
const SHARPNESS = 10;

type AnyBench = Bench<TaughtFrame>;
type Seen = AnyBench['frames'][number];

function vocabularyOf({ frames }: AnyBench): string[] {
  const uses = [
    ...Map.groupBy(
      frames.flatMap(({ caption }) => wordsIn(caption)),
      (word) => word,
    ),
  ];
  const commonest = uses.sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_VOCABULARY);
  return [EDGE, RARE, ...commonest.map(([word]) => word)];
}

const idsOf = (caption: string, vocabulary: readonly string[]): number[] =>
  wordsIn(caption).map((word) => Math.max(1, vocabulary.indexOf(word)));

function courseOf(
  bench: AnyBench,
  network: Network,
  feedsOf: (batch: Seen[]) => Feeds,
): Pick<Phase, 'optimiser' | 'begin'> {
  const feeds = (random: Random): Feeds => {
    const batch = range(BATCH).map(() => random.pick(bench.frames));
    return { features: stack(batch.map(({ features }) => features)), ...feedsOf(batch) };
  };
  return {
    optimiser: { weightDecay: 0.1, clipNorm: 1 },
    begin:
      (trainer) =>
      async ({ random, rate }) =>
        (await trainer.step('', network, feeds(random), LEARNING_RATE * rate)).loss?.[0] ?? NaN,
  };
}

function cells(g: Graph, layers: Layers, sight: Sight, frames: number): Value {
  return layers.linear('cells', featuresInput(g, sight, frames), WIDTH).relu();
}

/** One decoder layer that attends to the frame's cells. Gives each next word's logits. */
function nextWords(g: Graph, sight: Sight, frames: number, vocabulary: number): Value {
  const layers = new Layers(g, HEADS);
  const positions = g.constant(range(MOST_WORDS), [MOST_WORDS]);
  const earlier = layers.allow(positions.reshape([-1, 1]).add(1).greater(positions));
  const words = g
    .weight('words', [vocabulary, WIDTH], { std: 0.3 })
    .gather(g.input('words', [frames, MOST_WORDS], 'int32'));
  let x = words.add(g.weight('positions', [MOST_WORDS, WIDTH], { std: 0.3 }));
  x = layers.selfAttention('earlier', x, earlier, {});
  x = layers.crossAttention('looking', x, cells(g, layers, sight, frames), g.constant([0], []));
  return layers.linear('next', layers.norm('norm', layers.feedForward('mlp', x)), vocabulary);
}

/** Describes a frame from its features, greedily. */
export type Captioner = (features: Float32Array) => Promise<string[]>;

export async function teachCaptioner(bench: AnyBench, steps: number): Promise<Captioner> {
  const vocabulary = vocabularyOf(bench);
  const padded = (ids: number[], filler: number): number[] =>
    range(MOST_WORDS).map((index) => ids[index] ?? filler);
  const loss: Network = (g) => ({
    loss: crossEntropy(
      nextWords(g, bench.sight, BATCH, vocabulary.length),
      g.input('next', [BATCH, MOST_WORDS], 'int32'),
    ).mean(),
  });
  const course = courseOf(bench, loss, (batch) => {
    const captions = batch.map(({ caption }) => idsOf(caption, vocabulary));
    return {
      words: stack(captions.map((ids) => padded([0, ...ids], 0))),
      next: stack(captions.map((ids) => padded([...ids, 0], -1))),
    };
  });
  const weights = await bench.teach('captioner', steps, course);
  const program = bench.seat(
    await compile(
      (g) => ({ logits: nextWords(g, bench.sight, 1, vocabulary.length) }),
      weights,
      bench.device,
    ),
  );

  return async (features) => {
    const ids = [0];
    while (ids.length < MOST_WORDS) {
      const { logits = new Float32Array() } = await program.run({
        features,
        words: Int32Array.from(padded(ids, 0)),
      });
      const last = logits.subarray((ids.length - 1) * vocabulary.length, ids.length * vocabulary.length);
      const next = last.indexOf(Math.max(...last));
      if (next === 0) break;
      ids.push(next);
    }
    return ids.slice(1).map((id) => vocabulary[id] ?? RARE);
  };
}

/** Puts frames and captions in one space, at unit length. */
export interface Matcher {
  picture(features: Float32Array): Promise<Float32Array>;
  text(caption: string): Promise<Float32Array>;
}

export async function teachMatcher(bench: AnyBench, steps: number): Promise<Matcher> {
  const vocabulary = vocabularyOf(bench);
  const unit = (g: Graph, x: Value): Value =>
    x.rmsNorm(g.constant(range(WIDTH).fill(WIDTH ** -0.5), [WIDTH]));
  const picture = (g: Graph, frames: number): Value => {
    const layers = new Layers(g, HEADS);
    return unit(g, layers.linear('picture', cells(g, layers, bench.sight, frames).mean(1), WIDTH));
  };
  const text = (g: Graph, frames: number): Value =>
    unit(g, new Layers(g, HEADS).linear('text', g.input('bags', [frames, vocabulary.length]), WIDTH));
  const bagOf = (caption: string): number[] => {
    const ids = new Set(idsOf(caption, vocabulary));
    return vocabulary.map((_, id) => Number(ids.has(id)));
  };
  const loss: Network = (g) => {
    const scores = picture(g, BATCH)
      .matmul(text(g, BATCH).transpose([1, 0]))
      .mul(SHARPNESS);
    return { loss: crossEntropy(scores, g.constant(range(BATCH), [BATCH], 'int32')).mean() };
  };
  const course = courseOf(bench, loss, (batch) => ({
    bags: stack(batch.map(({ caption }) => bagOf(caption))),
  }));
  const weights = await bench.teach('matcher', steps, course);
  const embedder = async (side: typeof text): Promise<(feeds: Feeds) => Promise<Float32Array>> => {
    const program = bench.seat(await compile((g) => ({ vector: side(g, 1) }), weights, bench.device));
    return async (feeds) => (await program.run(feeds)).vector ?? new Float32Array();
  };
  const [ofPicture, ofText] = [await embedder(picture), await embedder(text)];
  return {
    picture: (features) => ofPicture({ features }),
    text: (caption) => ofText({ bags: stack([bagOf(caption)]) }),
  };
}
