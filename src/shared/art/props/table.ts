/**
 * Reads the tables of props. A row is `name | picture | metres traits | synonyms`.
 * The picture is an emoji's name (blank for the prop's own), `drawn`, `drawn:other prop` or `puppet` (also `puppet:kind`).
 * Traits: `<` the emoji faces left; `sky`; where it is worn; `#rrggbb` repaints and `x2` scales a borrowed picture.
 */
import { isOneOf } from '../../vocabulary';
import { ANIMALS } from './tables/animals';
import { FOOD } from './tables/food';
import { CLOTHES, FURNITURE, HOUSEHOLD } from './tables/home';
import { NATURE, STRUCTURES, VEHICLES } from './tables/outdoors';
import { PLAY, STUDY, TOOLS } from './tables/work-and-play';

const TABLES = {
  animal: ANIMALS,
  food: FOOD,
  nature: NATURE,
  vehicle: VEHICLES,
  structure: STRUCTURES,
  furniture: FURNITURE,
  household: HOUSEHOLD,
  clothing: CLOTHES,
  tool: TOOLS,
  study: STUDY,
  play: PLAY,
};
export type PropGroup = keyof typeof TABLES;

const WORN_ON = ['head', 'face', 'neck', 'body'] as const;

export interface Picture {
  source: 'emoji' | 'drawn' | 'puppet';
  name: string;
  facesLeft: boolean;
  colour: string | null;
  scale: number;
}

export interface PropInfo {
  name: string;
  group: PropGroup;
  /** The real thing's longest side. */
  metres: number;
  worn: (typeof WORN_ON)[number] | null;
  /** Left to itself it is off the ground: the moon, a kite, a bee. */
  sky: boolean;
  synonyms: string[];
  picture: Picture;
}

function readPicture(name: string, cell: string, traits: string[]): Picture {
  const [word = '', borrowed = name] = cell.split(':');
  const ours = word === 'drawn' || word === 'puppet';
  return {
    source: ours ? word : 'emoji',
    name: ours ? borrowed : word || name.replaceAll(' ', '-'),
    facesLeft: traits.includes('<'),
    colour: traits.find((trait) => trait.startsWith('#')) ?? null,
    scale: Number(traits.find((trait) => trait.startsWith('x'))?.slice(1) ?? 1),
  };
}

function readRow(row: string, group: PropGroup): PropInfo {
  const [name = '', picture = '', measures = '', synonyms] = row.split('|').map((cell) => cell.trim());
  const [metres, ...traits] = measures.split(' ');
  return {
    name,
    group,
    metres: Number(metres),
    worn: traits.find((trait) => isOneOf(WORN_ON, trait)) ?? null,
    sky: traits.includes('sky'),
    synonyms: synonyms ? synonyms.split(', ') : [],
    picture: readPicture(name, picture, traits),
  };
}

export const PROPS: readonly PropInfo[] = Object.entries(TABLES).flatMap(([group, table]) =>
  table
    .trim()
    .split('\n')
    .map((row) => readRow(row, group as PropGroup)),
);
