import type { Kind, Puppet } from '../../../document/character';

export type Creature = Exclude<Kind, 'human'>;

/** The colours that each kind comes in, the most typical first. */
export const COATS: Record<Creature, readonly [string, ...string[]]> = {
  robot: ['#b4c3d6', '#e8b465', '#8fd0c4', '#e79a94'],
  monster: ['#9b7ad8', '#55bfa8', '#f08a5d', '#5fa5e8'],
  alien: ['#94d466', '#7ccbe0', '#c79be8'],
  ghost: ['#f4f4fd', '#cdeedd', '#dcd0f7'],
  dragon: ['#5db872', '#e6655a', '#8f78d8', '#58a9de'],
  dinosaur: ['#7cbf5a', '#ee9a4d', '#5bb5c4', '#b083d6'],
  unicorn: ['#fdf7fb', '#f9cfe2', '#d9d0f8'],
  hare: ['#c9a078', '#f5efe8', '#a8a4ad', '#94694a'],
  mouse: ['#b3adb8', '#c29a74', '#f3ede6'],
  squirrel: ['#d47a3f', '#a29ca6', '#8f6142'],
  monkey: ['#96623e', '#c68d4a', '#7d7482'],
  bear: ['#a06c44', '#d3a05f', '#665560', '#f4f0e8'],
  frog: ['#74c156', '#c3cf4f', '#4fb9a8'],
  cat: ['#f0a04f', '#a5a3b0', '#f6f0e6', '#625a6e'],
  dog: ['#d7a262', '#f4ece0', '#96643f', '#8d8a99'],
  fox: ['#ea7c35', '#d9b27a', '#b4b0ba'],
  wolf: ['#9497a8', '#6c687a', '#dcdde4'],
  hyena: ['#c9a873', '#a3937f', '#dcc08c'],
  lion: ['#eab558', '#d39548', '#f2d296'],
  tiger: ['#f39237', '#f4efe8', '#e8b650'],
  leopard: ['#edbf62', '#e0d6c4', '#d9a04c'],
  donkey: ['#a3a0ad', '#a8866a', '#d8d2cc'],
  camel: ['#dcb072', '#b98a58', '#ecd8b0'],
  rhino: ['#a9a6b2', '#b0a092', '#8d93a3'],
  crab: ['#ee6a4d', '#f29a4a', '#6fa4dc'],
  octopus: ['#c27ad0', '#f08a6a', '#6ab4d8'],
  pig: ['#f7b3b4', '#dba080', '#aa9aa6'],
  warthog: ['#a08672', '#8a8089', '#b9825c'],
  goat: ['#efe7da', '#b98a5e', '#8c8591'],
  sheep: ['#faf5ea', '#776d7c', '#dcc29c'],
  cow: ['#faf6ee', '#c48a55', '#e2c08e'],
  horse: ['#b27443', '#ede7df', '#6e5a58', '#dcae6a'],
  zebra: ['#faf8f4', '#eadcc4'],
  deer: ['#c98b50', '#9e6a45', '#dcb37e'],
  giraffe: ['#f4c862', '#f0d9a4', '#e6a650'],
  elephant: ['#a7adc0', '#b5a29c', '#8b93a6'],
  hippo: ['#a79ac0', '#939db0', '#c2989e'],
  crocodile: ['#66a856', '#93a34e', '#4d9a84'],
  tortoise: ['#9fc46a', '#cdb277', '#7fbb9c'],
  snake: ['#68b857', '#e8a23f', '#9a78cc', '#d9605a'],
  bird: ['#58a9e6', '#e8604f', '#f6c945', '#6cbb62'],
  owl: ['#a9784f', '#9c98a8', '#f1ece2'],
  hen: ['#d6864a', '#faf4e8', '#77708a'],
  duck: ['#fad65a', '#faf6ee', '#b78d60'],
  penguin: ['#4a4f6c', '#6f88b4', '#8f8a99'],
  fish: ['#f7923f', '#56b0e8', '#f6cf4a', '#ee7fa6'],
  spider: ['#85709e', '#a06e4c', '#c85a52'],
  insect: ['#c4663f', '#f4c63f', '#82bf55'],
};

/** Species whose colour is not that of their kind's most typical coat. */
const SPECIES_BY_COAT = {
  '#565269': 'crow raven blackbird magpie myna starling gorilla panther mole toucan hornbill skunk',
  '#6f6672': 'buffalo wildebeest ostrich vulture condor turkey guineafowl bat beetle fly chimp chimpanzee',
  '#a8774f':
    'sparrow robin wren thrush lark nightingale finch eagle hawk falcon kestrel buzzard otter beaver hedgehog porcupine bison yak moose bull ox cricket',
  '#9aa3b8': 'pigeon heron cuckoo badger raccoon koala rat baboon',
  '#faf6ee': 'dove gull seagull tern stork egret ibis cockatoo goose swan pelican yeti llama alpaca',
  '#f6c945': 'canary weaverbird chick duckling bee wasp',
  '#6cbb62': 'parrot budgie hummingbird grasshopper locust goblin',
  '#e8604f': 'macaw ladybird ladybug woodpecker',
  '#f4a0b4': 'flamingo',
  '#b5a56a': 'toad',
  '#cfae7c': 'meerkat mongoose jackal coyote dingo fennec hamster gerbil cougar puma',
  '#8fa382': 'troll ogre',
};

const SPECIES_COATS = new Map(
  Object.entries(SPECIES_BY_COAT).flatMap(([coat, names]) =>
    names.split(' ').map((name) => [name, coat] as const),
  ),
);

export function coatOfSpecies(species: string): string | undefined {
  return SPECIES_COATS.get(species);
}

/** Storybook sizes: they keep nature's order, but a mouse is large enough for its face to read. */
// prettier-ignore
const SCALES: Record<Creature, number> = {
  robot: 1, monster: 1.35, alien: 0.95, ghost: 1.05, dragon: 1.4, dinosaur: 1.4, unicorn: 1.3,
  hare: 0.85, mouse: 0.52, squirrel: 0.6, monkey: 0.85, bear: 1.3, frog: 0.56,
  cat: 0.78, dog: 0.95, fox: 0.92, wolf: 1.08, hyena: 1.05, lion: 1.2, tiger: 1.2,
  pig: 1.05, warthog: 1.08, goat: 1.05, sheep: 1.05, cow: 1.25, horse: 1.35, zebra: 1.15, deer: 1.05,
  giraffe: 1.3, elephant: 1.65, hippo: 1.3, crocodile: 1, tortoise: 0.88, snake: 0.82,
  leopard: 1.1, donkey: 1.15, camel: 1.3, rhino: 1.3, crab: 0.62, octopus: 0.95,
  bird: 0.6, owl: 0.76, hen: 0.76, duck: 0.74, penguin: 0.85, fish: 0.66, spider: 0.72, insect: 0.48,
};

const BY_AGE: Record<Puppet['age'], number> = { toddler: 0.68, child: 0.82, teen: 0.92, adult: 1, old: 0.98 };
const BY_BUILD: Record<Puppet['build'], number> = {
  average: 1,
  thin: 0.97,
  stout: 1.1,
  tall: 1.16,
  short: 0.85,
};
const SMALLEST = 0.42;

/** How much a puppet's drawing is enlarged to reach its size on the stage. People are drawn at theirs. */
export function creatureScale({ kind, age, build }: Puppet): number {
  return kind === 'human' ? 1 : Math.max(SMALLEST, SCALES[kind] * BY_AGE[age] * BY_BUILD[build]);
}
