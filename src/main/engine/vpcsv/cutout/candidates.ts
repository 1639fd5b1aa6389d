/** Who and what could be in a frame: whatever its text mentions, and whatever the frames before it held. */
import { propInfo } from '../../../../shared/art/props/catalogue';
import type { Wardrobe } from '../../../../shared/document/project';
import type { Reading } from '../../../../shared/document/reading';
import {
  isFigure,
  piecesOf,
  propId,
  type Piece,
  type Prop,
  type Staging,
} from '../../../../shared/document/staging';
import { MOST_FIGURES, MOST_PROPS, type TokenFlag } from './codebook';
import { isQuoted } from './words';

/** A frame as the cut-out world knows it. */
export interface Beat {
  heading: string;
  reading: Reading;
  staging: Staging | null;
}

export interface Candidate {
  id: string;
  seat: number;
  /** What it is, in words: a species or a prop's name. */
  kind: string;
  /** Null for a character. */
  prop: Pick<Prop, 'name' | 'count' | 'colour'> | null;
  flags: Partial<Record<TokenFlag, boolean>>;
  /** As it was last seen. */
  previous?: Piece;
}

const HANDHELD_METRES = 0.7;
const LARGE_METRES = 1.5;

/** Frames back from which an unmentioned prop may return, as set dressing does after a close shot. */
const PROP_MEMORY = 3;

function metresOf(name: string, { props }: Wardrobe): number {
  return (Object.values(props).find((own) => own.name === name) ?? propInfo(name))?.metres ?? 0;
}

export const isLarge = (name: string, wardrobe: Wardrobe): boolean => metresOf(name, wardrobe) > LARGE_METRES;

const speakersOf = (reading: Reading): string[] =>
  reading.quotes.flatMap(({ speaker, offstage }) => (speaker && !offstage ? [speaker] : []));

function charactersOf(reading: Reading): string[] {
  const mentions = reading.mentions.toSorted(
    (a, b) => Number(isQuoted(reading, a.start)) - Number(isQuoted(reading, b.start)),
  );
  return [...mentions.flatMap((mention) => mention.characters), ...speakersOf(reading)];
}

/** Whether no sentence follows the one that holds this offset. */
const inLastSentence = (text: string, offset: number): boolean => !/[.!?]\S*\s+\S/.test(text.slice(offset));

function mentionFlags(id: string, reading: Reading): Candidate['flags'] {
  const mentions = reading.mentions.filter((mention) => mention.characters.includes(id));
  const narration = mentions.filter((mention) => !isQuoted(reading, mention.start));
  const inPerson = narration.filter((mention) => mention.form !== 'owner');
  const subjects = reading.clauses.filter((clause) => clause.characters.includes(id));
  return {
    speaker: speakersOf(reading).includes(id),
    subject: subjects.length > 0,
    acts: subjects.some(
      ({ characters, start }) => characters.length === 1 && inLastSentence(reading.text, start),
    ),
    narrated: inPerson.some((mention) => mention.characters.length === 1),
    inGroup: inPerson.some((mention) => mention.characters.length > 1),
    owner: inPerson.length < narration.length,
    quoted: narration.length < mentions.length,
  };
}

export function speaksOf(reading: Reading, id: string): boolean {
  return charactersOf(reading).includes(id) || thingsOf(reading).some((thing) => thing.id === id);
}

/** `earlier` is latest first. */
function history(id: string, reading: Reading, earlier: Beat[]): Pick<Candidate, 'flags' | 'previous'> {
  const [now, before, twoBack] = [reading, ...earlier.map((beat) => beat.reading)].map((read) =>
    speaksOf(read, id),
  );
  const sightings = earlier.map(
    ({ staging }) => staging && piecesOf(staging).find((piece) => piece.id === id),
  );
  const ago = sightings.findIndex(Boolean);
  return {
    previous: sightings[ago] ?? undefined,
    flags: {
      opening: earlier.length === 0,
      unmentioned: !now,
      mentionedBefore: before,
      forgotten: !now && !before && !twoBack,
      shownBefore: ago === 0,
      shownTwoBack: ago === 1,
      shownEarlier: ago > 1,
      leftBehind: ago > 0 && earlier[ago]?.staging?.place !== earlier[0]?.staging?.place,
    },
  };
}

