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
  | { kind: 'pronoun'; frame: number; phrase: Phrase; tagOf?: number }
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
  cues: Cues;
}

export interface Chance {
  entity: Entity;
  chance: number;
}

export type Weights = Record<Question['kind'], Record<string, number[]>>;

/** Told of each question, with the names of each option's cues. */
export type Listener = (question: Question, entities: Entity[], cues: string[][]) => void;

function namesOf(cues: Cues): string[] {
  const names = ['always'];
  for (const name in cues) {
    const value = cues[name];
    if (value !== undefined && value !== false) names.push(value === true ? name : `${name}=${value}`);
  }
  return names;
}

/** The number of `bounds` that a value reaches, which makes a cue of any quantity. */
export function band(value: number, bounds: readonly number[]): number {
  const index = bounds.findIndex((bound) => value < bound);
  return index < 0 ? bounds.length : index;
}

export class Judge {
  listener?: Listener;
  private readonly rows: Map<string, Map<string, Row>>;

  constructor(weights: Weights = shipped) {
    this.rows = new Map(Object.entries(weights).map(([kind, rows]) => [kind, new Map(Object.entries(rows))]));
  }

  /** What the chances leave over is that of none being right. `shared` cues go for every option. */
  weigh(question: Question, options: Option[], shared: Cues = {}): Chance[] {
    const rows = this.rows.get(question.kind);
    const cues = options.map((option) => namesOf({ ...shared, ...option.cues }));
    this.listener?.(
      question,
      options.map(({ entity }) => entity),
      cues,
    );
    const sums = cues.map((names) => sumOf(names.map((name) => rows?.get(name) ?? [])));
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
