/** Marks added up into the published table. */
import { rateOf, type Evaluation, type Row, type System } from '../../../../../shared/evaluation';
import type { Marks } from './score';
import type { SetName } from './sets';

/** All that one system did. */
export interface Results {
  marked: { set: SetName; marks: Marks }[];
  /** For each sampled frame. */
  faults: string[][];
}

const TEXTS: Record<SetName, string> = {
  outsidePages: 'others’ pages',
  outsideSentences: 'others’ sentences',
  ownPages: 'our pages',
  ownRegisters: 'our other registers',
  withheld: 'our sentences',
};

/** The least rate aimed at on each set; null where it is only reported. */
type Targets = Partial<Record<SetName, number | null>>;

const ACTING: Targets = { outsideSentences: 0.95, outsidePages: 0.8, ownPages: 0.8, ownRegisters: null };

const MEASURES: [title: string, measure: keyof Marks, Targets][] = [
  [
    'Exactly the right characters',
    'characters',
    { outsidePages: 0.9, ownPages: 0.9, outsideSentences: null, ownRegisters: null },
  ],
  ['Pose', 'pose', ACTING],
  ['Expression', 'expression', ACTING],
  ['Withheld poses', 'pose', { withheld: 0.75 }],
  ['Withheld places', 'place', { withheld: 0.75 }],
  [
    'Named things drawn',
    'things',
    { outsideSentences: 0.9, outsidePages: 0.9, ownPages: 0.9, ownRegisters: 0.9 },
  ],
  ['Right speaker', 'speakers', { outsidePages: 0.92, ownPages: 0.92, ownRegisters: 0.92 }],
];

/** Speakers are left out: they are the reader's work, which the baseline shares. */
const STAGING_MEASURES = ['characters', 'pose', 'expression', 'things'] as const;

function marksOf({ marked }: Results, measure: keyof Marks, only?: SetName): boolean[] {
  return marked.filter(({ set }) => set === (only ?? set)).flatMap(({ marks }) => marks[measure]);
}

function rowsOf(results: Record<System, Results>): Row[] {
  const rates = (marks: (of: Results) => boolean[]): Pick<Row, System> => ({
    model: rateOf(marks(results.model)),
    rulesOff: rateOf(marks(results.rulesOff)),
    baseline: rateOf(marks(results.baseline)),
  });
  const labelled = MEASURES.flatMap(([title, measure, targets]) =>
    (Object.keys(targets) as SetName[]).map((set): Row => ({
      measure: title,
      text: TEXTS[set],
      target: targets[set]?.toFixed(2) ?? null,
      ...rates((of) => marksOf(of, measure, set)),
    })),
  );
  const faulty: Row = {
    measure: 'Frames with a fault',
    text: 'sampled frames',
    target: 'none',
    ...rates(({ faults }) => faults.map((found) => found.length > 0)),
  };
  return [...labelled, faulty].filter(({ model }) => model.total > 0);
}

function pageErrorsOf(results: Record<System, Results>): Evaluation['pageErrors'] {
  const errors = (of: Results, set: SetName): number =>
    STAGING_MEASURES.flatMap((measure) => marksOf(of, measure, set)).filter((right) => !right).length;
  return (['outsidePages', 'ownPages'] as const)
    .filter((set) => marksOf(results.model, 'characters', set).length > 0)
    .map((set) => {
      const [model, baseline] = [errors(results.model, set), errors(results.baseline, set)];
      return { text: TEXTS[set], model, baseline, ratio: baseline > 0 ? model / baseline : null };
    });
}

export function summarise(results: Record<System, Results>, skipped: string[]): Evaluation {
  const rate = (measure: keyof Marks): number => rateOf(marksOf(results.model, measure)).rate;
  const [precision, recall] = [rate('precision'), rate('recall')];
  const faults: Evaluation['faults'] = {};
  for (const fault of results.model.faults.flat()) {
    const [kind = fault] = fault.split(':');
    faults[kind] = (faults[kind] ?? 0) + 1;
  }
  return {
    characterF1: precision + recall > 0 ? (2 * precision * recall) / (precision + recall) : 0,
    frameAccuracy: rate('characters'),
    rows: rowsOf(results),
    pageErrors: pageErrorsOf(results),
    faults,
    skipped,
  };
}
