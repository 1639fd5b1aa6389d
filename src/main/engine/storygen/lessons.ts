/** Packs short exercises into lessons of one length, so that a training step spends next to nothing on padding. */

export const LESSON_TOKENS = 320;
/** The target of a token whose successor is not learnt. */
export const UNTAUGHT = -1;
/** The owner of the tokens that every exercise of a lesson sees. */
export const SHARED = 0;
/** How far ahead to look for an exercise that still fits. */
const LOOK_AHEAD = 40;

/** In tokens. Only the answer is learnt. */
export interface Exercise {
  prompt: number[];
  answer: number[];
}

/** Each exercise sees the opening and itself, and none of the others. */
export interface Lesson {
  opening: number[];
  exercises: Exercise[];
}

/** An answer's last token is a target, and is never read. */
const sizeOf = ({ prompt, answer }: Exercise): number => prompt.length + answer.length - 1;

/** `openingFor` is given the exercises that are next in line. */
export async function packLessons<Each extends Exercise>(
  exercises: readonly Each[],
  openingFor: (next: readonly Each[]) => Promise<number[]> = () => Promise.resolve([]),
): Promise<Lesson[]> {
  const waiting = [...exercises];
  const lessons: Lesson[] = [];
  while (waiting.length > 0) {
    const lesson: Lesson = { opening: await openingFor(waiting), exercises: [] };
    let room = LESSON_TOKENS - lesson.opening.length;
    for (const exercise of waiting.slice(0, LOOK_AHEAD)) {
      if (sizeOf(exercise) > room) continue;
      room -= sizeOf(exercise);
      lesson.exercises.push(...waiting.splice(waiting.indexOf(exercise), 1));
    }
    if (lesson.exercises.length === 0) throw new RangeError(`An exercise is over ${room} tokens long.`);
    lessons.push(lesson);
  }
  return lessons;
}

export function layOut({
  opening,
  exercises,
}: Lesson): Record<'tokens' | 'positions' | 'owners' | 'targets', Int32Array> {
  const slots = [
    ...opening.map((token, position) => ({ token, position, owner: SHARED, target: UNTAUGHT })),
    ...exercises.flatMap(({ prompt, answer }, index) =>
      [...prompt, ...answer.slice(0, -1)].map((token, at) => ({
        token,
        position: opening.length + at,
        owner: SHARED + 1 + index,
        target: answer[at + 1 - prompt.length] ?? UNTAUGHT,
      })),
    ),
  ];
  const column = (name: keyof (typeof slots)[number], padding: number): Int32Array =>
    Int32Array.from({ length: LESSON_TOKENS }, (_, at) => slots[at]?.[name] ?? padding);
  return {
    tokens: column('token', 0),
    positions: column('position', 0),
    owners: column('owner', SHARED),
    targets: column('target', UNTAUGHT),
  };
}
