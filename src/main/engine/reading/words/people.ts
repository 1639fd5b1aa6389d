/** Nouns for people. */
import type { Puppet } from '../../../../shared/document/character';
import { wordSet, wordTable } from './list';

/** From what a relative is called to the relation, so that "Mum" and "his mother" are one. */
export const RELATIONS = wordTable({
  mother:
    'mother mum mummy mom mommy mama mamma mamá mãe ma mam mammy momma amma ammi maman umma mami ibu nanay hooyo maame ima eomma mamãe mutti amá',
  father:
    'father dad daddy papa da pai pops pappa papá pa baba appa abba abbu tata apa papi tatay tayta ayah aabo papai apá',
  grandmother: `grandmother grandma gramma grammy ouma granny gran grandmama grandmum nana nan nanna gogo abuela abuelita yiayia bubbe halmoni oma nani dadi nonna
    bibi koko lola babushka yaya teta obaachan nainai ajji paati halmeoni jadda nain mormor farmor vovó savta nenek kuia mamie thamma popo ammamma sitti`,
  grandfather: `grandfather grandpa grampa grampy oupa grandad granddad grandpapa gramps abuelo opa nonno babu mkhulu lolo dada taid
    jiddo dede koro zayde ojiichan yeye thatha awoowe vovô ông harabeoji morfar farfar saba kakek dadu jadd gonggong grandfer`,
  aunt: 'aunt auntie aunty great-aunt tante khala tia tía',
  uncle: 'uncle great-uncle tio tío',
  sister: 'sister sis didi',
  brother: 'brother',
  daughter: 'daughter',
  son: 'son',
  wife: 'wife',
  husband: 'husband',
  granddaughter: 'granddaughter',
  grandson: 'grandson',
  grandchild: 'grandchild',
  niece: 'niece',
  nephew: 'nephew',
  cousin: 'cousin',
  stepmother: 'stepmother stepmum stepmom',
  stepfather: 'stepfather stepdad',
  friend: 'friend pal buddy playmate companion',
  neighbour: 'neighbour neighbor',
});

/** If Ama is Kofi's sister, Kofi is one of these to Ama. */
export const COUNTERPARTS = new Map(
  Object.entries({
    sister: ['sister', 'brother'],
    brother: ['sister', 'brother'],
    mother: ['son', 'daughter'],
    father: ['son', 'daughter'],
    son: ['mother', 'father'],
    daughter: ['mother', 'father'],
    grandmother: ['grandson', 'granddaughter', 'grandchild'],
    grandfather: ['grandson', 'granddaughter', 'grandchild'],
    aunt: ['niece', 'nephew'],
    uncle: ['niece', 'nephew'],
    wife: ['husband'],
    husband: ['wife'],
    cousin: ['cousin'],
    friend: ['friend'],
    neighbour: ['neighbour'],
  }),
);

/** Nouns that may be said of anyone of the right age and sex. */
export const PLAIN_PEOPLE =
  wordSet(`girl boy man woman lady gentleman child kid lad lass youngster teenager teen
  person fellow guy chap stranger visitor guest youth toddler baby infant newcomer`);

/** Adjectives that a story adds to "the girl" without meaning another girl. */
export const EPITHETS =
  wordSet(`little small young old poor dear silly foolish brave clever naughty happy sad angry
  frightened tired hungry greedy kind good lucky same proud excited astonished surprised`);

const ROLES =
  wordSet(`admirer dyer auctioneer bailiff bishop bookseller bystander carer chauffeur chemist childminder clockmaker commentator controller deputy ferrywoman fishmonger forester gatekeeper greengrocer guardian herald homeowner housekeeper islander jailer jeweller jockey local lodger milkmaid minstrel mover nobleman optician organiser piper postmaster postmistress ringmaster rival sculptor signalman sorter stationmaster suitor sweeper tenant tinker umpire usher ventriloquist vizier washerman washerwoman watchmaker wrestler fiddler abbot acrobat goon graduate sentry chieftain collector colonist critic dealer dressmaker guru human inhabitant kidnapper
  mason miser monarch motorist nomad oarsman outlaw pickpocket prophet refugee resident scholar seamstress
  settler shaman smith squire stepdaughter stepson tradesman trickster tyrant wanderer warlock witness woodsman
  actor actress admiral adviser advisor baron baroness colonel contestant counsellor counselor curator general
  heckler lord major pedlar peddler prefect reader relative removalist steward stewardess viking warder adult adventurer agent angel announcer apprentice archer architect artist
  assistant astronaut athlete attendant author babysitter baker ballerina bandit banker barber barista barman
  bartender beekeeper beggar blacksmith boatman bodyguard boss boyfriend bride bridegroom builder bully burglar
  businessman businesswoman busker butcher butler buyer camper captain caretaker carpenter cashier champion chef chief
  classmate cleaner clerk client climber clown coach cobbler colleague commander commuter conductor constable cook
  cop countess courier cowboy cowgirl cowherd customer cyclist dancer dentist detective director diver doctor doorman
  driver drummer duchess duke dwarf editor elder electrician elf emperor employee empress enemy engineer explorer
  fairy farmer father-in-law ferryman firefighter fireman fisher fisherman fisherwoman florist footballer foreman
  gardener genie gentlewoman giant giantess girlfriend gnome goalie goalkeeper goatherd goddess godmother governor
  grocer groom grown-up guard guide hairdresser headman headmaster headmistress headteacher healer helper herder
  herdboy herdsman hermit hero heroine hiker host hostess hunter huntsman imam innkeeper inspector instructor intern
  inventor janitor jester jogger journalist judge juggler keeper king knight labourer landlady landlord lawyer leader
  learner librarian lieutenant lifeguard lord lumberjack magician maid maiden mailman manager master mayor mechanic
  medic merchant mermaid messenger midwife milkman miller miner minister mistress model monk mother-in-law musician
  nanny narrator ninja nun nurse officer onlooker orphan owner painter paramedic parent partner passenger passer-by
  passerby pastor patient peasant pedestrian pharaoh pharmacist photographer pianist pilgrim pilot pirate player
  plumber poacher poet policeman policewoman porter postman postwoman potter presenter president priest prince
  princess principal prisoner professor pupil queen rabbi raja rancher rani ranger receptionist referee reporter rider
  robber roommate runner sailor salesman saleswoman samurai schoolboy schoolgirl schoolchild scientist scout secretary
  seller sergeant servant shepherd shepherdess sheriff shoemaker shopkeeper shopper sibling singer skater skipper
  soldier sorcerer sorceress spectator spy stallholder stepsister stepbrother stonecutter storyteller striker student
  sultan superhero surfer surgeon suspect swimmer tailor teacher teammate technician thief tourist trader
  traveler traveller tutor twin vendor vet veterinarian vicar villager villain volunteer waiter waitress warden warrior
  watchman weaver widow widower witch wizard woodcutter worker writer zookeeper`);

