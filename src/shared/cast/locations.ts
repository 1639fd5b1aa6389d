/** The named places of a story: which frames are set in one, and which the text suggests. */
import { PLACE_INFO } from '../art/places/info';
import type { Frame } from '../document/frame';
import { framesInOrder, type Location, type Project } from '../document/project';
import { PLACES, type Place } from '../vocabulary';
import { capitalised } from '../words';
import { nameKey, namePattern } from './names';
import { wordsIn } from './pose-names';

export type Suggestion = Pick<Location, 'name' | 'place'>;
type Words = Pick<Frame, 'heading' | 'reading'> & Partial<Pick<Frame, 'text'>>;

const OWNED =
  /(?<before>\b(?:in|into|inside) )?(?<name>(?:(?:Mrs?|Ms|Dr)\.? )?\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?['’]s? (?:\p{Ll}+ )??(?<noun>NOUN))(?!\p{L})/u;
const TITLED =
  /(?<before>\b(?:in|into|inside|at|to|through|across|of) )(?:the )?(?<name>(?:\p{Lu}\p{L}+ ){1,2}(?<noun>TITLE))(?!\p{L})/u;
const SLUG = /^(?<side>INT|EXT)[.\s/EXT]*\s(?<name>.+?)(?:\s+[-–—]+\s.*)?$/i;
/** A capital that only starts a sentence, and words whose ’s is "is" or "us". */
const OPENER = /^(?:The|At|In|Inside|Into|To|On|Near|Outside|Behind|From|Then|But|And|When|Soon) /;
const CONTRACTED = /^(?:It|That|There|Here|He|She|What|Who|Where|Let|Today|Everyone)['’]/;
/** Their owner has a thing or a time, and not a place. */
const NOT_OWNED =
  /^(?:bed|bedtime|bath|shower|ice|air|match|meeting|lesson|class|picnic|oven|stove|throne|trees|grass|sand|wood|inside|fair|common|path|track|trail|bar|waves|crops|playtime|vet|dentist)$/;

const NOUNS = PLACES.flatMap((place) => PLACE_INFO[place].names);
const PATTERNS = [
  OWNED.source.replace('NOUN', NOUNS.filter((noun) => !NOT_OWNED.test(noun)).join('|')),
  TITLED.source.replace('TITLE', NOUNS.map(capitalised).join('|')),
].map((source) => new RegExp(source, 'gu'));

/** The starter place that a name's last telling word means. */
export function placeNamed(name: string, indoors = false): Place {
  const meant = wordsIn(name)
    .reverse()
    .flatMap((word) => PLACES.filter((place) => PLACE_INFO[place].names.includes(word)));
  const [place = 'neutral'] = meant;
  const inside: Partial<Record<Place, Place>> = {
    neutral: 'room',
    house: 'room',
    castle: 'palace',
    school: 'classroom',
  };
  return (indoors && inside[place]) || place;
}

/** A place that is only spoken of is not where the frame is set. */
export function narrationOf({ reading, text = reading?.text ?? '' }: Words): string {
  const quotes = reading?.text === text ? reading.quotes : [];
  return quotes.reduceRight((words, { start, end }) => words.slice(0, start) + words.slice(end), text);
}

/** The location that a frame's heading or narration names: of several, the one with the longest name. */
export function locationNamedIn(frame: Words, locations: Project['locations']): Location | undefined {
  const words = `${frame.heading}\n${narrationOf(frame)}`;
  return Object.values(locations)
    .sort((a, b) => b.name.length - a.name.length)
    .find(({ name }) => namePattern(name).test(words));
}

/** A location that is called just "forest" is the story's forest, by whatever word the text means it. */
export function standInFor(place: Place, locations: Project['locations']): Location | undefined {
  return Object.values(locations).find((one) => one.place === place && one.name.toLowerCase() === place);
}

function suggestedBy(frame: Frame): Suggestion[] {
  const { side, name: slug } = SLUG.exec(frame.heading.trim())?.groups ?? {};
  const narration = narrationOf(frame);
  const told = PATTERNS.flatMap((pattern) => [...narration.matchAll(pattern)]).flatMap(({ groups = {} }) => {
    const { before = '', name = '' } = groups;
    const indoors = /^in/i.test(before || name.match(OPENER)?.[0] || '');
    const bare = name.replace(OPENER, '');
    return CONTRACTED.test(bare) ? [] : [{ name: bare, place: placeNamed(bare, indoors) }];
  });
  if (!slug) return told;
  const name = slug === slug.toUpperCase() ? capitalised(slug.toLowerCase()) : slug;
  return [{ name, place: placeNamed(name, side?.toUpperCase() === 'INT') }, ...told];
}

/** Places that the story names and the project lacks, in order of appearance. */
export function suggestLocations(project: Project): Suggestion[] {
  const known = new Set(Object.values(project.locations).map(({ name }) => nameKey(name)));
  const byName = Map.groupBy(framesInOrder(project).flatMap(suggestedBy), ({ name }) => nameKey(name));
  return [...byName].flatMap(([key, namesakes]) => (known.has(key) ? [] : namesakes.slice(0, 1)));
}

/** Variant 0 is the look of every unnamed place, so a named one starts at 1. */
export function freeVariant(place: Place, locations: Project['locations']): number {
  const taken = Object.values(locations)
    .filter((one) => one.place === place)
    .map(({ variant }) => variant);
  let variant = 1;
  while (taken.includes(variant)) variant++;
  return variant;
}
