/** What the reader, the model and the stage know of each place without loading its art. */
import type { Place } from '../../vocabulary';

/** Where a swimmer or a boat goes: the line at which it meets the water, and the water's colour there by day. */
export interface Water {
  y: number;
  colour: string;
}

export interface PlaceInfo {
  label: string;
  /** Single words that name the place in prose, best first. */
  names: string[];
  indoors: boolean;
  water: Water | null;
}

export const WATER_COLOUR = '#4fb3dc';

function outside(label: string, names: string, waterLine?: number): PlaceInfo {
  const water = waterLine === undefined ? null : { y: waterLine, colour: WATER_COLOUR };
  return { label, names: names.split(' '), indoors: false, water };
}

function inside(label: string, names: string): PlaceInfo {
  return { ...outside(label, names), indoors: true };
}

export const PLACE_INFO: Record<Place, PlaceInfo> = {
  neutral: outside('Plain backdrop', 'somewhere nowhere'),
  beach: outside('Beach', 'beach seaside shore sand island coast seashore', 490),
  sea: outside('Open sea', 'sea ocean waves overboard harbour bay', 600),
  underwater: outside('Underwater', 'underwater reef seabed coral depths'),
  river: outside('River', 'river stream riverbank creek brook riverside canal', 505),
  lake: outside('Lake', 'lake pond pool lakeside waterhole swamp lagoon', 505),
  forest: outside('Forest', 'forest woods wood woodland clearing trees campsite'),
  jungle: outside('Jungle', 'jungle rainforest vines undergrowth'),
  savanna: outside('Savanna', 'savanna savannah plains grassland veld safari bush'),
  desert: outside('Desert', 'desert dunes oasis canyon outback'),
  mountain: outside('Mountains', 'mountain mountains peak summit cliff valley slope'),
  cave: outside('Cave', 'cave cavern den tunnel burrow lair underground'),
  arctic: outside('Arctic', 'arctic ice tundra glacier antarctic iceberg'),
  meadow: outside('Meadow', 'meadow grass hill countryside pasture hillside prairie'),
  field: outside('Field of crops', 'field fields crops plantation farmland paddy'),
  farm: outside('Farm', 'farm farmyard barn ranch stable barnyard'),
  garden: outside('Garden', 'garden yard backyard lawn orchard allotment'),
  park: outside('Park', 'park zoo picnic common'),
  playground: outside('Playground', 'playground schoolyard recess playtime fairground'),
  pitch: outside('Sports pitch', 'pitch stadium match court racetrack ballpark'),
  road: outside('Country road', 'road path lane highway trail track roadside'),
  village: outside('Village', 'village huts compound homestead hamlet'),
  market: outside('Market', 'market marketplace bazaar stalls fair souk'),
  street: outside('Town street', 'street town city pavement sidewalk downtown alley square'),
  station: outside('Station', 'station platform railway airport terminal subway'),
  school: outside('Outside a school', 'school college kindergarten campus'),
  house: outside('Outside a house', 'house cottage porch doorstep driveway home'),
  castle: outside('Outside a castle', 'castle kingdom fortress tower drawbridge'),
  sky: outside('Sky', 'sky clouds air heaven'),
  space: outside('Space', 'space planet moon orbit mars galaxy'),
  room: inside('Living room', 'room home lounge indoors apartment flat hallway inside'),
  kitchen: inside('Kitchen', 'kitchen pantry stove oven'),
  bedroom: inside('Bedroom', 'bedroom bed nursery bedtime dormitory'),
  bathroom: inside('Bathroom', 'bathroom bath shower toilet washroom'),
  hut: inside('Inside a hut', 'hut cabin shack hearth'),
  classroom: inside('Classroom', 'classroom class lesson blackboard'),
  library: inside('Library', 'library bookshop bookshelves study museum'),
  shop: inside('Shop', 'shop store supermarket bakery grocery mall'),
  cafe: inside('Café', 'cafe restaurant diner canteen cafeteria bar inn'),
  office: inside('Office', 'office boardroom meeting bank reception'),
  hospital: inside('Hospital', 'hospital clinic ward surgery dentist vet'),
  workshop: inside('Workshop', 'workshop garage shed laboratory lab factory studio warehouse'),
  stage: inside('Stage', 'stage theatre theater concert circus auditorium'),
  palace: inside('Palace', 'palace throne ballroom hall temple'),
};
