import type { Place, Time, Weather } from '../../../../../shared/vocabulary';

/** What hints at a place, apart from its own names. */
export const PLACE_CUES: Partial<Record<Place, string>> = {
  beach: 'sandcastle tide seaweed rockpool rock_pool deckchair pier',
  sea: 'ship deck sail mast aboard ashore voyage galleon',
  underwater: 'under_the_sea under_the_water bottom_of_the_sea kelp',
  river: 'bank ford bridge upstream downstream waterfall current stepping_stones',
  lake: 'reeds lily marsh jetty water_hole swimming_pool',
  forest: 'pines oak glade thicket bracken grove',
  jungle: 'creepers canopy',
  savanna: 'baobab acacia thorn_tree anthill termite',
  desert: 'cactus camel caravan sandstorm',
  mountain: 'ledge ridge crag mountainside mountaintop volcano',
  cave: 'mine stalactite grotto',
  arctic: 'igloo floe north_pole south_pole',
  meadow: 'daisies buttercups clover hilltop',
  field: 'maize millet wheat harvest furrow scarecrow cassava shamba',
  farm: 'henhouse hen_house coop pigsty kraal cowshed haystack tractor',
  garden: 'flowerbed flower_bed hedge greenhouse vegetable_patch washing_line patio treehouse',
  park: 'bandstand fountain duck_pond',
  playground: 'swings seesaw climbing_frame roundabout sandpit break_time',
  pitch: 'goal goalpost referee penalty finish_line finishing_line starting_line sports_day football_field',
  road: 'crossroads on_the_way journey',
  village: 'villagers well outside_*_hut',
  market: 'stall stallholder market_day',
  street: 'kerb lamppost bus_stop traffic crossing high_street',
  station: 'train carriage ticket_office bus_station',
  school: 'school_gate school_gates',
  house: 'outside_*_house front_door front_step veranda verandah roof',
  castle: 'moat battlements turret',
  sky: 'rainbow rooftops',
  space: 'rocket spaceship crater comet asteroid',
  room: 'sofa armchair carpet television living_room sitting_room stairs downstairs rug fireplace attic curtains',
  kitchen: 'fridge sink breakfast cupboard saucepan bake larder dinner_table washing-up',
  bedroom: 'pillow duvet quilt pyjamas wardrobe bunk cot upstairs',
  bathroom: 'bathtub tub toothbrush basin',
  hut: 'sleeping_mat',
  classroom: 'teacher whiteboard pupils',
  library: 'librarian',
  shop: 'counter till shopkeeper aisle checkout trolley',
  cafe: 'waiter waitress menu',
  office: 'boss photocopier',
  hospital: 'nurse doctor waiting_room',
  workshop: 'workbench forge anvil',
  stage: 'audience curtain rehearsal spotlight backstage',
  palace: 'court banquet',
};

export const TIME_CUES: Record<Time, string> = {
  day: `morning noon midday afternoon dawn daybreak sunrise breakfast lunch lunchtime next_day following_day one_day
    sunshine sunny`,
  sunset: `sunset sundown dusk evening twilight teatime supper sun_set sun_sink sun_go_down sun_was_setting sun_was_low
    sun_was_going_down setting_sun`,
  night: `night midnight tonight nightfall dark darkness moon moonlight moonlit stars starlight bedtime`,
};

export const WEATHER_CUES: Record<Weather, string> = {
  clear: `sunny sunshine sun_come_out sun_shine rain_stop storm_pass melt`,
  rain: `rain rainy drizzle downpour storm stormy thunderstorm lightning raindrop monsoon`,
  snow: `snow snowy snowflake blizzard snowstorm snowman snowball snowdrift winter`,
};

/** Turns of speech in which a cue means nothing of the kind. */
export const IDIOMS = `run_out run_out_of point_out make_up_*_mind catch_sight catch_*_breath give_up take_a_breath
  take_a_deep_breath shake_*_head take_turns hold_*_breath fall_silent fall_quiet night_fall darkness_fall as_well
  very_well other_hand the_rest stand_for turn_out look_after`;
