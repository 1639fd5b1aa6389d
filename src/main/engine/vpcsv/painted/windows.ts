/** Turns up to five frames into the window of tokens that one task sees. */
import { WINDOW } from '../../../../shared/document/drawing';
import type { Box } from '../../../../shared/geometry';
import { NOBODY } from '../../../../shared/teaching/regions';
import { EMPTY, HIDDEN, type Token, type TokenFrame, type Window } from '../codebook';
import { range } from './batches';
import { bearings, figuresIn, figuresOwning, unownedBearings, type Figure } from './bearings';
import type { PaintedCard } from './card';
import { TASKS, TOKEN_FLAGS, WORD_FLAGS, type Task } from './codebook';
import type { Caption } from './words';

/** A frame in tokens. Whatever is still to be painted is [HIDDEN]. */
export interface Canvas {
  caption: Caption;
  /** The characters who should be in it. */
  named: readonly number[];
  /** Where each is to be, in cells. Of a taught frame that was not rendered, only the owners tell this. */
  boxes?: ReadonlyMap<number, Box>;
  owners: number[];
  codes: number[];
}

export type WindowCard = Pick<PaintedCard, 'preset' | 'cast' | 'hasSpots'>;

/** A spot says exactly where a figure is. Any other box only steers the owner map, which the codes then follow. */
function figuresFor(
  { preset, hasSpots }: WindowCard,
  task: Task,
  { named, boxes, owners }: Canvas,
): Figure[] {
  if (!preset.ownerMap) return [];
  return boxes && (hasSpots || task === 'owners')
    ? figuresIn(boxes)
    : figuresOwning(named, owners, preset.columns);
}

/** Character guidance's embeddings: one for each character who is present, another for each who is absent. */
function presenceFlags(cast: number, present: readonly number[]): number[] {
  return range(cast).map(
    (character) => (present.includes(character) ? TOKEN_FLAGS.present : TOKEN_FLAGS.absent) + character,
  );
}

function tokensFor(card: WindowCard, task: Task, canvas: Canvas, before?: Canvas): Token[] {
  const { preset, cast } = card;
  const { ownerMap, planning, leftToRight, guidance } = preset;
  const figures = figuresFor(card, task, canvas);
  const taskFlag = TOKEN_FLAGS.task + TASKS.indexOf(task);
  const presence = guidance && task === 'owners' ? presenceFlags(cast.length, canvas.named) : [];

  return canvas.owners.flatMap((owner, seat): Token[] => {
    if (task === 'plan' && ownerMap && owner === NOBODY) return [];
    const { flags, subject } =
      task === 'owners' ? unownedBearings(seat, figures, preset) : bearings(seat, owner, figures, preset);
    const token = { seat, track: String(seat), subject, flags: [taskFlag, ...presence, ...flags] };
    if (task === 'owners') return [{ ...token, stage: 'plan', values: { owner }, previous: {} }];

    const code = canvas.codes[seat] ?? HIDDEN;
    const previous: Token['previous'] = before ? { code: before.codes[seat] ?? HIDDEN } : {};
    if (task === 'plan')
      return [{ ...token, stage: 'plan', values: { code: owner === NOBODY ? EMPTY : code }, previous }];
    const isPlanned = planning && !leftToRight && owner > NOBODY;
    return [{ ...token, stage: isPlanned ? 'plan' : 'completion', values: { code }, previous }];
  });
}

/**
 * The last `together` canvases become frames of tokens. Each also reads the other captions as summaries, and
 * where frames are painted one at a time, it is shown the codes of the one before.
 */
export function windowFor(
  card: WindowCard,
  tasks: readonly Task[],
  canvases: readonly Canvas[],
  showsPrevious = true,
): Window {
  const { together } = card.preset;
  const expected = canvases.flatMap(({ named }) =>
    named.flatMap((character) => card.cast[character]?.topTokens ?? []),
  );
  return canvases.flatMap((canvas, index): TokenFrame[] => {
    if (index < canvases.length - together) return [];
    const summaries = canvases.flatMap(({ caption }, other) =>
      other === index
        ? []
        : [{ ...caption.summary, flags: [WORD_FLAGS.summary + WINDOW - 1 + other - index] }],
    );
    const before = together === 1 && showsPrevious ? canvases[index - 1] : undefined;
    const tokens = tasks.flatMap((task) => tokensFor(card, task, canvas, before));
    return [{ words: [...canvas.caption.words, ...summaries], tokens, expected }];
  });
}

/** The windows that a frame goes through, in order. Left to right, plan and completion are one sequence. */
export function roundsOf({ planning, ownerMap, leftToRight }: WindowCard['preset']): Task[][] {
  const tasks: Task[] = planning ? ['plan', 'completion'] : ['completion'];
  return leftToRight ? [tasks] : [...(ownerMap ? (['owners'] as const) : []), ...tasks].map((task) => [task]);
}
