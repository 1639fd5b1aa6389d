/** How the transformer is taught a painted world's owner maps, plans and completions. */
import { LRUCache } from 'lru-cache';
import { WINDOW } from '../../../../../shared/document/drawing';
import { clamp } from '../../../../../shared/geometry';
import type { Random } from '../../../../../shared/random';
import { cellsOwnedBy, NOBODY } from '../../../../../shared/teaching/regions';
import { HIDDEN, type Token, type Window } from '../../codebook';
import { isWhole, tokensOf } from '../../feeds';
import { leftToRight } from '../../left-to-right';
import type { Showings } from '../../masking';
import type { TextEncoder } from '../../text';
import { stepsOf } from '../../training';
import { range } from '../batches';
import { paintedCodebook, type Task } from '../codebook';
import { withoutText } from '../guidance';
import { cellsOf, type Preset } from '../presets';
import { roundsOf, windowFor, type Canvas, type WindowCard } from '../windows';
import { MOST_WORDS, readCaption, type Caption } from '../words';
import type { Example } from './examples';
import type { Phase } from './phase';

/** The tasks' shares of the steps. */
const SHARES: Record<Task, number> = { owners: 4, plan: 10, completion: 6 };
/** Batches of plans are padded to these shares of the grid. */
const PLAN_SIZES = [0.2, 0.4, 0.6, 1];
/** How often the text is dropped for guidance, and the frame before is, as it is for a story's first. */
const DROPS = { text: 0.2, previous: 0.3 };
/** How often a cell on a region's edge changes hands, since a sampled owner map is never exact. */
const RAGGED = 0.06;
/** How often a whole region is a column out. Otherwise cells trust it more than each other, and a doubtful one gives two heads. */
const ASTRAY = 0.25;

/** The text encoder cuts rare words and punctuation into further tokens. */
const PIECES_PER_WORD = 1.5;
/** About 300 MB of the text encoder's states. */
const WORDS_REMEMBERED = 200_000;

/** Hides the stage's own tokens, most often nearly all of them, as the sampler's first steps find them. */
const hiding: Showings = (_, window, random) => {
  const truths = tokensOf(window);
  const stage = truths.some((token) => token.stage === 'completion') ? 'completion' : 'plan';
  const shown = window.flatMap(({ tokens }) => {
    const share = random.next() ** 2;
    return tokens.map((token): Token => {
      if (token.stage !== stage || random.next() < share) return token;
      return { ...token, values: 'owner' in token.values ? { owner: HIDDEN } : { code: HIDDEN } };
    });
  });
  return [{ truths, shown, asks: (n, field) => shown[n]?.values[field] === HIDDEN }];
};

function ragged(owners: readonly number[], columns: number, random: Random): number[] {
  return owners.map((owner, cell) => {
    if (random.next() >= 4 * RAGGED) return owner;
    const other =
      cell + random.pick([-columns, columns, cell % columns > 0 ? -1 : 0, (cell + 1) % columns > 0 ? 1 : 0]);
    return owners[other] ?? owner;
  });
}

function astray(owners: readonly number[], columns: number, random: Random): number[] {
  const moved = owners.map(() => NOBODY);
  for (const owner of new Set(owners.filter((each) => each > NOBODY))) {
    const by = random.next() < ASTRAY ? random.pick([-1, 1]) : 0;
    for (const cell of cellsOwnedBy(owners, owner - 1)) {
      moved[cell - (cell % columns) + clamp((cell % columns) + by, 0, columns - 1)] = owner;
    }
  }
  return moved;
}

/** The window of up to five frames that ends at each example. */
function windowsOf(examples: readonly Example[]): Example[][] {
  return examples.map(({ story }, last) =>
    examples.slice(Math.max(0, last + 1 - WINDOW), last + 1).filter((example) => example.story === story),
  );
}

/** The tokens that a window is padded to. */
function sizeOf(preset: Preset, tasks: readonly Task[], window: readonly Example[]): number {
  const most = cellsOf(preset) * preset.together * tasks.length;
  if (!preset.ownerMap || tasks[0] !== 'plan') return most;
  const owned = window
    .slice(-preset.together)
    .flatMap(({ owners }) => owners.filter((owner) => owner > NOBODY)).length;
  return owned === 0 ? 0 : Math.ceil(most * (PLAN_SIZES.find((share) => owned <= share * most) ?? 1));
}

