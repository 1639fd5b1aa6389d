import {
  drawnEdit,
  drawRequest,
  isWaiting,
  type DrawnFrame,
  type DrawRequest,
  type DrawResult,
  type DrawTarget,
} from '../../shared/document/drawing';
import type { Edit } from '../../shared/document/edit';
import type { Frame } from '../../shared/document/frame';
import type { Project } from '../../shared/document/project';
import { isSameStaging, keepTakes, takesOf } from '../../shared/edits/takes';
import type { Progress, Watcher } from '../../shared/ipc/jobs';
import { messageOf } from './notices.svelte';
import type { ProjectStore } from './project-store.svelte';
import type { Selection } from './selection.svelte';

export type Draw = (request: DrawRequest, watcher: Pick<Watcher, 'progress'>) => Promise<DrawResult>;

const TYPING_PAUSE_MILLISECONDS = 250;
/** Each request reads the whole story again, so a long one is drawn in larger batches. */
const FRAMES_FOR_EACH_IN_A_BATCH = 25;
const LARGEST_BATCH = 20;
/** A take that the author has already seen is rolled again, this often at most. */
const MOST_REROLLS = 3;
/** Each frame follows from those before it, but nobody should wait for hundreds to see the one in view. */
const LONGEST_RUN_UP = 30;
const DRAWN_FROM = ['text', 'heading', 'corrections', 'staging', 'locked'] as const;
const WARDROBE = ['characters', 'locations', 'props'] as const;

/** The next frames to draw: from the start of the waiting run that the selection is in, and then any others. */
export function nextBatch(frames: Frame[], selected: number, isWanted: (frame: Frame) => boolean): Frame[] {
  const settled = frames.findLastIndex((frame, index) => index < selected && !isWanted(frame));
  const start = Math.max(settled + 1, selected - LONGEST_RUN_UP);
  const size = Math.min(LARGEST_BATCH, Math.ceil(frames.length / FRAMES_FOR_EACH_IN_A_BATCH));
  const ahead = frames.slice(start).filter(isWanted);
  return (ahead.length > 0 ? ahead : frames.filter(isWanted)).slice(0, size);
}

/** The part of a result that nothing done since the request has made out of date. */
function stillTrue(result: DrawResult, asked: Project, now: Project): DrawResult | null {
  if (WARDROBE.some((table) => asked[table] !== now[table])) return null;
  const frames = result.frames.filter(({ id }) =>
    DRAWN_FROM.every((field) => asked.frames[id]?.[field] === now.frames[id]?.[field]),
  );
  return frames.length > 0 ? { ...result, frames } : null;
}