/** Singular in form, and many people. */
export const COLLECTIVES =
  wordSet(`crowd class family team crew audience staff gang army choir band mob tribe police
  folk townsfolk townspeople council orchestra couple congregation`);

/** After "the whole", these are the people in them. */
export const GATHERINGS = wordSet('village town school street city party neighbourhood kingdom court');

/** Words for several that may mean characters who are already known one by one. */
export const KNOWN_GROUPS =
  wordSet(`child kid friend boy girl man woman brother sister sibling twin cousin parent
  grandparent grandchild son daughter family couple animal`);

export const HONORIFICS =
  wordSet(`mr mrs ms miss mx dr doc prof sir dame madam madame mister señor señora senor senora don doña dona
  monsieur mme herr frau sensei mzee sgt capt lt rev saint`);
/** The role that a title stands for. */
export const TITLE_ROLES = wordTable({
  doctor: 'dr doc',
  professor: 'prof',
  captain: 'capt',
  sergeant: 'sgt',
});

export const SEXES = wordTable<'she' | 'he'>({
  she: `mother grandmother aunt sister daughter wife granddaughter niece stepmother stepsister godmother girl woman
    lady lass actress ballerina bride businesswoman countess cowgirl duchess empress fairy fisherwoman giantess
    girlfriend goddess headmistress heroine hostess landlady maid maiden mermaid midwife mistress mother-in-law nanny
    nun policewoman postwoman princess queen rani saleswoman schoolgirl shepherdess sorceress waitress widow witch
    ferrywoman washerwoman milkmaid postmistress seamstress stewardess baroness stepdaughter
    mrs ms miss dame madam madame señora senora doña dona mme frau hen lioness tigress ewe mare doe vixen`,
  he: `father grandfather uncle brother son husband grandson nephew stepfather stepbrother boy man gentleman lad
    fellow guy chap barman boatman boyfriend bridegroom businessman butler cowboy doorman duke emperor father-in-law
    ferryman fireman fisherman foreman groom headman headmaster herdboy herdsman huntsman king landlord lord mailman
    master milkman monk pharaoh policeman postman prince raja salesman schoolboy sultan waiter watchman widower
    washerman nobleman signalman postmaster ringmaster baron woodsman stepson
    wizard mr sir mister señor senor monsieur herr mzee rooster cockerel cock bull ram stag stallion billy`,
});

export const NOUN_AGES = wordTable<Puppet['age']>({
  toddler: 'baby toddler infant puppy pup kitten cub chick duckling piglet lamb calf foal',
  child: `girl boy child kid lad lass youngster son daughter sister brother grandson granddaughter grandchild niece
    nephew cousin pupil learner classmate playmate schoolboy schoolgirl schoolchild herdboy orphan twin class bully`,
  teen: 'teenager teen youth student apprentice prince princess maiden babysitter stepsister stepbrother',
  old: 'grandmother grandfather grandparent elder wizard hermit mzee',
});

/** Nouns that say nothing of age; any other noun for a person means an adult. */
export const AGELESS = wordSet(
  'friend neighbour person sibling teammate player helper hero heroine enemy narrator',
);

export const isPersonNoun = (noun: string): boolean =>
  RELATIONS.has(noun) || PLAIN_PEOPLE.has(noun) || ROLES.has(noun) || noun === 'grandparent';

/** Words that a story may use in turn for one crowd. */
export const CROWD_SYNONYMS = wordTable({
  pupils: 'child kid class pupil learner student classmate schoolchild school',
  public:
    'person crowd villager neighbour folk townsfolk townspeople onlooker shopper passer-by islander local village town',
  sisters: 'sister daughter',
  brothers: 'brother son',
  audience: 'audience spectator',
  team: 'team player teammate',
  crew: 'crew sailor pirate',
  staff: 'staff colleague employee',
});

/** Relations that a child has one of. */
export const ONE_TO_A_FAMILY = wordSet('mother father grandmother grandfather');
/** Those who may go by "Mr" or "Mrs" and their relative's surname. */
export const HOUSEHOLDERS = wordSet('mother father wife husband');
export const OWNED_BY_ADULTS = wordSet('wife husband son daughter grandson granddaughter grandchild');
export const PEERS = wordSet('brother sister cousin');
export const STRANGERS = wordSet('stranger visitor guest newcomer');
