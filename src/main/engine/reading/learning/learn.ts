/** Learns the judge's weights from staged stories. */
import { isForTuning } from '../../vpcsv/cutout/corpus/load';
import type { StagedStory } from '../../vpcsv/cutout/corpus/notation';
import { Judge, type Weights } from '../judge/judge';
import { KnownNames } from '../story/known';
import { parseStory, type ParsedStory } from '../story/parse-story';
import { resolveStory } from '../story/resolve';
import { Answers } from './answers';
import { fit, type Example } from './fit';

const ROUNDS = 3;
const NO_WEIGHTS: Weights = { pronoun: {}, speaker: {}, member: {}, sameness: {}, part: {} };
const NO_NAMES = new KnownNames([], []);

interface Lesson {
  parsed: ParsedStory;
  answers: Answers;
}

/** Reads every story with the last round's weights, and fits new ones to the questions that come up. */
function improved(weights: Weights, lessons: Lesson[]): Weights {
  const judge = new Judge(weights);
  const examples: (Example & { kind: keyof Weights })[] = [];
  for (const [story, { parsed, answers }] of lessons.entries()) {
    judge.listener = (question, entities, cues) => {
      const marks = entities.length > 0 && answers.to(question, entities);
      if (!marks) return;
      const isRight = [...marks, !marks.includes(true)];
      examples.push({ kind: question.kind, story, options: [...cues, []], isRight });
    };
    resolveStory(parsed, NO_NAMES, judge, []);
  }
  const fitted = { ...weights };
  for (const kind of Object.keys(weights) as (keyof Weights)[])
    fitted[kind] = fit(examples.filter((example) => example.kind === kind));
  return fitted;
}

/** A question's cues depend on the answers before it, so learning takes several rounds. */
export function learnWeights(stories: StagedStory[], start = NO_WEIGHTS, rounds = ROUNDS): Weights {
  const lessons = stories
    .filter((story) => !isForTuning(story))
    .map((story) => ({
      parsed: parseStory(story.frames, NO_NAMES),
      answers: new Answers(story),
    }));
  let weights = start;
  for (let round = 0; round < rounds; round++) weights = improved(weights, lessons);
  return weights;
}
