/** The baseline's tables. */
import { PLACE_INFO } from '../../../../../shared/art/places/info';
import { PLACES, type Expression, type Place, type Pose } from '../../../../../shared/vocabulary';

/** Regular forms are made below; irregular ones are listed. */
const POSE_WORDS: Record<Pose, string> = {
  stand: 'stand stood',
  walk: 'walk stroll march wander hike limp trudge tiptoe plod stride strode',
  run: 'run ran race dash rush hurry sprint chase flee fled jog escape scamper',
  jump: 'jump leap leapt hop bounce skip spring sprang',
  sit: 'sit sat seated perch rest',
  lie: 'lie lay lying sleep slept asleep nap doze snore',
  kneel: 'kneel knelt pray',
  crouch: 'crouch squat stoop bend bent',
  crawl: 'crawl creep crept wriggle',
  climb: 'climb clamber scramble',
  swim: 'swim swam paddle dive splash',
  fly: 'fly flew soar glide hover swoop',
  fall: 'fall fell trip slip tumble stumble',
  dance: 'dance twirl spin spun waltz',
  cheer: 'cheer clap celebrate applaud',
  wave: 'wave greet',
  point: 'point',
  talk: 'talk speak spoke chat shout yell explain sing sang',
  think: 'think thought wonder ponder',
  shrug: 'shrug',
  cry: 'cry sob weep wept wail',
  hide: 'hide hid hidden',
  hold: 'hold held clutch grip lift',
  give: 'give gave offer handed',
  reach: 'reach grab catch caught stretch pick',
  carry: 'carry lug fetch bring brought',
  throw: 'throw threw toss hurl fling flung',
  kick: 'kick',
  push: 'push shove',
  pull: 'pull tug drag haul',
  eat: 'eat ate munch chew bite gobble nibble',
  drink: 'drink drank sip gulp',
  read: 'read study',
  hug: 'hug cuddle embrace',
  ride: 'ride rode cycle pedal drive drove',
  phone: 'phone telephone dial',
  dig: 'dig dug shovel bury',
};

const EXPRESSION_WORDS: Record<Exclude<Expression, 'neutral'>, string> = {
  happy: 'happy happily glad smile grin beam joy delighted excited pleased proud proudly cheer fun',
  laughing: 'laugh giggle chuckle laughter',
  sad: 'sad sadly unhappy lonely upset sorry miserable gloomy disappointed sigh',
  crying: 'crying sob weep wept tears wail',
  angry: 'angry angrily mad furious cross crossly annoyed glare scowl frown growl roar rage',
  scared: 'scare afraid frighten terrified fear tremble scream panic shiver',
  surprised: 'surprise amazed astonished shocked gasp startled',
  worried: 'worry nervous nervously anxious anxiously uneasy beg plead',
  asleep: 'sleep slept asleep nap doze snore',
};

/** Spellings that are no word, such as "runed", match nothing and do no harm. */
function inflections(word: string): string[] {
  const stems = [word, word.replace(/e$/, ''), word.replace(/y$/, 'i'), word + word.slice(-1)];
  return [word, `${word}s`, ...stems.flatMap((stem) => [`${stem}es`, `${stem}ed`, `${stem}ing`])];
}

function byWord<Value extends string>(table: Record<Value, string>): Map<string, Value> {
  const rows = Object.entries(table) as [Value, string][];
  return new Map(
    rows.flatMap(([value, words]) =>
      words
        .split(' ')
        .flatMap(inflections)
        .map((form) => [form, value] as const),
    ),
  );
}

export const POSE_KEYWORDS = byWord(POSE_WORDS);
export const EXPRESSION_KEYWORDS = byWord(EXPRESSION_WORDS);
export const PLACE_KEYWORDS = new Map<string, Place>(
  PLACES.flatMap((place) => PLACE_INFO[place].names.map((name) => [name, place] as const)),
);
export const RAIN_KEYWORDS = new Set(inflections('rain'));
