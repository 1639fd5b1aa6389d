/** Lays an album out as chapters of cues: which part begins, turns and ends, and which photos each one ties together. */
import { LENGTHS } from '../../../shared/document/photo';
import type { Corpus, WriteRequest } from '../../../shared/photos/telling';
import type { Random } from '../../../shared/random';
import { beatAt, PLOTS, type Cue, type Subject } from './format';
import { headOf } from './kinds';
import { textOf } from './relational';
import { stemsOf } from './sentences';
import { chooseSubjects } from './subjects';

/** The longest example. A longer album is told in chapters, each with a plot of its own. */
const MOST_PARTS = 9;
/** At α = 1, this share of parts reach back past the previous photo. */
const MOST_RECALLS = 0.6;

export type RequestedPhoto = WriteRequest['photos'][number];

export interface Chapter {
  plot: string;
  parts: { photo: RequestedPhoto; cue: Cue }[];
}

/** An earlier subject that met this one in the corpus, or else any. */
function recalled(subject: Subject, earlier: Subject[], corpus: Corpus, random: Random): Subject {
  const passages = corpus.passages.map((passage) => stemsOf(textOf(passage)));
  const met = earlier.filter(({ name }) =>
    passages.some((stems) => stems.has(headOf(name)) && stems.has(headOf(subject.name))),
  );
  return random.pick(met.length > 0 ? met : earlier);
}

export function outlineOf({ photos, telling }: WriteRequest, corpus: Corpus, random: Random): Chapter[] {
  const count = Math.ceil(photos.length / MOST_PARTS);
  const plots = random.shuffled(PLOTS[telling.tone]);
  return Array.from({ length: count }, (_, chapter) => {
    const own = photos.slice(
      Math.round((chapter * photos.length) / count),
      Math.round(((chapter + 1) * photos.length) / count),
    );
    const subjects = chooseSubjects(own.map(({ features }) => features));
    const parts = own.map((photo, index) => {
      const subject = subjects[index] as Subject;
      const beat = beatAt(index, own.length);
      const isEdge = beat === 'Beginning' || beat === 'End';
      const cue: Cue = {
        beat,
        subject,
        sentences: Math.max(LENGTHS[telling.length], isEdge ? 2 : 1),
        after: subjects[index - 1],
      };
      if (index < 2) return { photo, cue };
      if (beat === 'End') return { photo, cue: { ...cue, recall: subjects[0] } };
      if (random.next() >= telling.alpha * MOST_RECALLS) return { photo, cue };
      return {
        photo,
        cue: {
          ...cue,
          after: undefined,
          recall: recalled(subject, subjects.slice(0, index - 1), corpus, random),
        },
      };
    });
    // A part that is written again must go on with the plot of those that are kept.
    const begun = own.find(({ kept, told }) => kept && told && plots.includes(told.plot))?.told?.plot;
    return { plot: begun ?? plots[chapter % plots.length] ?? '', parts };
  });
}
