/** Casting: fills in whatever the text leaves open about a character's looks. */
import type { Puppet } from '../../document/character';
import { hashSeed, Random } from '../../random';
import type { Pronoun } from '../../vocabulary';
import { colourDistance, lightness } from '../colour';
import { COATS } from './creature/natural';
import { CLOTH_COLOURS, HAIR_COLOURS, SKIN_COLOURS, TROUSER_COLOURS } from './palette';

type Hair = Puppet['hair'];
type Outfit = Puppet['outfit'];
type Stage = 'young' | 'grown' | 'old';
type Choices<Item> = Record<'she' | 'he' | 'either', Record<Stage, readonly Item[]>>;

/** Head coverings, crowns and working clothes say something about a person, so only the text may choose them. */
const HAIRS: Choices<Hair> = {
  she: {
    young: ['bob', 'long', 'ponytail', 'pigtails', 'braids', 'puffs', 'bun'],
    grown: ['bob', 'long', 'ponytail', 'bun'],
    old: ['bun', 'bob'],
  },
  he: {
    young: ['short', 'spiky', 'curly', 'cropped', 'afro'],
    grown: ['short', 'cropped', 'curly', 'locs'],
    old: ['bald', 'short', 'cropped'],
  },
  either: {
    young: ['curly', 'short', 'afro', 'locs', 'bob'],
    grown: ['curly', 'short', 'afro', 'locs'],
    old: ['curly', 'short'],
  },
};

const OUTFITS: Choices<Outfit> = {
  she: {
    young: ['dress', 'skirt', 'tshirt', 'shorts', 'jumper'],
    grown: ['dress', 'skirt', 'jumper', 'coat'],
    old: ['dress', 'skirt'],
  },
  he: { young: ['tshirt', 'shorts', 'jumper'], grown: ['tshirt', 'jumper', 'coat'], old: ['jumper', 'coat'] },
  either: {
    young: ['tshirt', 'shorts', 'jumper'],
    grown: ['tshirt', 'jumper', 'coat'],
    old: ['jumper', 'coat'],
  },
};

const COILED: readonly Hair[] = ['afro', 'locs', 'puffs'];
const STRAIGHT: readonly Hair[] = ['spiky', 'pigtails'];
/** For kings, wizards and knights. */
const DEEP_DYES = [CLOTH_COLOURS.red, CLOTH_COLOURS.purple, CLOTH_COLOURS.blue, CLOTH_COLOURS.green];
const CANDIDATES = 12;

function hairColoursFor(skin: string, stage: Stage): string[] {
  const { black, darkBrown, brown, auburn, ginger, blond, grey, white } = HAIR_COLOURS;
  if (stage === 'old') return [grey, white];
  if (lightness(skin) > 0.8) return [black, darkBrown, brown, auburn, ginger, blond];
  return lightness(skin) > 0.65 ? [black, darkBrown, brown] : [black, black, darkBrown];
}

/** Skin tones that usually go with the hair that the text gives. */
function skinsFor({ hair, hairColour }: Partial<Puppet>): readonly string[] {
  const { auburn, ginger, blond } = HAIR_COLOURS;
  if (hair && COILED.includes(hair)) return SKIN_COLOURS.slice(4);
  const fair =
    hairColour !== undefined &&
    [auburn, ginger, blond].some((colour) => colourDistance(colour, hairColour) < 0.1);
  return fair ? SKIN_COLOURS.slice(0, 4) : SKIN_COLOURS;
}

