/** What a frame's quotations and their tags say of who speaks, before any is given to a speaker. */
import type { Cues } from '../judge/judge';
import type { Speech } from '../parse/attribution';
import type { Entity } from './entity';
import type { Meanings } from './meanings';

/** Whether a quotation calls somebody by name. Its names have not been resolved yet. */
const calls = (speech: Speech | undefined, entity: Entity): boolean =>
  speech?.within.some((phrase) => phrase.role === 'vocative' && entity.answersTo(phrase)) ?? false;

/** What speaks for somebody's being the speaker of the frame's quotation at `index`. */
export function turnCues(entity: Entity, speeches: Speech[], index: number, meanings: Meanings): Cues {
  const [before, own, after] = [speeches[index - 1], speeches[index], speeches[index + 1]];
  const isTagged = (speech?: Speech): boolean => meanings.ofAll(speech?.tag).includes(entity);
  const linkOf = (speech?: Speech): string =>
    speech?.resumes ? 'resumes' : speech?.before.length ? 'narrated' : 'adjoins';
  return {
    called: calls(own, entity),
    calledBefore: calls(before, entity),
    calledAfter: calls(after, entity),
    taggedBefore: isTagged(before) && `${linkOf(own)},${before?.asks}`,
    taggedAfter: isTagged(after) && `${linkOf(after)},${own?.asks}`,
    taggedTwoBefore: isTagged(speeches[index - 2]),
    taggedTwoAfter: isTagged(speeches[index + 2]),
    toldBefore: meanings.of(before?.listener).includes(entity),
  };
}
