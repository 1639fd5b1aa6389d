/** Words that describe how somebody or something looks. */
import type { Puppet } from '../../../../shared/document/character';
import { wordSet, wordTable } from './list';

export const COLOURS = wordTable({
  '#d9453d': 'red scarlet crimson',
  '#f08a3c': 'orange ginger',
  '#f5c842': 'yellow',
  '#e0b040': 'gold golden blond blonde',
  '#4fa85f': 'green emerald',
  '#35b0ab': 'turquoise teal',
  '#3f7fd1': 'blue',
  '#2c3e73': 'navy',
  '#8a5cc2': 'purple violet lilac',
  '#f08fb4': 'pink',
  '#8a5a3b': 'brown',
  '#3a3440': 'black',
  '#f4f1ea': 'white',
  '#9a9ca6': 'grey gray',
  '#c3c7d1': 'silver',
});

export const AGE_WORDS = wordTable<Puppet['age']>({
  toddler: 'baby newborn',
  child: 'little',
  teen: 'teenage teenaged',
  old: 'old elderly aged ancient wrinkled',
});

export const BUILD_WORDS = wordTable<Puppet['build']>({
  tall: 'tall lanky towering giant giantess',
  short: 'short tiny dwarf gnome elf',
  thin: 'thin skinny slim slender bony scrawny',
  stout: 'stout fat plump chubby burly stocky portly',
});

/** Said of hair, or worn on the head. */
export const HAIR_WORDS = wordTable<Puppet['hair']>({
  short: 'short',
  cropped: 'cropped shaved',
  spiky: 'spiky messy',
  curly: 'curly curl frizzy',
  afro: 'afro',
  locs: 'loc dreadlock',
  bald: 'bald',
  bob: 'bobbed',
  long: 'long',
  ponytail: 'ponytail',
  pigtails: 'pigtail',
  braids: 'braid plait cornrow braided',
  puffs: 'puff',
  bun: 'bun',
  hijab: 'hijab headscarf',
  headwrap: 'headwrap headtie doek gele',
  turban: 'turban',
  cap: 'cap',
  crown: 'crown tiara',
});

export const GARMENTS = wordTable<Puppet['outfit']>({
  tshirt: 't-shirt tshirt shirt blouse vest',
  jumper: 'jumper sweater cardigan hoodie pullover jersey sweatshirt',
  shorts: 'shorts',
  dress: 'dress frock gown',
  skirt: 'skirt tutu',
  coat: 'coat raincoat jacket overcoat anorak parka',
  suit: 'suit tuxedo blazer',
  robe: 'robe kaftan kimono kurta tunic',
  sari: 'sari saree',
  pyjamas: 'pyjamas pajamas nightie nightgown',
  overalls: 'overalls dungaree',
  apron: 'apron',
  labCoat: 'lab_coat',
  uniform: 'uniform',
  spacesuit: 'spacesuit space_suit',
  cape: 'cape cloak',
});

export const WORKING_CLOTHES = wordTable<Puppet['outfit']>({
  overalls:
    'farmer mechanic builder plumber gardener painter carpenter miner electrician janitor woodcutter worker',
  apron:
    'baker cook chef butcher waiter waitress barista shopkeeper grocer potter blacksmith maid florist seller',
  labCoat: 'doctor scientist vet veterinarian dentist surgeon pharmacist inventor professor',
  uniform: `police policeman policewoman officer cop constable sergeant soldier guard pilot captain commander nurse
    firefighter fireman postman postwoman conductor sailor ranger sheriff zookeeper paramedic`,
  spacesuit: 'astronaut',
  suit: 'boss manager businessman businesswoman lawyer banker mayor president butler principal headmaster',
  robe: 'king emperor sultan chief wizard witch monk nun priest imam judge sorcerer pharaoh raja',
  dress: 'queen princess empress bride fairy ballerina',
  cape: 'superhero magician knight prince',
  coat: 'detective inspector fisherman pirate spy',
});

export const HEADWEAR = wordTable<Puppet['hair']>({
  crown: 'king queen prince princess emperor empress',
  pointedHat: 'wizard witch sorcerer sorceress gnome',
  turban: 'sultan raja',
  cap: 'policeman policewoman officer cop postman pilot captain conductor',
});

export const GLASSES = wordSet('glasses spectacles bespectacled');
export const BEARDS = wordSet('beard bearded');

/** Words that tell two of a kind apart, as in "the first pig". Those in one row are alike. */
export const CONTRASTS = wordTable({
  first: 'first',
  second: 'second middle middle-sized',
  third: 'third',
  fourth: 'fourth',
  big: 'big bigger biggest elder eldest older oldest large',
  little: 'little small smaller smallest younger youngest tiny baby young',
  old: 'old elderly',
  tall: 'tall taller tallest',
  short: 'short shorter shortest',
  rich: 'rich',
  poor: 'poor',
  town: 'town city',
  country: 'country',
});

/** Contrasts in one set rule each other out: the big pig is not the little pig, but may be the first. */
export const CONTRAST_AXES = [
  'first second third fourth',
  'big second little',
  'old little',
  'tall short',
  'rich poor',
  'town country',
].map(wordSet);