/** Drops tokens at random from a window that has grown past its size. */
function trimmed(window: Window, size: number, random: Random): Window {
  const tokens = tokensOf(window);
  if (tokens.length <= size) return window;
  const kept = new Set(random.shuffled(tokens).slice(0, size));
  return window.map((frame) => ({ ...frame, tokens: frame.tokens.filter((token) => kept.has(token)) }));
}

export function transformerCourse(
  card: WindowCard,
  examples: readonly Example[],
  encoder: TextEncoder,
  seed: number,
): Pick<Phase, 'optimiser' | 'begin'> {
  const { preset } = card;
  const codebook = paintedCodebook(preset);
  const cast = card.cast.map(({ name }) => name);
  const rounds = roundsOf(preset).flatMap((tasks) => {
    const sized = windowsOf(examples).map((window) => ({ window, size: sizeOf(preset, tasks, window) }));
    const drawn = sized.filter(({ size }) => size > 0);
    const round = { tasks, drawn, bySize: Map.groupBy(drawn, ({ size }) => size) };
    return drawn.length === 0 ? [] : range(SHARES[tasks[0] ?? 'completion']).map(() => round);
  });

  // One size for all the text keeps the compiled graphs, and so the memory, few.
  const longest = Math.max(...new Set(examples.map(({ caption }) => caption.split(/\s+/).length)));
  const mostWords = Math.min(MOST_WORDS, Math.ceil(PIECES_PER_WORD * longest));

  const captions = new LRUCache<string, Promise<Caption>>({
    max: Math.floor(WORDS_REMEMBERED / mostWords),
    memoMethod: (caption) => readCaption(caption, cast, encoder, mostWords),
  });

  const lessonOf = async (tasks: Task[], window: Example[], random: Random): Promise<Window> => {
    const isTextless = preset.guidance && tasks[0] === 'owners' && random.next() < DROPS.text;
    const isRagged = preset.ownerMap && tasks[0] !== 'owners';
    const canvases: Canvas[] = [];
    for (const { caption, owners, ...rest } of window) {
      const placed = isRagged && !card.hasSpots ? astray(owners, preset.columns, random) : owners;
      canvases.push({
        ...rest,
        owners: isRagged ? ragged(placed, preset.columns, random) : placed,
        caption: await captions.memo(caption),
      });
    }
    const frames = windowFor(card, tasks, canvases, random.next() >= DROPS.previous);
    return isTextless ? withoutText(frames) : frames;
  };

  return {
    optimiser: { weightDecay: 0.03, clipNorm: 1, beta2: 0.98 },
    begin(trainer) {
      const takeStep = stepsOf(trainer, {
        codebook,
        config: preset.transformer,
        names: {},
        isTaught: () => true,
        batchSize: Math.max(preset.batchSize, 2 * WINDOW * cellsOf(preset)) * 2,
        dropout: preset.dropout,
        seed,
        showings: preset.leftToRight ? leftToRight : hiding,
      });
      return async ({ random, rate }) => {
        const { tasks, drawn, bySize } = random.pick(rounds);
        const { size } = random.pick(drawn);
        const windows: Window[] = [];
        while (windows.length < Math.max(1, Math.round(preset.batchSize / size))) {
          const lesson = await lessonOf(tasks, random.pick(bySize.get(size) ?? []).window, random);
          windows.push(trimmed(lesson, size, random));
        }
        const isTiled =
          preset.together > 1 &&
          size === preset.together * codebook.seats &&
          windows.every((each) => isWhole(codebook, each));
        const sizes = {
          windows: windows.length,
          words: (mostWords + WINDOW - 1) * preset.together,
          tokens: size,
          passes: 1,
          wholeFrames: isTiled ? preset.together : undefined,
        };
        const { loss = NaN } = await takeStep(windows, sizes, random, preset.learningRate * rate);
        return loss;
      };
    },
  };
}
