/** The painted codebook: a token is a cell of the frame, with its owner or its VQ-VAE code. */
import { WINDOW } from '../../../../shared/document/drawing';
import { MOST_CHARACTERS } from '../../../../shared/teaching/names';
import type { Codebook, Field } from '../codebook';
import { cellsOf, type Preset } from './presets';

/** What a window of tokens is for: who owns each cell, the owned cells' codes r, or all the codes z. */
export const TASKS = ['owners', 'plan', 'completion'] as const;
export type Task = (typeof TASKS)[number];

const ALIGNMENT_WEIGHT = 0.2;

/** A cell knows how far it is from its character's middle, in half cells up to this many. */
export const FARTHEST = 12;
/** And which of this many strips of the character's box it is in. */
export const STRIPS = 5;
/** And how far across the frame its character is, and how tall, in this many steps. */
export const STATIONS = 16;
export const HEIGHTS = 10;

/** Numbers groups of flags one after another. */
function numbered<Name extends string>(sizes: Record<Name, number>): Record<Name | 'count', number> {
  let count = 0;
  const firsts = Object.entries<number>(sizes).map(([name, size]) => [name, (count += size) - size]);
  return { ...Object.fromEntries(firsts), count } as Record<Name | 'count', number>;
}

/** New flags go last, where stored worlds can be given them. */
export const TOKEN_FLAGS = numbered({
  task: TASKS.length,
  present: MOST_CHARACTERS,
  absent: MOST_CHARACTERS,
  owner: MOST_CHARACTERS,
  beside: MOST_CHARACTERS,
  across: 2 * FARTHEST + 1,
  down: 2 * FARTHEST + 1,
  stripAcross: STRIPS,
  stripDown: STRIPS,
  station: STATIONS + 1,
  below: 2 * FARTHEST + 1,
  height: HEIGHTS + 1,
});

/** `summary` is another frame's whole caption, by how many frames away it is. */
export const WORD_FLAGS = numbered({ name: MOST_CHARACTERS, summary: 2 * WINDOW - 1 });

const OWNER: Field = {
  name: 'owner',
  size: MOST_CHARACTERS + 1,
  wave: 0,
  steps: 6,
  temperatures: [0.4, 0.6],
  lossWeight: 1,
  easesIn: true,
};

/** With no owner map, a figure's first token is unlikely at any one cell, so careful sampling would never start one. */
const UNGUIDED = { temperatures: [0.8, 1], widestGap: 6 } as const;

/** A figure on a spot leaves little for its cells to agree on. */
const STEPS_ON_SPOTS = { owner: 2, code: 3 };

export function paintedCodebook(preset: Preset, hasSpots = false): Codebook {
  const code: Field = {
    name: 'code',
    size: preset.codes + 1,
    wave: 0,
    steps: hasSpots ? STEPS_ON_SPOTS.code : 10,
    temperatures: [0.3, 0.5],
    lossWeight: 1,
    lookedUp: true,
    easesIn: true,
    ...(!preset.ownerMap && UNGUIDED),
  };
  return {
    fields: preset.ownerMap ? [{ ...OWNER, ...(hasSpots && { steps: STEPS_ON_SPOTS.owner }) }, code] : [code],
    seats: cellsOf(preset),
    columns: preset.columns,
    tokenFlags: TOKEN_FLAGS.count,
    wordFlags: WORD_FLAGS.count,
    ties: 1,
    scopes: preset.scopes,
    leftToRight: preset.leftToRight,
    alignment: preset.alignment ? { field: code.name, weight: ALIGNMENT_WEIGHT } : undefined,
  };
}
