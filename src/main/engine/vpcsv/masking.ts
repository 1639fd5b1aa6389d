/** Turns true frames into what the sampler would show the model part-way through a stage. */
import type { Random } from '../../../shared/random';
import type { Feeds } from '../tensor';
import { alignmentFeeds } from './alignment';
import {
  HIDDEN,
  STAGES,
  type Codebook,
  type Stage,
  type Token,
  type TokenFrame,
  type Window,
} from './codebook';
import { tokenFeeds, tokensOf } from './feeds';
import type { Sizes } from './inputs';

/** How often a token has some fields showing before their turn, as the author's pins do. */
const PINNED_SHARE = 0.06;

/** How often a stage is shown at its very start, where what the text means is decided. */
const START_SHARE = 0.5;

export function maskFrame(codebook: Codebook, frame: TokenFrame, stage: Stage, random: Random): Token[] {
  const lastWave = Math.max(...codebook.fields.map((field) => field.wave));
  const wave = random.next() < START_SHARE ? 0 : 1 + random.int(lastWave);
  const progress = random.next();
  return frame.tokens.map((token) => {
    if (STAGES.indexOf(token.stage) < STAGES.indexOf(stage)) return token;
    const pinned = random.next() < PINNED_SHARE;
    const values: Token['values'] = {};
    for (const field of codebook.fields) {
      const truth = token.values[field.name];
      if (truth === undefined) continue;
      const early = field.wave === wave && field.steps > 1 && random.next() < progress;
      const decoded = token.stage === stage && (field.wave < wave || early);
      const showing = decoded || (pinned && (field.wave === 0 || random.next() < 0.4));
      values[field.name] = showing ? truth : HIDDEN;
    }
    return { ...token, values };
  });
}

/** One showing of a window's tokens in training. */
export interface Pass {
  truths: Token[];
  shown: Token[];
  /** Whether the loss asks for a field of the nth token. */
  asks(n: number, field: string): boolean;
}

export type Showings = (codebook: Codebook, window: Window, random: Random) => Pass[];

/** A planning pass and a completion pass, each asking for what it hides of its own stage. */
export const bothStages: Showings = (codebook, window, random) =>
  STAGES.map((stage) => {
    const shown = window.flatMap((frame) => maskFrame(codebook, frame, stage, random));
    const asks: Pass['asks'] = (n, field) => shown[n]?.stage === stage && shown[n].values[field] === HIDDEN;
    return { truths: tokensOf(window), shown, asks };
  });

/** The passes over each window, with the answers to what they ask. */
export function lessonFeeds(
  codebook: Codebook,
  windows: readonly Window[],
  sizes: Sizes,
  random: Random,
  showings = bothStages,
): Feeds {
  const passes = windows.flatMap((window) => showings(codebook, window, random));
  const frames = windows.reduce((sum, window) => sum + window.length, 0);
  const feeds = tokenFeeds(
    codebook,
    passes.map((pass) => pass.shown),
    sizes,
  );
  for (const { name, lossWeight } of codebook.fields) {
    const answers = new Int32Array(sizes.windows * sizes.passes * sizes.tokens);
    const weights = new Float32Array(answers.length);
    for (const [pass, { truths, asks }] of passes.entries()) {
      for (const [n, token] of truths.entries()) {
        const truth = token.values[name] ?? HIDDEN;
        if (truth === HIDDEN || !asks(n, name)) continue;
        answers[pass * sizes.tokens + n] = truth;
        weights[pass * sizes.tokens + n] = lossWeight / frames;
      }
    }
    feeds[`truth.${name}`] = answers;
    feeds[`weight.${name}`] = weights;
  }
  return { ...feeds, ...alignmentFeeds(codebook, windows, sizes, feeds) };
}
