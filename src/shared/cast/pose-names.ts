/** Which pose a drawing's file name means. */
import { isOneOf, POSES, type Pose } from '../vocabulary';

/** What artists and sprite packs call the poses. */
// prettier-ignore
const OTHER_NAMES: Partial<Record<Pose, string>> = {
  stand: 'idle stood default neutral normal front still base wait', walk: 'step stroll march move',
  run: 'ran sprint dash jog chase race', jump: 'hop leap skip bounce', sit: 'sat seat',
  lie: 'lying lay sleep asleep nap rest dead', kneel: 'knelt pray', crouch: 'duck squat bend sneak',
  crawl: 'creep', climb: 'ladder', swim: 'swam dive', fly: 'flew flight glide float hover',
  fall: 'fell trip tumble hurt slip', dance: 'twirl spin', cheer: 'celebrate win victory hooray happy joy',
  wave: 'hello hi greet bye goodbye', point: 'show present aim', talk: 'speak say shout sing chat explain',
  think: 'thought ponder wonder', shrug: 'confused', cry: 'cries sad weep sob', hide: 'hid peek',
  hold: 'held', give: 'offer', reach: 'grab interact stretch', carry: 'lift', throw: 'toss attack punch',
  push: 'shove', pull: 'drag tug', eat: 'ate bite', drink: 'sip', read: 'book study', hug: 'cuddle embrace',
  ride: 'rode cycle', phone: 'call telephone', dig: 'dug shovel',
};

const POSE_OF = new Map(
  POSES.flatMap((pose) => (OTHER_NAMES[pose]?.split(' ') ?? []).map((name) => [name, pose] as const)),
);

export function wordsIn(name: string): string[] {
  return (
    name
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/** "waving" may be from "wave", and "sitting" from "sit". */
function stemsOf(word: string): string[] {
  const stem = word.replace(/(?:ing|ed|es|s)$/, '');
  return [word, stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')];
}

/** A pose's own name wins, so "attackKick" is a kick. The owner's name is no pose, even if that is Duck. */
export function poseNamed(fileStem: string, owner = ''): Pose | null {
  const own = wordsIn(owner);
  const stems = wordsIn(fileStem)
    .filter((word) => !own.includes(word))
    .flatMap(stemsOf);
  const poses = [
    ...stems.filter((stem) => isOneOf(POSES, stem)),
    ...stems.flatMap((stem) => POSE_OF.get(stem) ?? []),
  ];
  return poses.find((pose) => pose !== 'stand') ?? poses[0] ?? null;
}