/** Keeps the frames up with the text, and makes new takes. One request is under way at a time. */
export class Drawer {
  /** Why drawing has stopped, until `start`. */
  failure = $state<string | null>(null);
  /** A download or other long wait before the first frame. */
  progress = $state.raw<Progress | null>(null);
  /** The frames that are due a new take, and what each keeps. */
  retakes = $state.raw<Readonly<Record<string, DrawTarget['keep']>>>({});
  readonly remaining = $derived.by(() => this.#store.frames.filter((frame) => this.isDue(frame)).length);

  readonly #store: ProjectStore;
  readonly #selection: Selection;
  readonly #draw: Draw;
  /** The last roll for each frame: one that repeated an earlier take leaves no trace in the project. */
  readonly #rolls: Record<string, number> = {};
  #regenerations = 0;
  #rerolls = 0;
  #isRunning = false;
  #pause: ReturnType<typeof setTimeout> | undefined;
  /** The frame that is being typed in, which is left until the typing pauses. */
  #typedIn: string | undefined;
  #isApplying = false;

  constructor(store: ProjectStore, selection: Selection, draw: Draw) {
    this.#store = store;
    this.#selection = selection;
    this.#draw = draw;
    store.onChange((edit) => this.#notice(edit));
  }

  isDue(frame: Frame): boolean {
    return isWaiting(frame) || frame.id in this.retakes;
  }

  /** Locked frames, and those that show the author's picture, are passed over. Gives the number that are not. */
  regenerate(ids: readonly string[], keep: 'pins' | 'plan' = 'pins'): number {
    const { frames } = this.#store.project;
    const open = ids.filter((id) => !frames[id]?.locked && !frames[id]?.picture);
    this.retakes = { ...this.retakes, ...Object.fromEntries(open.map((id) => [id, keep])) };
    this.#regenerations++;
    this.#rerolls = MOST_REROLLS;
    void this.start();
    return open.length;
  }

  stopRegenerating(): void {
    this.retakes = {};
  }

  /** Draws all that is due. Also tries again after a failure. */
  start(): Promise<void> {
    this.#typedIn = undefined;
    this.failure = null;
    return this.#run();
  }

  async #run(): Promise<void> {
    if (this.#isRunning || this.#nextBatch().length === 0) return;
    this.#isRunning = true;
    try {
      for (let batch = this.#nextBatch(); batch.length > 0; batch = this.#nextBatch())
        await this.#drawBatch(batch);
      // Any that are left were deleted before their turn.
      if (this.remaining === 0) this.stopRegenerating();
    } catch (error) {
      this.failure = messageOf(error);
    } finally {
      this.#isRunning = false;
      this.progress = null;
    }
  }

  #notice(edit: Edit): void {
    if (this.#isApplying || this.failure) return;
    this.#typedIn = edit.findLast(({ table }) => table === 'frames')?.id;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.failure ?? this.start(), TYPING_PAUSE_MILLISECONDS);
    void this.#run();
  }

  #nextBatch(): Frame[] {
    const isWanted = (frame: Frame): boolean => frame.id !== this.#typedIn && this.isDue(frame);
    return nextBatch(this.#store.frames, this.#selection.index, isWanted);
  }

  #targetFor({ id, locked }: Frame): DrawTarget {
    const keep = this.retakes[id];
    if (locked || !keep) return { id, take: 0, keep: locked ? 'all' : 'pins' };
    const take = Math.max(this.#rolls[id] ?? 0, takesOf(this.#store.takes, id).length) + 1;
    this.#rolls[id] = take;
    return { id, take, keep };
  }

  async #drawBatch(batch: Frame[]): Promise<void> {
    const asked = this.#store.project;
    const { retakes } = this;
    const targets = batch.map((frame) => this.#targetFor(frame));
    const answer = await this.#draw(drawRequest(asked, targets), {
      progress: (report) => (this.progress = report.total > targets.length ? report : null),
    });
    if (answer.frames.length < targets.length) throw new Error('The engine left a frame undrawn.');
    const result = stillTrue(answer, asked, this.#store.project);
    if (!result) return;
    const retaken = result.frames.filter(({ id }) => id in retakes);
    if (retaken.length === 1 && retaken.every((frame) => this.#isRepeat(frame)) && this.#rerolls-- > 0)
      return;
    this.#isApplying = true;
    this.#accept(result, retaken);
    this.#isApplying = false;
  }

  #isRepeat({ id, staging }: DrawnFrame): boolean {
    const { project, takes } = this.#store;
    const seen = [project.frames[id], ...takesOf(takes, id)];
    return seen.some((one) => one?.staging && isSameStaging(one.staging, staging));
  }

  #accept(result: DrawResult, retaken: DrawnFrame[]): void {
    const { project } = this.#store;
    const edit = drawnEdit(project, result);
    if (retaken.length === 0) return this.#store.follow(edit);
    const takes = retaken.flatMap(({ id, staging }) => keepTakes(project, id, staging));
    this.#store.apply([...edit, ...takes], `regenerate ${this.#regenerations}`);
    const left = Object.entries(this.retakes).filter(([id]) => !retaken.some((frame) => frame.id === id));
    this.retakes = Object.fromEntries(left);
  }
}
