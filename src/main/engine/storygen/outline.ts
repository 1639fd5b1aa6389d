/** Lays an album out as chapters of cues: which part begins, turns and ends, and which photos each one ties together. */
import type { Telling } from '../../../shared/document/photo';
import type { Corpus, WriteRequest } from '../../../shared/photos/telling';
import type { Random } from '../../../shared/random';
import { arcOf, metAgain, type Beat, type Cue, type Subject } from './format';
import { headOf } from './kinds';
import { drawPlots, isPlotOf } from './plots';
import { textOf } from './relational';
import { stemsOf } from './sentences';
import { chooseSubjects } from './subjects';
import { isTraveller, wherePhrase } from './voice';

/** A longer album is told in chapters, each with a plot of its own. */
const MOST_PARTS = 9;
/** At α = 1, this share of middles reach back past the previous photo. */
const MOST_RECALLS = 0.6;
/** At α = 1, and no more, as the writer knows only a few ways to reach back in each plot. */
const RECALLS_IN_A_CHAPTER = 2;

/** A cue, and how many sentences are wanted under it. */
export type Task = Cue & { sentences: number };

export interface Chapter {
  plot: string;
  parts: { photo: WriteRequest['photos'][number]; subject: Subject; tasks: Task[] }[];
}

/** An earlier subject that met this one in the corpus, or else any. */
function recalled(subject: Subject, earlier: Subject[], corpus: Corpus, random: Random): Subject {
  const passages = corpus.passages.map((passage) => stemsOf(textOf(passage)));
  const met = earlier.filter(({ name }) =>
    passages.some((stems) => stems.has(headOf(name)) && stems.has(headOf(subject.name))),
  );
  return random.pick(met.length > 0 ? met : earlier);
}

function tasksOf(subjects: Subject[], telling: Telling, corpus: Corpus, random: Random): Task[][] {
  const arc = arcOf(subjects.length);
  let recalls = 0;
  const tiesOf = (beat: Beat, subject: Subject, earlier: Subject[]): Partial<Cue> => {
    const [first, after] = [earlier[0], earlier.at(-1)];
    if (beat === 'Beginning') return { where: wherePhrase(telling.where) };
    if (beat === 'End') return { recall: first, after: earlier.length > 1 ? after : undefined };
    const mayRecall =
      beat === 'Middle' && earlier.length > 1 && recalls < telling.alpha * RECALLS_IN_A_CHAPTER;
    if (!mayRecall || random.next() >= telling.alpha * MOST_RECALLS) return { after };
    recalls++;
    return { recall: recalled(subject, earlier.slice(0, -1), corpus, random) };
  };
  return subjects.map((subject, index) =>
    (arc[index] ?? []).flatMap((beat, nth): Task[] => {
      const task = {
        ...tiesOf(beat, subject, subjects.slice(0, index)),
        beat,
        subject: nth === 0 ? subject : metAgain(subject),
        sentences: beat === 'Middle' && telling.length === 'short' ? 1 : 2,
      };
      const lingers = telling.length === 'long' && (beat === 'Beginning' || beat === 'Middle');
      return lingers ? [task, { beat: 'Aside', subject: metAgain(subject), sentences: 1 }] : [task];
    }),
  );
}

export function outlineOf({ photos, telling }: WriteRequest, corpus: Corpus, random: Random): Chapter[] {
  const count = Math.ceil(photos.length / MOST_PARTS);
  const [lone, second] = telling.who.filter(isTraveller);
  const nouns = new Set(photos.flatMap(({ features }) => features.map(({ noun }) => headOf(noun))));
  const plots: string[] = [];
  while (plots.length < count)
    plots.push(...drawPlots(telling.tone, lone && !second ? lone.pronoun : 'they', nouns, random));

  return plots.slice(0, count).map((plot, chapter) => {
    const own = photos.slice(
      Math.round((chapter * photos.length) / count),
      Math.round(((chapter + 1) * photos.length) / count),
    );
    const subjects = chooseSubjects(own.map(({ features }) => features));
    const tasks = tasksOf(subjects, telling, corpus, random);
    // A part that is written again must go on with the plot of those that are kept.
    const begun = own.find(({ kept, told }) => kept && told && isPlotOf(telling.tone, told.plot))?.told?.plot;
    return {
      plot: begun ?? plot,
      parts: own.map((photo, at) => ({ photo, subject: subjects[at] as Subject, tasks: tasks[at] ?? [] })),
    };
  });
}
