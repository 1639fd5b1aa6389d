/** Animals and other beings, by the puppet that shows them. */
import type { Kind } from '../../../../shared/document/character';
import { wordSet, wordTable } from './list';

const SHOWN = wordTable<Kind>({
  robot: 'robot android droid bot cyborg automaton',
  monster: 'monster troll ogre goblin yeti beast creature',
  alien: 'alien martian',
  ghost: 'ghost phantom spirit',
  dragon: 'dragon',
  dinosaur:
    'dinosaur dino t-rex tyrannosaur tyrannosaurus triceratops stegosaurus brontosaurus diplodocus pterodactyl',
  unicorn: 'unicorn',
  hare: 'hare rabbit bunny',
  mouse: 'mouse rat dormouse vole',
  squirrel: 'squirrel chipmunk',
  monkey: 'monkey ape chimp chimpanzee baboon gorilla orangutan',
  bear: 'bear teddy cub',
  frog: 'frog toad bullfrog',
  cat: 'cat kitten kitty tomcat pussycat',
  dog: 'dog puppy pup hound sheepdog terrier poodle spaniel labrador collie beagle dachshund',
  fox: 'fox vixen fennec',
  wolf: 'wolf',
  hyena: 'hyena hyaena',
  lion: 'lion lioness',
  tiger: 'tiger tigress',
  leopard: 'leopard cheetah jaguar panther',
  donkey: 'donkey mule',
  camel: 'camel',
  rhino: 'rhino rhinoceros',
  crab: 'crab',
  octopus: 'octopus',
  pig: 'pig piglet hog',
  warthog: 'warthog boar',
  goat: 'goat billy',
  sheep: 'sheep lamb ram ewe',
  cow: 'cow bull calf ox',
  horse: 'horse pony foal mare stallion',
  zebra: 'zebra',
  deer: 'deer fawn stag doe reindeer',
  giraffe: 'giraffe',
  elephant: 'elephant',
  hippo: 'hippo hippopotamus',
  crocodile: 'crocodile alligator croc',
  tortoise: 'tortoise turtle terrapin',
  snake: 'snake python cobra serpent viper',
  bird: `bird sparrow robin crow raven blackbird pigeon dove parrot magpie swallow finch wren lark nightingale
    songbird hummingbird woodpecker kingfisher gull seagull tern thrush starling bluebird weaverbird sunbird bulbul myna cockatoo budgie macaw cuckoo canary jay hornbill honeyguide`,
  owl: 'owl owlet',
  hen: 'hen chicken rooster cockerel cock chick',
  duck: 'duck duckling',
  penguin: 'penguin',
  fish: 'fish goldfish salmon trout minnow carp catfish',
  spider: 'spider',
  insect:
    'insect bug ant bee beetle fly ladybird ladybug grasshopper cricket wasp mosquito firefly termite flea',
});

/** Species that no puppet shows, by the nearest body. */
const NEAREST = wordTable<Kind>({
  monster: 'snowman scarecrow skeleton zombie vampire demon',
  hare: 'kangaroo wallaby',
  mouse: 'hamster gerbil mole hedgehog shrew porcupine bat guinea_pig',
  squirrel: 'beaver otter stoat raccoon meerkat mongoose weasel ferret skunk possum',
  monkey: 'lemur sloth gibbon',
  bear: 'panda koala badger wombat animal',
  fox: 'jackal',
  wolf: 'coyote dingo',
  leopard: 'lynx cougar puma',
  pig: 'aardvark anteater tapir',
  cow: 'buffalo bison yak wildebeest',
  camel: 'llama alpaca',
  deer: 'antelope gazelle impala moose elk kudu springbok duiker',
  elephant: 'mammoth',
  crocodile: 'lizard gecko chameleon iguana newt',
  tortoise: 'snail armadillo pangolin',
  snake: 'worm earthworm eel caterpillar slug centipede millipede',
  bird: 'eagle hawk falcon vulture heron stork egret ibis condor kestrel buzzard flamingo ostrich peacock toucan emu',
  hen: 'turkey guineafowl guinea_fowl fowl pheasant quail',
  duck: 'goose gosling swan pelican',
  penguin: 'seal walrus puffin',
  fish: 'shark whale dolphin seahorse tadpole starfish',
  spider: 'lobster squid jellyfish scorpion shrimp',
  insect: 'butterfly moth dragonfly cockroach locust',
});

/** Beings that are characters even when they only pass by. */
export const ALWAYS_CAST = wordSet('robot monster alien ghost dragon unicorn');
/** As names in a tale, these are the things themselves. */
export const PERSONIFIED = wordSet(
  'sun moon wind cloud rain thunder lightning fire water sea tree mountain rock stone',
);
/** These are ordinary surnames too. */
export const ANIMAL_SURNAMES = wordSet(
  'finch lamb bird heron swan peacock nightingale lark sparrow bull salmon',
);
/** The other species whose young go by each of these nouns. */
export const YOUNG_ANIMALS = new Map(
  Object.entries({
    calf: wordSet('elephant rhino rhinoceros giraffe hippo whale camel buffalo moose'),
    cub: wordSet('lion lioness tiger tigress fox wolf leopard cheetah jaguar panda otter badger hyena'),
    pup: wordSet('seal wolf coyote otter fox hyena jackal'),
    chick: wordSet('penguin owl eagle parrot ostrich flamingo'),
  }),
);
/** Nouns that may be said of any animal. */
export const ANY_ANIMAL = wordSet('animal creature beast');

export const kindOf = (noun: string): Kind | undefined => SHOWN.get(noun) ?? NEAREST.get(noun);
export const isShown = (noun: string): boolean => SHOWN.has(noun);

/** An animal's noun after one of these is a thing. */
export const LIFELESS = wordSet('toy paper wooden plastic rubber stuffed clay hot roast fried');
