/** Undo and redo. A step is all that was changed between two marks. */
import { invert, type Change, type Edit } from '../../shared/document/edit';
import type { Project } from '../../shared/document/project';

/** A pause this long in typing starts a new step. */
const PAUSE_MILLISECONDS = 1500;
const MOST_STEPS = 500;

const rowOf = ({ table, id }: Change): string => `${table}/${id}`;

/** One change for each row: as it first was, and as it last became. */
class Step {
  readonly #changes = new Map<string, Change>();

  get edit(): Edit {
    return [...this.#changes.values()];
  }

  add(edit: Edit): this {
    for (const change of edit) {
      const { before } = this.#changes.get(rowOf(change)) ?? change;
      this.#changes.set(rowOf(change), { ...change, before } as Change);
    }
    return this;
  }

  touches(change: Change): boolean {
    return this.#changes.has(rowOf(change));
  }
}

export class UndoHistory {
  readonly #done: Step[] = [];
  #undone: Step[] = [];
  #run: { name: string; time: number } | null = null;

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Edits that follow each other closely under one `run` name make one step. */
  record(edit: Edit, run?: string): void {
    const time = Date.now();
    const continues = run && this.#run?.name === run && time - this.#run.time < PAUSE_MILLISECONDS;
    if (!continues) this.#done.push(new Step());
    if (this.#done.length > MOST_STEPS) this.#done.shift();
    this.#done.at(-1)?.add(edit);
    this.#run = run ? { name: run, time } : null;
    this.#undone = [];
  }

  /**
   * Adds each consequence to the last step that changed its row. A row that no step has changed, such as a new
   * character, goes with the earliest of the others. With no step at all there is nothing to undo.
   */
  follow(edit: Edit): void {
    const causes = edit.map((change) => this.#done.findLast((step) => step.touches(change)));
    const earliest = this.#done.find((step) => causes.includes(step));
    for (const [index, change] of edit.entries()) {
      const shared = change.table === 'frames' ? undefined : earliest;
      // Undoing any later step could bring back a frame that needs a removed row.
      const step = change.after ? (causes[index] ?? shared) : this.#done.at(-1);
      step?.add([change]);
    }
  }

  /** Gives the edit that takes the project one step back. */
  undo(project: Project): Edit {
    return this.#turn(project, this.#done, this.#undone);
  }

  redo(project: Project): Edit {
    return this.#turn(project, this.#undone, this.#done);
  }

  #turn(project: Project, from: Step[], to: Step[]): Edit {
    const step = from.pop();
    if (!step) return [];
    const edit = invert(step.edit).map(
      (change) => ({ ...change, before: project[change.table][change.id] ?? null }) as Change,
    );
    to.push(new Step().add(edit));
    this.#run = null;
    return edit;
  }
}
