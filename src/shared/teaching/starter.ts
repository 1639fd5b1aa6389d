/** The starter world. Its cast is six who are unlike in shape and colour, and whom most stories' people can play. */
import { CLOTH_COLOURS, HAIR_COLOURS, SKIN_COLOURS, TROUSER_COLOURS } from '../art/puppet/palette';
import { characterSchema, type Character, type Puppet } from '../document/character';
import type { World } from '../document/painting';
import type { Pronoun } from '../vocabulary';
import { RENDERED_PLACES, RENDERED_POSES } from './captions';

const USUAL: Puppet = {
  kind: 'human',
  age: 'child',
  build: 'average',
  skin: SKIN_COLOURS[1],
  hair: 'short',
  hairColour: HAIR_COLOURS.black,
  outfit: 'tshirt',
  topColour: CLOTH_COLOURS.blue,
  bottomColour: TROUSER_COLOURS.navy,
  glasses: false,
  beard: false,
  wheelchair: false,
};

const member = (name: string, pronoun: Pronoun, looks: Partial<Puppet>): Character =>
  characterSchema.parse({ id: name, name, pronoun, puppet: { ...USUAL, ...looks } });

export const STARTER_CAST = [
  member('Nia', 'she', {
    skin: SKIN_COLOURS[6],
    hair: 'puffs',
    outfit: 'dress',
    topColour: CLOTH_COLOURS.yellow,
  }),
  member('Ben', 'he', { hair: 'spiky', hairColour: HAIR_COLOURS.blond }),
  member('Rose', 'she', {
    age: 'old',
    hair: 'bun',
    hairColour: HAIR_COLOURS.grey,
    outfit: 'skirt',
    topColour: CLOTH_COLOURS.purple,
    bottomColour: TROUSER_COLOURS.plum,
  }),
  member('Omar', 'he', {
    age: 'adult',
    skin: SKIN_COLOURS[4],
    outfit: 'jumper',
    topColour: CLOTH_COLOURS.red,
    bottomColour: TROUSER_COLOURS.slate,
    beard: true,
  }),
  member('Chip', 'it', { kind: 'robot', skin: '#8fd0c4', topColour: CLOTH_COLOURS.pink }),
  member('Fern', 'she', { kind: 'fox', skin: '#ea7c35', topColour: CLOTH_COLOURS.green }),
];

/** Raised when the starter is taught new codes, so that tokens from before are not mistaken for them. */
export const STARTER_EDITION = 2;

export const STARTER_WORLD: World = {
  name: 'Starter',
  weights: null,
  cast: STARTER_CAST.map(({ name, puppet }) => ({ name, puppet })),
  columns: 16,
  rows: 10,
  staged: { poses: STARTER_CAST.map(() => [...RENDERED_POSES]), places: [...RENDERED_PLACES] },
};
