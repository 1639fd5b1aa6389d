/** Made-up photos and belongings for the example stories' gaps, so that the writer learns no noun by heart. */
import pluralize from 'pluralize';
import { PROPS } from '../../src/shared/art/props/catalogue';
import { featureSchema, type Feature } from '../../src/shared/document/photo';
import type { Random } from '../../src/shared/random';
import { wordSet } from '../../src/main/engine/reading/words/list';
import { kindOf, NOUNS_BY_KIND, UNCOUNTED, type Kind } from '../../src/main/engine/storygen/kinds';

const list = (words: string): string[] => [...wordSet(words)];

export const BELONGINGS: Record<string, string[]> = {
  light: list('hat kite balloon scarf ribbon cap paper_plane flag sun_hat umbrella'),
  small: list('key whistle spoon sock pencil toothbrush mitten torch comb rubber_duck'),
  guide: list('butterfly robin ladybird bee dragonfly sparrow moth bluebird'),
  sleeper: list('mouse hedgehog dormouse rabbit squirrel duckling kitten mole'),
  treasure:
    list(`a_box_of_golden_buttons a_jar_of_shining_marbles a_silver_whistle a_bag_of_chocolate_coins a_tiny_brass_bell
    a_shell_full_of_pearls a_little_golden_compass a_tin_of_bright_beads`),
};

export const WHERES =
  list(`in_Lisbon in_Kyoto in_Nairobi in_Wales in_Mexico_City in_the_mountains in_our_town at_the_seaside
  at_the_zoo at_Grandma's_house at_the_fair on_holiday on_the_island in_New_York in_Kerala by_the_lake at_home`);

/** An example names a kind, or one of these sets of kinds, in which a kind's repeats are its weight. */
const KIND_SETS: Record<string, string[]> = {
  creature: list('animal bird').concat('animal'),
  place: ['room', 'land', 'land', 'way'],
  object: ['thing', 'thing', 'thing', 'vehicle', 'sign', 'seat', 'plant', 'building'],
  any: [
    'object',
    'object',
    'object',
    'object',
    'place',
    'place',
    'creature',
    'food',
    'person',
    'hill',
    'water',
  ],
};

const COLOURS = 'red blue green yellow white black brown black-and-white';
const OUTDOORS = 'on:street in:field near:building next_to:fence under:tree in:park on:hill by:road in:grass';
const LOOKS: Record<Kind, { adjectives: string; settings: string }> = {
  animal: { adjectives: 'brown white black small fluffy young', settings: `${OUTDOORS} on:rug with:ball` },
  bird: { adjectives: 'white black small colourful grey', settings: `${OUTDOORS} on:branch in:water` },
  person: { adjectives: 'young smiling', settings: `${OUTDOORS} with:umbrella at:table on:bicycle` },
  vehicle: { adjectives: `${COLOURS} old large`, settings: OUTDOORS },
  room: {
    adjectives: 'small white clean large bright',
    settings: 'with:table with:mirror with:windows with:sink',
  },
  building: { adjectives: 'old tall stone white large', settings: 'with:clock on:hill with:roof near:trees' },
  way: {
    adjectives: 'narrow busy quiet long empty',
    settings: 'with:trees in:town with:cars between:houses',
  },
  land: { adjectives: 'green large grassy small sunny', settings: 'with:trees with:benches near:river' },
  hill: { adjectives: 'green rocky snowy steep', settings: 'with:trees with:houses' },
  water: { adjectives: 'blue calm wide small', settings: 'with:boats near:forest' },
  plant: { adjectives: 'green tall small leafy', settings: `${OUTDOORS} in:pot` },
  food: { adjectives: 'large small fresh', settings: 'on:plate on:table in:bowl with:candles' },
  sign: { adjectives: `${COLOURS} wooden`, settings: 'on:pole on:wall on:street with:arrow' },
  seat: { adjectives: `${COLOURS} wooden old`, settings: `${OUTDOORS} with:cushions` },
  thing: {
    adjectives: `${COLOURS} wooden small large metal`,
    settings: `${OUTDOORS} on:table in:room of:flowers`,
  },
};

const THINGS = PROPS.map(({ name }) => name).filter(
  (name) => kindOf(name) === 'thing' && /^[a-z ]+$/.test(name),
);

function kindFrom(name: string, random: Random): Kind {
  const set = KIND_SETS[name];
  if (set) return kindFrom(random.pick(set), random);
  if (!(name in NOUNS_BY_KIND)) throw new Error(`"${name}" is not a kind of thing.`);
  return name as Kind;
}

/** The features of a photo of something of the named kind. */
export function inventFeatures(kindName: string, random: Random): [main: Feature, setting: Feature] {
  const kind = kindFrom(kindName, random);
  const isLucky = (chance: number): boolean => random.next() < chance;
  const single = random.pick(kind === 'thing' && isLucky(0.35) ? THINGS : list(NOUNS_BY_KIND[kind]));
  const isSeveral = !/^(?:room|way|land|water|seat)$/.test(kind) && !UNCOUNTED.has(single) && isLucky(0.2);
  const main = featureSchema.parse({
    role: 'subject',
    noun: isSeveral ? pluralize.plural(single) : single,
    count: isSeveral ? random.pick(['', 'two', 'three']) : '',
    adjectives: isLucky(0.5) ? [random.pick(list(LOOKS[kind].adjectives))] : [],
  });
  const [link, noun] = random.pick(list(LOOKS[kind].settings)).split(':');
  return [main, featureSchema.parse({ noun, link: isLucky(0.45) ? link : '' })];
}
