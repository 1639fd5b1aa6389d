/** What can be said of some captions before teaching: who is in them, and whether they are enough. */
import { charactersNamed, MOST_CHARACTERS } from './names';

const LEAST_FRAMES = 8;
/** A character is named in at least this many frames, and this share of them. */
const RECURRING = { frames: 3, share: 0.02 };

// prettier-ignore
const NOT_NAMES = new Set((
  'a an the i he she it we you they his her its our your their my this that these those there here and but or so ' +
  'then now when while after before as if in on at by to of for with from near under over inside outside one two ' +
  'three all some no not yes oh what who why how where nobody everybody everyone someone somebody later next ' +
  'suddenly finally meanwhile today please mr mrs ms dr'
).split(' '));

export function castCounts(
  captions: readonly string[],
  cast: readonly string[],
): { name: string; frames: number }[] {
  const named = Map.groupBy(
    captions.flatMap((caption) => charactersNamed(caption, cast)),
    (character) => character,
  );
  return cast.map((name, character) => ({ name, frames: named.get(character)?.length ?? 0 }));
}

/** Words that could be names. With no capitals to go by, they are those that open a clause. */
function candidates(captions: readonly string[]): string[] {
  const words = Map.groupBy(
    captions.flatMap((caption) => caption.match(/\p{L}{2,}/gu) ?? []),
    (word) => word.toLowerCase(),
  );
  const capitalised = [...words.values()].flatMap((uses) => {
    const capitals = uses.filter((use) => /^\p{Lu}/u.test(use));
    return capitals.length > 0.8 * uses.length ? capitals.slice(0, 1) : [];
  });
  const openers = (): string[] =>
    captions.flatMap((caption) => caption.match(/(?<=^|[.,;] | and )\p{L}{2,}/gu) ?? []);
  const isName = (word: string): boolean => !NOT_NAMES.has(word.toLowerCase());
  return capitalised.some(isName)
    ? capitalised.filter(isName)
    : [...new Set(openers().map((word) => word.toLowerCase()))].filter(isName);
}

/** The names that recur, commonest first. */
export function proposeCast(captions: readonly string[]): string[] {
  const uses = Map.groupBy(
    captions.flatMap((caption) => [...new Set(caption.toLowerCase().match(/\p{L}{2,}/gu))]),
    (word) => word,
  );
  const frames = (name: string): number => uses.get(name.toLowerCase())?.length ?? 0;
  return candidates(captions)
    .filter((name) => frames(name) >= Math.max(RECURRING.frames, RECURRING.share * captions.length))
    .sort((a, b) => frames(b) - frames(a))
    .slice(0, MOST_CHARACTERS);
}

/** Why these captions cannot be taught, and what to add. */
export function obstacleTo(captions: readonly string[], cast: readonly string[]): string | null {
  if (captions.length === 0) {
    return 'no picture here has a caption. Add a metadata.csv with the columns file_name and text, or a .txt file beside each picture.';
  }
  if (captions.length < LEAST_FRAMES) {
    return `only ${captions.length} ${captions.length === 1 ? 'picture has' : 'pictures have'} a caption and can be read. Add at least ${LEAST_FRAMES - captions.length} more; a few hundred teach well.`;
  }
  const advice = `Name each character, the same way, in the captions of at least ${RECURRING.frames} pictures that show it.`;
  if (cast.length === 0) return `no name recurs in the captions. ${advice}`;
  const rare = castCounts(captions, cast).find(({ frames }) => frames < RECURRING.frames);
  return rare ? `"${rare.name}" is in ${rare.frames} of the captions. ${advice}` : null;
}

export function outlookFor(frames: number): string {
  if (frames < 50) {
    return `${frames} frames are too few to tell characters from their surroundings. Expect copies and blends of these pictures, and not new scenes.`;
  }
  if (frames < 300) {
    return `${frames} frames can teach who is who, but hardly what they do. Expect soft figures and places that you have shown.`;
  }
  return `${frames} frames can teach the cast and the places. Poses come with more frames and more time.`;
}