function candidate(traits: Partial<Puppet>, pronoun: Pronoun, random: Random): Puppet {
  const { kind = 'human' } = traits;
  const human = kind === 'human';
  const age = traits.age ?? (human && !traits.beard ? 'child' : 'adult');
  const stage = age === 'old' ? 'old' : age === 'adult' ? 'grown' : 'young';
  const who = pronoun === 'she' || pronoun === 'he' ? pronoun : 'either';
  const skin = traits.skin ?? random.pick(human ? skinsFor(traits) : COATS[kind]);
  const unlikely = lightness(skin) > 0.62 ? COILED : STRAIGHT;
  const isRobed = traits.outfit === 'robe' || traits.outfit === 'cape';
  const topColour = random.pick(
    (isRobed ? DEEP_DYES : Object.values(CLOTH_COLOURS)).filter(
      (cloth) => colourDistance(cloth, skin) > 0.16,
    ),
  );
  const trousers = Object.values(TROUSER_COLOURS).filter(
    (cloth) =>
      colourDistance(cloth, traits.topColour ?? topColour) > 0.18 && colourDistance(cloth, skin) > 0.12,
  );
  const grownPerson = human && stage !== 'young';
  return {
    kind,
    age,
    build: grownPerson ? random.pick(['average', 'average', 'thin', 'stout'] as const) : 'average',
    skin,
    hair: random.pick(HAIRS[who][stage].filter((hair) => !unlikely.includes(hair))),
    hairColour: random.pick(hairColoursFor(skin, stage)),
    outfit: random.pick(OUTFITS[who][stage]),
    topColour,
    bottomColour: trousers.length ? random.pick(trousers) : TROUSER_COLOURS.navy,
    glasses: human && age !== 'toddler' && random.next() < (stage === 'old' ? 0.55 : 0.1),
    beard:
      grownPerson && pronoun === 'he' && (random.next() < 0.35 || (isRobed && traits.hair !== undefined)),
    wheelchair: false,
    ...traits,
  };
}

/** How easily two puppets are told apart, in colour and in silhouette. */
function contrast(a: Puppet, b: Puppet): number {
  const apart = (key: 'topColour' | 'bottomColour' | 'hairColour' | 'skin'): number =>
    Math.min(1, colourDistance(a[key], b[key]) / 0.3);
  const differs = (key: keyof Puppet): number => Number(a[key] !== b[key]);
  if (a.kind !== b.kind) return 4 * apart('topColour') + 5;
  if (a.kind !== 'human') return 4 * apart('topColour') + 3 * differs('skin') + 2 * apart('skin');
  return (
    4 * apart('topColour') +
    3 * differs('hair') +
    differs('outfit') +
    (apart('hairColour') + apart('bottomColour')) / 2
  );
}

export function designPuppet(
  traits: Partial<Puppet>,
  hints: { pronoun: Pronoun; seed: number },
  others: Puppet[],
): Puppet {
  const random = new Random(hints.seed);
  const stated: Partial<Puppet> = Object.fromEntries(
    Object.entries<unknown>(traits).filter(([, value]) => value !== undefined),
  );
  const { kind = 'human' } = stated;
  // The first of its kind in a story looks as a reader expects.
  if (kind !== 'human' && !others.some((other) => other.kind === kind)) stated.skin ??= COATS[kind][0];
  const leastContrast = (puppet: Puppet): number =>
    Math.min(...others.map((other) => contrast(puppet, other)));
  return Array.from({ length: CANDIDATES * Math.max(1, others.length) }, () =>
    candidate(stated, hints.pronoun, random),
  ).reduce((best, puppet) => (leastContrast(puppet) > leastContrast(best) ? puppet : best));
}

/** Member `index` of a crowd: of the same age, and in the same working clothes. Member 0 is the puppet itself. */
export function varyPuppet(puppet: Puppet, index: number, kind = puppet.kind): Puppet {
  if (index === 0) return puppet;
  const { age, outfit, topColour, bottomColour } = puppet;
  const everyday = Object.values(OUTFITS).some((byStage) => Object.values(byStage).flat().includes(outfit));
  const traits = everyday ? { kind, age } : { kind, age, outfit, topColour, bottomColour };
  return designPuppet(
    traits,
    { pronoun: index % 2 ? 'she' : 'he', seed: hashSeed(topColour, puppet.skin, index) },
    [puppet],
  );
}
