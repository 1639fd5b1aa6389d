/** What a frame's form settles before the model is asked. The model is shown these as if they were pinned. */
import { locationNamedIn, narrationOf } from '../../../../shared/cast/locations';
import { WINDOW } from '../../../../shared/document/drawing';
import type { Wardrobe } from '../../../../shared/document/project';
import { isFigure, piecesOf, propId, stagingSchema, type Staging } from '../../../../shared/document/staging';
import { isOneOf, TIMES, type Time } from '../../../../shared/vocabulary';
import { isLarge, speaksOf, type Beat } from './candidates';
import { findCues } from './cues/cues';

const LASTING = ['place', 'time', 'weather'] as const;

/** The frames that the model sees with this one: up to four before it, but none before its scene's heading. */
export function windowAt<Kind extends Beat>(beats: readonly Kind[], index: number): Kind[] {
  const window = beats.slice(Math.max(0, index + 1 - WINDOW), index + 1);
  return window.slice(
    Math.max(
      0,
      window.findLastIndex((beat) => beat.heading),
    ),
  );
}

/** Nothing but quotations and a script's cues. */
function isAllSpeech(beat: Beat): boolean {
  return beat.reading.quotes.length > 0 && !/\p{L}/u.test(narrationOf(beat).replace(/^.*:\s*$/gm, ''));
}

function pinning(staging: Staging, setting: (typeof LASTING)[number], from: Partial<Staging>): Staging {
  if (staging.pins.includes(setting)) return staging;
  const location = setting === 'place' ? (from.location ?? null) : staging.location;
  return { ...staging, [setting]: from[setting], location, pins: [...staging.pins, setting] };
}

/** The time of day that a scene heading gives, or keeps from the `last` frame. Dawn has the low sun of a sunset. */
function timeInHeading(heading: string, last: Staging | null): Time | undefined {
  if (/\b(?:dawn|sunrise)\b/i.test(heading)) return 'sunset';
  const cue = findCues(heading)
    .flatMap(({ cues }) => cues)
    .findLast(({ field }) => field === 'time');
  if (cue && isOneOf(TIMES, cue.value)) return cue.value;
  return /\b(?:continuous|later|same)\b/i.test(heading) ? last?.time : undefined;
}

/** Whether nothing in the narration hints that the weather may have changed. */
function keepsWeather(beat: Beat): boolean {
  const cues = findCues(narrationOf(beat)).flatMap((found) => found.cues);
  return !cues.some(({ field }) => ['weather', 'time', 'scene', 'place'].includes(field));
}

/** `last` is the frame before, even if that ends another scene. */
export function withGivens(beat: Beat, last: Staging | null, wardrobe: Wardrobe): Staging {
  const before = beat.heading ? null : last;
  let staging = beat.staging ?? stagingSchema.parse({});

  const time = timeInHeading(beat.heading, last);
  if (time) staging = pinning(staging, 'time', { time });
  if (before && keepsWeather(beat)) staging = pinning(staging, 'weather', before);

  const named = locationNamedIn(beat, wardrobe.locations);
  if (named) staging = pinning(staging, 'place', { place: named.place, location: named.id });

  // Talk of the woods does not take anybody there, nor talk of a bus bring one in.
  if (before && isAllSpeech(beat)) {
    for (const setting of LASTING) staging = pinning(staging, setting, before);
    const spokenOf = beat.reading.things
      .flatMap(({ prop }) => (prop && isLarge(prop, wardrobe) ? [propId(prop)] : []))
      .filter((id) => !before.props.some((prop) => prop.id === id));
    staging = { ...staging, removed: [...staging.removed, ...spokenOf] };
  }

  // A voice-over brings nobody on, though it may be the thoughts of someone who is there.
  const unseen = beat.reading.quotes.flatMap(({ speaker, offstage }) =>
    speaker && offstage && !before?.figures.some(({ id }) => id === speaker) ? [speaker] : [],
  );
  return { ...staging, removed: [...staging.removed, ...unseen] };
}

/**
 * The plan is made before the place is chosen, so it can bring along people and furniture that the text
 * has left at the last place. Gives what to plan again from, without them, or null if there are none.
 */
export function afterMoving(
  staging: Staging,
  given: Staging,
  beat: Beat,
  before: Staging | null,
): Staging | null {
  if (!before || before.place === 'neutral' || before.place === staging.place) return null;
  const pieces = piecesOf(staging);
  const stragglers = pieces.filter((piece) => {
    const isRidden = staging.figures.some(({ pose, target }) => pose === 'ride' && target === piece.id);
    const travels = isRidden || (piece.target !== null && (!isFigure(piece) || piece.anchor === 'held'));
    return !travels && piece.pins.length === 0 && !speaksOf(beat.reading, piece.id);
  });
  const isDeserted =
    staging.figures.length > 0 && staging.figures.every((figure) => stragglers.includes(figure));
  // "Then it was off to the park" takes along whoever was there.
  const left = isDeserted ? stragglers.filter((piece) => !isFigure(piece)) : stragglers;
  if (left.length === 0) return null;
  return {
    ...pinning(given, 'place', { place: staging.place }),
    removed: [...given.removed, ...left.map(({ id }) => id)],
  };
}
