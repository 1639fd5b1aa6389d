/** Whom the narration has on either side of a quotation. */
import type { Cues } from '../judge/judge';
import type { Speech } from '../parse/attribution';
import type { Phrase } from '../parse/phrases';
import type { Entity } from './entity';
import type { Meanings } from './meanings';

const isSubject = ({ role }: Phrase): boolean => role === 'subject';

function actorsIn(phrases: Phrase[], meanings: Meanings): Entity[] {
  const subjects = phrases.filter(({ role }) => role === 'subject' || role === 'loose');
  // In "When Pai comes, Yara runs to him", it is Yara who leads.
  subjects.sort((a, b) => Number(a.subordinate) - Number(b.subordinate));
  return meanings.ofEach(subjects.flatMap((subject) => [subject, subject.owner]));
}

/** `link` says how the quotation follows on from the last. */
export function neighbourCues(
  { before, after, earlier, later, within }: Speech,
  link: string,
  meanings: Meanings,
): { shared: Cues; of: (entity: Entity) => Cues } {
  const isActor = (phrase: Phrase): boolean => isSubject(phrase) && meanings.ofAll(phrase).length > 0;
  const [leading, following] = [
    meanings.ofAll(earlier.findLast(isActor)),
    meanings.ofAll(later.find(isActor)),
  ];
  const [actors, nextActors] = [actorsIn(before, meanings), actorsIn(after, meanings)];
  const [nearBefore, nearAfter] = [meanings.ofEach(before), meanings.ofEach(after)];
  const named = meanings.ofEach(within.filter(({ sameAs }) => !sameAs));
  return {
    shared: {
      hasActor: actors.length > 0,
      aboutOther: within.some(({ head }) => /^(?:it|s?he)$/.test(head)),
    },
    of: (entity) => ({
      leading: leading.includes(entity) && link,
      following: following.includes(entity),
      actor: actors.includes(entity) && Math.min(actors.indexOf(entity), 1),
      lastActor: entity === actors.at(-1),
      nextActor: entity === nextActors[0] && link,
      before: nearBefore.includes(entity),
      after: nearAfter.includes(entity),
      named: named.includes(entity),
    }),
  };
}

/** "said a voice" is somebody who has yet to be seen, and may be the next to appear. */
export function nextToAppear({ earlier, later }: Speech, meanings: Meanings): Entity | undefined {
  const there = meanings.ofEach(earlier.filter(({ type }) => type !== 'pronoun'));
  const coming = later.filter(
    ({ type, role }) => type !== 'pronoun' && (role === 'subject' || role === 'object'),
  );
  return meanings.ofEach(coming).find((entity) => !there.includes(entity) && !entity.crowd);
}
