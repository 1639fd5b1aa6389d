/** Where the captioner looked for each word of a caption. */
import { ATTENTION_GRID, type Feature, type Glance } from '../../../shared/document/photo';
import { mean } from './metrics';
import { wordsOf } from './sentences';

/**
 * Most of SmolVLM's heads stare at the same few cells whatever the word. These five, as they read a noun, look at the
 * thing that it names: of all 270, they gave the most attention to 36 things that were marked in eleven photos.
 */
const POINTING_HEADS = [
  { layer: 8, head: 0 },
  { layer: 9, head: 0 },
  { layer: 9, head: 2 },
  { layer: 15, head: 6 },
  { layer: 17, head: 0 },
];
const HEADS_IN_A_LAYER = 9;
export const WATCHED_LAYERS = [...new Set(POINTING_HEADS.map(({ layer }) => layer))];
export const CELLS = ATTENTION_GRID ** 2;
/** In cells: the blur that is shown, the blur that finds the centre, and how far from the centre the light reaches. */
const SPREAD = { shown: 0.6, centre: 1, reach: 2.5 };

/** A number for each cell, row by row. */
type Heat = number[];

const heatOf = (at: (cell: number) => number): Heat => Array.from({ length: CELLS }, (_, cell) => at(cell));
const meanOf = (maps: Heat[]): Heat => heatOf((cell) => mean(maps.map((map) => map[cell] ?? 0)));

function nearness(a: number, b: number, spread: number): number {
  const [across, down] = [
    (a % ATTENTION_GRID) - (b % ATTENTION_GRID),
    Math.floor(a / ATTENTION_GRID) - Math.floor(b / ATTENTION_GRID),
  ];
  return Math.exp(-(across ** 2 + down ** 2) / (2 * spread ** 2));
}

const blurred = (map: Heat, spread: number): Heat =>
  heatOf((cell) => map.reduce((sum, heat, other) => sum + heat * nearness(cell, other, spread), 0));

/** `heads` holds each watched head's attention to the slots, of which the photo's start at `firstSlot`. */
export function lookOf(heads: readonly Float32Array[], firstSlot: number): Heat {
  return meanOf(
    POINTING_HEADS.map(({ layer, head }) => {
      const slots = heads[WATCHED_LAYERS.indexOf(layer) * HEADS_IN_A_LAYER + head];
      const map = heatOf((cell) => slots?.[firstSlot + cell] ?? 0);
      const total = CELLS * mean(map) || 1;
      return map.map((share) => share / total);
    }),
  );
}

/** One patch of light, as digits: what a look has above the usual, around where it has most. */
function spotlight(look: Heat, usual: Heat): string {
  // The root lets a patch of cells outweigh a lone bright one.
  const above = look.map((share, cell) => Math.sqrt(Math.max(share - (usual[cell] ?? 0), 0)));
  const broad = blurred(above, SPREAD.centre);
  const centre = broad.indexOf(Math.max(...broad));
  const lit = blurred(above, SPREAD.shown).map((heat, cell) => heat * nearness(cell, centre, SPREAD.reach));
  const most = Math.max(...lit, Number.EPSILON);
  return lit.map((heat) => Math.round((9 * heat) / most)).join('');
}

/** The words of a feature point to one place, which is where its noun looked: "red", "stop" and "sign". */
export function glancesOf(
  looks: readonly { word: string; look: Heat }[],
  features: readonly Feature[],
): Glance[] {
  const usual = meanOf(looks.map(({ look }) => look));
  return looks.map((own, at) => {
    const following = looks
      .slice(at)
      .map(({ word }) => word)
      .join(' ');
    const feature = features.find(({ adjectives, noun }) => {
      const words = wordsOf([...adjectives, noun].join(' '));
      return words.some((_, from) => `${following} `.startsWith(`${words.slice(from).join(' ')} `));
    });
    const nouns = looks.filter(({ word }) => wordsOf(feature?.noun ?? '').includes(word));
    return {
      word: own.word,
      cells: spotlight(meanOf((feature ? nouns : [own]).map(({ look }) => look)), usual),
    };
  });
}
