/** A cast of every kind, and stagings for it: by hand, and at random. */
import fc from 'fast-check';
import { PROPS } from '../../../src/shared/art/props/catalogue';
import { designPuppet } from '../../../src/shared/art/puppet/design';
import { columnCentre, COLUMNS, GROUND } from '../../../src/shared/art/stage';
import {
  AGES,
  characterSchema,
  KINDS,
  type Character,
  type Puppet,
} from '../../../src/shared/document/character';
import { frameSchema, type Frame } from '../../../src/shared/document/frame';
import type { Wardrobe } from '../../../src/shared/document/project';
import { stagingSchema, type Figure, type Prop, type Staging } from '../../../src/shared/document/staging';
import { arrange } from '../../../src/shared/picture/arrange';
import { sceneOf, type ScenePiece } from '../../../src/shared/picture/scene';
import {
  ANCHORS,
  ASPECTS,
  DEPTHS,
  EXPRESSIONS,
  FACINGS,
  PLACES,
  POSES,
  SHOTS,
} from '../../../src/shared/vocabulary';

export const WIDE = ASPECTS['16:9'];

export function character(id: string, traits: Partial<Puppet>, more: Partial<Character> = {}): Character {
  const puppet = designPuppet(traits, { pronoun: 'they', seed: id.length }, []);
  return characterSchema.parse({ id, name: id, pronoun: 'they', puppet, ...more });
}

const CAST = [
  ...KINDS.map((kind) => character(kind, { kind })),
  ...AGES.map((age) => character(age, { kind: 'human', age })),
  character('wheeler', { kind: 'human', wheelchair: true }),
  character('crowd', { kind: 'human', age: 'adult' }, { crowd: true }),
];

export const WARDROBE: Wardrobe = {
  characters: Object.fromEntries(CAST.map((one) => [one.id, one])),
  locations: {},
  props: {},
};

type Rough = Partial<Omit<Staging, 'figures' | 'props'>> & {
  figures?: Partial<Figure>[];
  props?: Partial<Prop>[];
};

/** Pieces stand in the middle unless told otherwise, and a prop's id is its name. */
export function rough({ figures = [], props = [], ...setting }: Rough): Staging {
  const middle = { x: 640, y: GROUND.middle.y };
  return stagingSchema.parse({
    ...setting,
    figures: figures.map((figure) => ({ ...middle, ...figure })),
    props: props.map((prop) => ({ ...middle, id: prop.name, ...prop })),
  });
}

export function staged(staging: Rough, wardrobe = WARDROBE): Staging {
  return arrange(rough(staging), wardrobe);
}

export function frameOf(more: Partial<Frame>): Frame {
  return frameSchema.parse({ id: 'frame', order: 'a0', ...more });
}

export function pieceIn(staging: Staging, id: string, wardrobe = WARDROBE): ScenePiece {
  const found = sceneOf(staging, wardrobe, WIDE).pieces.find(({ piece }) => piece.id === id);
  if (!found) throw new Error(`${id} is not in the scene`);
  return found;
}

const anyPiece = {
  column: fc.nat(COLUMNS - 1),
  depth: fc.constantFrom(...DEPTHS),
  facing: fc.constantFrom(...FACINGS),
  anchor: fc.oneof(fc.constant('ground' as const), fc.constantFrom(...ANCHORS), fc.constantFrom(...ANCHORS)),
  host: fc.nat(),
};

const anyFigure = fc.record({
  ...anyPiece,
  id: fc.oneof(fc.constantFrom(...CAST.map(({ id }) => id)), fc.constantFrom(...AGES)),
  pose: fc.constantFrom(...POSES),
  expression: fc.constantFrom(...EXPRESSIONS),
  speaking: fc.boolean(),
});

const anyProp = fc.record({
  ...anyPiece,
  name: fc.constantFrom(...PROPS.map(({ name }) => name)),
  count: fc.constantFrom(1, 1, 1, 3, 12),
  scale: fc.constantFrom(1, 1, 0.6, 1.6),
});

/** Anything that the model could say, however odd: circles of anchors too. */
export const anyStaging: fc.Arbitrary<Staging> = fc
  .record({
    place: fc.constantFrom(...PLACES),
    shot: fc.constantFrom(...SHOTS),
    figures: fc.uniqueArray(anyFigure, { maxLength: 5, selector: ({ id }) => id }),
    props: fc.uniqueArray(anyProp, { maxLength: 5, selector: ({ name }) => name }),
  })
  .map(({ figures, props, ...setting }) => {
    const named = props.map((prop) => ({ ...prop, id: `prop:${prop.name}` }));
    const ids = [...figures, ...named].map(({ id }) => id);
    const placed = <T extends { column: number; depth: Figure['depth']; host: number }>(piece: T): T => ({
      ...piece,
      x: columnCentre(piece.column),
      y: GROUND[piece.depth].y,
      target: ids[piece.host % ids.length],
    });
    return rough({ ...setting, figures: figures.map(placed), props: named.map(placed) });
  });
