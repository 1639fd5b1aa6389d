/** Verbs, in their base form, by what they tell of their subject. */
import type { Quote } from '../../../../shared/document/reading';
import { wordSet, wordTable } from './list';

export const SPEECH_VERBS = wordTable<Quote['manner']>({
  speech: `say ask tell reply answer add explain agree announce declare continue begin repeat suggest insist admit
    promise offer beg plead complain grumble groan moan sigh laugh giggle chuckle sob wail whine whimper gasp pant
    snap growl grunt snort sniff sneer scoff boast brag tease joke warn order command demand protest argue object
    interrupt remark observe report respond inquire enquire stammer stutter sing chant croak squeak chirp cheep
    purr bleat cluck quack hoot bark beep buzz call cry exclaim speak greet scold urge advise confess remind retort
    yawn huff rumble blurt splutter coo twitter squawk pray recite bawl drawl fume fib wheeze simper snarl confide lament reassure instruct invite apologise apologize`,
  shout: 'shout yell scream roar bellow shriek screech holler howl thunder boom cheer squeal yelp',
  whisper: 'whisper murmur mutter mumble hiss breathe',
  thought: 'think wonder muse ponder',
});

/** After these, "he" or "she" is reported on, and each leans its own way: to the teller, or to the one told. */
export const REPORTING_VERBS = wordSet(
  'say ask tell think know see hear look watch give want find go come take',
);
/** After a quotation, these can only be its tag. */
export const PLAIN_SPEECH_VERBS = wordSet('say ask tell reply answer add');
/** After a quotation, these are as likely to be what a listener does. */
export const REACTIONS = wordSet(
  'laugh giggle chuckle sigh groan gasp cheer yawn sniff agree begin continue',
);

/** Noises that an animal or a thing makes without being a character. */
export const NOISES =
  wordSet(`growl grunt snort sniff croak squeak chirp cheep purr bleat cluck quack hoot bark
  beep buzz call cry sing roar howl hiss screech thunder boom rumble squeal yelp coo twitter squawk groan moan sigh
  whine whimper snap begin continue add breathe pant yawn scream shriek wail whisper bellow`);

/** Only a character does these. */
export const MIND_VERBS =
  wordSet(`think wonder decide know believe hope wish dream remember forget realise realize
  understand plan promise agree want love hate like feel worry smile grin frown laugh giggle weep shrug nod wave
  read write cook bake buy sell pay teach learn thank invite pretend dance hug kiss marry build paint knit sew
  refuse notice need enjoy visit borrow lend give ponder blush wink scowl glare pout sulk clap kneel`);

/** People and animals do these, and things seldom do. */
export const ACTION_VERBS =
  wordSet(`walk run jump hop skip leap climb crawl creep tiptoe swim dive paddle wade sit
  crouch squat duck hide peek peep peer look watch see stare gaze glance listen hear eat drink sip chew munch nibble
  bite gobble lick taste sleep nap doze snore wake yawn stretch play chase follow catch throw toss hurl kick push
  pull drag haul carry lift hold grab snatch pick take give hand bring fetch put place drop dig plant water wash
  brush comb dress ride drive pedal row race dash rush hurry sprint jog march stroll wander stomp stamp trudge limp
  stumble trip slip point reach find search hunt try help meet greet live work draw make mend fix pack pour stir
  chop cut feed open shut close knock wait rest lean bow pat stroke tickle cuddle scratch wag waddle trot gallop
  scurry scamper pounce steal share show count phone dial type text enter exit leave arrive return cheer shiver
  grip tuck clutch heave clamber scramble stagger trundle plod shuffle slump sprawl huddle cower seize fling
  beckon amble scuttle slink gape squint fumble prod poke nudge snuggle wriggle lug hobble stride sneak dodge
  tremble sneeze cough fish fly step tie wipe sweep tug shove juggle skate ski surf bounce spin twirl perch wear`);

/** A thing does these as readily as a person. */
const OTHER_VERBS = wordSet(`be have do go come get stand lie fall land roll float sink drift blow shine glow
  burn ring break crash splash swing slide turn move stop start end grow rise set hang shake rock flash tick click
  pop burst melt spill drip flow sail pass appear vanish disappear stay keep seem become smell sound hit bump cover
  fill cross head circle flap flutter zoom speed tip top light lock press tap bang slam creak rattle snap use lead
  win lose send lay raise lower bend check face line tower soar glide sway pile change save miss`);

/** What follows "at" after these is someone, not somewhere. */
export const AIMED_VERBS = wordSet(
  'look stare gaze glance glare peer peek smile grin frown scowl wink nod wave point throw toss hurl be',
);
/** The object of these is a thing, even with no article: "pours sugar". */
export const HANDLING_VERBS = wordSet(
  'give pour put eat drink add buy sell carry hold bring fetch throw cook stir pick spill',
);
/** These take a person and then a thing. */
export const GIVING_VERBS = wordSet('give show hand bring offer buy send pass sell feed');
export const WEARING_VERBS = wordSet('wear have put');
/** What a script's "we" does. */
export const WATCHING_VERBS = wordSet('see hear follow cut watch');
/** "They" that only does these may well be things. */
export const STATIVE_VERBS = wordSet('be fall grow roll float taste smell look');
export const LINKING_VERBS = wordSet('be become remain seem');
export const NAMING_VERBS = wordSet('call name nickname christen');
/** What follows "to" after these is somewhere, not someone. */
export const TRAVEL_VERBS = wordSet(
  'go move travel fly sail drive return come get journey walk ride arrive live',
);
/** A quotation after these is written on something. */
export const WRITING =
  wordSet(`sign label note card banner poster title word letter headline notice plaque screen
  caption book song page tag sticker message name mark entitle spell write print`);

export const isAnimateVerb = (verb: string): boolean =>
  MIND_VERBS.has(verb) || ACTION_VERBS.has(verb) || SPEECH_VERBS.has(verb);
export const isVerb = (word: string): boolean => isAnimateVerb(word) || OTHER_VERBS.has(word);

/** Past forms that the tagger's dictionary has as nouns, or lacks. */
// prettier-ignore
export const IRREGULAR_PASTS = wordTable({
  drink: 'drank', tear: 'tore', kneel: 'knelt', swim: 'swam', sing: 'sang', sink: 'sank', creep: 'crept',
  leap: 'leapt', weep: 'wept', sleep: 'slept', sweep: 'swept', dig: 'dug', hide: 'hid', ride: 'rode', bite: 'bit',
  fly: 'flew', blow: 'blew', throw: 'threw', shake: 'shook', wake: 'woke', steal: 'stole', spin: 'spun',
  swing: 'swung', slide: 'slid', think: 'thought', see: 'saw', feel: 'felt', fall: 'fell', leave: 'left',
  rise: 'rose', light: 'lit', eat: 'ate', sit: 'sat', speak: 'spoke', ring: 'rang', feed: 'fed', dive: 'dove',
});
