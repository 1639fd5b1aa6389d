/** The kind of thing that a noun names. The writer is told it, so that a cake is eaten and a street is walked. */
import { findProp, propInfo } from '../../../shared/art/props/catalogue';
import { singularOf } from '../reading/parse/lexicon';
import { wordSet, wordTable } from '../reading/words/list';
import { COLLECTIVES, isPersonNoun } from '../reading/words/people';

export const NOUNS_BY_KIND = {
  animal: `dog cat puppy kitten horse pony cow calf sheep lamb goat pig donkey rabbit deer zebra giraffe elephant bear
    monkey lion tiger camel squirrel fox tortoise panda llama bull cattle polar_bear`,
  bird: 'bird duck goose swan pigeon seagull gull parrot chicken hen turkey owl penguin flamingo peacock crow fowl',
  person:
    'man woman girl boy child person lady family crowd player rider skier surfer skateboarder chef worker',
  vehicle: `car bus truck lorry van train tram taxi tractor motorcycle motorbike scooter moped bicycle bike boat ship
    sailboat canoe ferry airplane plane jet helicopter cart wagon carriage vehicle fire_engine`,
  room: `room kitchen bathroom bedroom restroom living_room dining_room hallway hall office classroom shop store cafe
    restaurant library museum workshop garage bakery lobby tent`,
  building: `building house church tower castle cottage barn temple cathedral palace lighthouse windmill hut station
    school hotel farmhouse chapel clock_tower skyscraper cabin`,
  way: 'street road path lane alley alleyway track trail sidewalk pavement bridge pier highway walkway pathway runway',
  land: `field park garden beach forest meadow square plaza courtyard yard playground market town village city farm
    valley vineyard orchard lawn desert countryside zoo airport harbor harbour parking_lot court intersection`,
  hill: 'hill mountain cliff hillside slope volcano peak ridge mountain_range',
  water: 'lake river sea ocean pond stream canal pool waterfall bay water',
  plant: 'tree bush plant flower hedge palm_tree pine_tree rose fern sunflower vine shrub cactus',
  food: `cake pizza sandwich apple banana bread soup pie biscuit cookie doughnut donut salad fruit cheese pancake
    ice_cream hot_dog food meal dessert vegetable carrot orange`,
  sign: 'sign signpost street_sign stop_sign road_sign poster notice billboard banner menu plaque',
  seat: 'bench chair sofa couch bed stool armchair seat swing hammock',
  thing: `table desk lamp clock vase mirror window door gate fence wall sink toilet bathtub shower stove oven fridge
    refrigerator microwave cabinet shelf counter television laptop computer phone keyboard umbrella suitcase bag
    basket bucket bowl plate cup bottle candle book ball kite teddy_bear statue fountain pole traffic_light
    fire_hydrant parking_meter rock stone box towel piano surfboard skateboard helmet flag ladder archway staircase`,
} as const;
export type Kind = keyof typeof NOUNS_BY_KIND;

const KINDS = wordTable<Kind>(NOUNS_BY_KIND);
const PROP_KINDS: Record<string, Kind> = { animal: 'animal', food: 'food', vehicle: 'vehicle' };

/** Nouns that take "some" where others take "a". */
export const UNCOUNTED =
  wordSet(`water grass snow sand food bread soup fruit cheese rice pasta meat broccoli coffee tea
  milk wine juice furniture luggage equipment graffiti traffic hay dirt gravel paper ice fog smoke greenery foliage
  vegetation laundry clothing art artwork produce lettuce cereal chocolate wood machinery scenery sunlight`);

export const headOf = (noun: string): string => singularOf(noun.toLowerCase().split(' ').at(-1) ?? '');

export function isPlural(noun: string): boolean {
  const last = noun.toLowerCase().split(' ').at(-1) ?? '';
  return headOf(noun) !== last || /^(?:cattle|scissors|glasses|skis|clothes|stairs|jeans|shorts)$/.test(last);
}

export function kindOf(noun: string): Kind {
  const head = headOf(noun);
  const compound = [...noun.toLowerCase().split(' ').slice(-2, -1), head].join(' ');
  if (/\b(?:toy|stuffed|model)\b/.test(noun)) return 'thing';
  const listed = KINDS.get(compound) ?? KINDS.get(head);
  if (listed) return listed;
  if (isPersonNoun(head) || COLLECTIVES.has(head)) return 'person';
  return PROP_KINDS[propInfo(findProp(compound) ?? findProp(head) ?? '')?.group ?? ''] ?? 'thing';
}