/** The first `most` different ids, and among them all that are `needed`. */
function shortlist(ids: string[], needed: string[], most: number): string[] {
  const all = [...new Set([...ids, ...needed])];
  const kept = new Set([...new Set([...needed, ...all])].slice(0, most));
  return all.filter((id) => kept.has(id));
}

function figureCandidates(
  reading: Reading,
  earlier: Beat[],
  wardrobe: Wardrobe,
  needed: Piece[],
): Candidate[] {
  const ids = [
    ...charactersOf(reading),
    ...earlier.flatMap((beat) => beat.staging?.figures.map((figure) => figure.id) ?? []),
    ...earlier.flatMap((beat) => charactersOf(beat.reading)),
  ];
  const certain = [...needed.filter(isFigure).map((figure) => figure.id), ...speakersOf(reading)];
  return shortlist(ids, certain, MOST_FIGURES).flatMap((id, index) => {
    const character = wardrobe.characters[id];
    if (!character) return [];
    const { previous, flags } = history(id, reading, earlier);
    const { crowd, narrator, puppet } = character;
    const all = { ...flags, ...mentionFlags(id, reading), figure: true, crowd, narrator };
    return [{ id, seat: 1 + index, kind: puppet.kind, prop: null, previous, flags: all }];
  });
}

type NamedProp = NonNullable<Candidate['prop']> & { id: string };

function thingsOf(reading?: Reading): (NamedProp & { quoted: boolean })[] {
  if (!reading) return [];
  return reading.things.flatMap(({ prop, count, colour, start }) =>
    prop ? [{ id: propId(prop), name: prop, count, colour, quoted: isQuoted(reading, start) }] : [],
  );
}

function propCandidates(reading: Reading, earlier: Beat[], wardrobe: Wardrobe, needed: Piece[]): Candidate[] {
  const [things, thingsBefore] = [thingsOf(reading), thingsOf(earlier[0]?.reading)];
  const neededProps = needed.filter((piece): piece is Prop => !isFigure(piece));
  const known: NamedProp[] = [
    ...things,
    ...earlier.slice(0, PROP_MEMORY).flatMap((beat) => beat.staging?.props ?? []),
    ...thingsBefore,
    ...neededProps,
  ];
  const idsOf = (props: NamedProp[]): string[] => props.map((prop) => prop.id);
  return shortlist(idsOf(known), idsOf(neededProps), MOST_PROPS).map((id, index) => {
    const sightings = known.filter((prop) => prop.id === id);
    const { name = '', count = 1 } = sightings[0] ?? {};
    // "The ball" is still the red ball of the frame before.
    const colour = sightings.find((prop) => prop.colour)?.colour ?? null;
    const mentions = things.filter((thing) => thing.id === id);
    const { previous, flags } = history(id, reading, earlier);
    const all = {
      ...flags,
      prop: true,
      narrated: mentions.some((thing) => !thing.quoted),
      quoted: mentions.some((thing) => thing.quoted),
      several: count > 1,
      handheld: metresOf(name, wardrobe) < HANDHELD_METRES,
      large: isLarge(name, wardrobe),
    };
    return {
      id,
      seat: 1 + MOST_FIGURES + index,
      kind: name,
      prop: { name, count, colour },
      previous,
      flags: all,
    };
  });
}

/** The candidates for the last of `beats`, which include the `needed` pieces as far as there are seats. */
export function candidatesFor(beats: readonly Beat[], wardrobe: Wardrobe, needed: Piece[]): Candidate[] {
  const [beat, ...earlier] = beats.toReversed();
  if (!beat) return [];
  return [figureCandidates, propCandidates].flatMap((find) => find(beat.reading, earlier, wardrobe, needed));
}
