/** Answers the questions that rules cannot settle, with weights learned from the corpus. */
import type { Phrase } from '../parse/phrases';
import type { Entity } from '../story/entity';
import { chancesOf, sumOf, type Row } from './network';
import shipped from './weights.generated.json' with { type: 'json' };

/** What is known of an option. A cue that is false or undefined says nothing. */
export type Cues = Record<string, string | number | boolean | undefined>;

/** `frame` counts the story's frames, and `quote` a frame's quotations. */
export type Question =
  /** Whom does "he" or "she" mean, leaving sex aside? */
  | { kind: 'pronoun'; frame: number; phrase: Phrase; tagOf?: number; leader?: Entity }
  /** Who speaks a quotation that has no tag? */
  | { kind: 'speaker'; frame: number; quote: number }
  /** Is this one among "they", "we" or "everyone"? */
  | { kind: 'member'; frame: number }
  /** Which of those met earlier is this newcomer? */
  | { kind: 'sameness'; newcomer: Entity }
  /** Has this one a part in the story? */
  | { kind: 'part' };

export interface Option {
  entity: Entity;
  /** From several sources, which cost more to merge than to weigh. */
  cues: Cues[];
}

export interface Chance {
  entity: Entity;
  chance: number;
}

export type Weights = Record<Question['kind'], Record<string, number[]>>;

/** Told of each question, with the names of each option's cues. */
export type Listener = (question: Question, entities: Entity[], cues: string[][]) => void;

const ALWAYS: Cues = { always: true };

function namesOf(cues: Cues): string[] {
  return Object.entries(cues).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? name : `${name}=${value}`;
  });
}

/** Rows by a cue's name and then its value, so that looking one up builds no string. */
type Table = Map<string, Map<Cues[string], Row>>;

function tableOf(rows: Record<string, number[]>): Table {
  const table: Table = new Map();
  for (const [cue, row] of Object.entries(rows)) {
    const [name = '', text] = cue.split('=');
    const value = text === undefined || (/^-?\d+$/.test(text) ? Number(text) : text);
    table.set(name, (table.get(name) ?? new Map<Cues[string], Row>()).set(value, Float64Array.from(row)));
  }
  return table;
}

function rowsOf(cues: Cues, table: Table | undefined): Row[] {
  const rows = [];
  for (const name in cues) {
    const row = table?.get(name)?.get(cues[name]);
    if (row) rows.push(row);
  }
  return rows;
}

/** The number of `bounds` that a value reaches, which makes a cue of any quantity. */
export function band(value: number, bounds: readonly number[]): number {
  const index = bounds.findIndex((bound) => value < bound);
  return index < 0 ? bounds.length : index;
}

export class Judge {
  listener?: Listener;
  private readonly tables: Map<string, Table>;

  constructor(weights: Weights = shipped) {
    this.tables = new Map(Object.entries(weights).map(([kind, rows]) => [kind, tableOf(rows)]));
  }

  /** What the chances leave over is that of none being right. `shared` cues go for every option. */
  weigh(question: Question, options: Option[], shared: Cues = {}): Chance[] {
    const table = this.tables.get(question.kind);
    this.listener?.(
      question,
      options.map(({ entity }) => entity),
      options.map(({ cues }) => [ALWAYS, shared, ...cues].flatMap(namesOf)),
    );
    const common = sumOf([...rowsOf(ALWAYS, table), ...rowsOf(shared, table)]);
    const sums = options.map(({ cues }) => sumOf([common, ...cues.flatMap((some) => rowsOf(some, table))]));
    const chances = chancesOf([...sums, sumOf([])]);
    return options.map(({ entity }, index) => ({ entity, chance: chances[index] ?? 0 }));
  }

  /** The chance that the answer is yes. */
  chanceOf(question: Question, option: Option, shared: Cues = {}): number {
    return this.weigh(question, [option], shared)[0]?.chance ?? 0;
  }
}

export function likeliest(chances: Chance[]): Chance | undefined {
  return chances.reduce<Chance | undefined>(
    (best, next) => (next.chance > (best?.chance ?? 0) ? next : best),
    undefined,
  );
}
