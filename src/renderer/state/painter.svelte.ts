import { shownPainting, type Frame } from '../../shared/document/frame';
import type { Painting } from '../../shared/document/painting';
import { settingsOf, type Project } from '../../shared/document/project';
import { worldKey, type PaintTarget } from '../../shared/teaching/briefs';
import { worldOf } from '../../shared/teaching/casting';
import {
  nextTake,
  paintedEdit,
  paintSettingsEdit,
  unpaintedTargets,
  type StoredFrame,
} from '../../shared/teaching/edits';
import { NOBODY } from '../../shared/teaching/regions';
import { nextBatch } from './drawer.svelte';
import { messageOf } from './notices.svelte';
import type { ProjectStore } from './project-store.svelte';
import type { Selection } from './selection.svelte';

export type Paint = (targets: PaintTarget[]) => Promise<StoredFrame[]>;

const PAUSE_MILLISECONDS = 200;

function isStillTrue({ id }: StoredFrame, asked: Project, now: Project): boolean {
  return (
    worldKey(worldOf(asked)) === worldKey(worldOf(now)) &&
    asked.frames[id]?.painting === now.frames[id]?.painting
  );
}

/** In a painted project, paints each frame once the drawer has staged it. One request is under way at a time. */
export class Painter {
  /** Why painting has stopped, until `start`. */
  failure = $state<string | null>(null);
  /** The new takes that the author has asked for, by frame. */
  retakes = $state.raw<Readonly<Record<string, PaintTarget>>>({});
  readonly remaining = $derived.by(() => Object.keys(this.#due).length);

  readonly #store: ProjectStore;
  readonly #selection: Selection;
  readonly #paint: Paint;
  readonly #due: Readonly<Record<string, PaintTarget>> = $derived.by(() => {
    const { project } = this.#store;
    const retakes = Object.values(this.retakes).filter(({ id }) => this.#retakable(id));
    return Object.fromEntries(
      [...unpaintedTargets(project), ...retakes].map((target) => [target.id, target]),
    );
  });
  #regenerations = 0;
  #isRunning = false;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(store: ProjectStore, selection: Selection, paint: Paint) {
    this.#store = store;
    this.#selection = selection;
    this.#paint = paint;
    store.onChange(() => this.#afterChange());
  }

  isDue({ id }: Frame): boolean {
    return !this.failure && id in this.#due;
  }

  /** Gives the number of frames that show a painting and are not locked. With `keep`, their characters stay. */
  regenerate(ids: readonly string[], keep?: 'plan'): number {
    const unowned = ({ owners }: Painting): number[] =>
      [...owners.keys()].filter((cell) => owners[cell] === NOBODY);
    return this.#retake(ids, keep && unowned);
  }

  /** Paints only these cells again. */
  redo(id: string, cells: readonly number[]): void {
    this.#retake([id], () => [...cells]);
  }

  stopRegenerating(): void {
    this.retakes = {};
  }

  /** Paints until nothing is due. Also tries again after a failure. */
  async start(): Promise<void> {
    clearTimeout(this.#pause);
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.failure = null;
    try {
      while (this.remaining > 0) await this.#paintBatch();
      this.stopRegenerating();
    } catch (error) {
      this.failure = messageOf(error);
    } finally {
      this.#isRunning = false;
    }
  }

  #retakable(id: string): Painting | null {
    const frame = this.#store.project.frames[id];
    return frame && !frame.locked ? shownPainting(frame) : null;
  }

  #retake(ids: readonly string[], cellsOf?: (painting: Painting) => number[]): number {
    const targets = ids.flatMap((id) => {
      const painting = this.#retakable(id);
      return painting ? [[id, { id, take: nextTake(painting), redo: cellsOf?.(painting) }] as const] : [];
    });
    this.retakes = { ...this.retakes, ...Object.fromEntries(targets) };
    this.#regenerations++;
    void this.start();
    return targets.length;
  }

  #afterChange(): void {
    const { project } = this.#store;
    // Undo can switch worlds without touching the frames that were painted since.
    this.#store.follow(paintSettingsEdit(project, {}).filter(({ table }) => table === 'frames'));
    if (!settingsOf(project).painting.on) this.failure = null;
    if (this.failure) return;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => void this.start(), PAUSE_MILLISECONDS);
  }

  async #paintBatch(): Promise<void> {
    const { project: asked, frames } = this.#store;
    const { retakes } = this;
    const batch = nextBatch(frames, this.#selection.index, (frame) => this.isDue(frame));
    const targets = batch.flatMap(({ id }) => this.#due[id] ?? []);
    const answer = await this.#paint(targets);
    if (answer.length < targets.length) throw new Error('The engine left a frame unpainted.');
    const { project } = this.#store;
    const painted = answer.filter((frame) => isStillTrue(frame, asked, project));
    const retaken = painted.filter(({ id }) => id in retakes);
    const answered = retaken.map(({ id }) => retakes[id]);
    const left = Object.entries(this.retakes).filter(([, target]) => !answered.includes(target));
    this.retakes = Object.fromEntries(left);
    const edit = paintedEdit(project, painted);
    if (retaken.length > 0) this.#store.apply(edit, `repaint ${this.#regenerations}`);
    else this.#store.follow(edit);
  }
}
