import type { PaintSettings, World } from '../../shared/document/painting';
import type { Client } from '../../shared/ipc/client';
import type { Progress, Watcher } from '../../shared/ipc/jobs';
import { paintSettingsEdit } from '../../shared/teaching/edits';
import { newLog, projectCast, withNews, type LessonLog, type Taught } from '../../shared/teaching/lesson';
import type { Notices } from '../state/notices.svelte';
import type { ProjectStore } from '../state/project-store.svelte';
import { Draft } from './draft.svelte';

/** What the Teach tab shows. A lesson goes on whichever tab is in view. */
export class Teacher {
  draft = $state.raw<Draft | null>(null);
  /** Of the lesson that is under way or paused. */
  log = $state.raw<LessonLog | null>(null);
  /** What the engine is doing; null while it is not teaching. */
  doing = $state<string | null>(null);
  outcome = $state.raw<(Taught & { log: LessonLog }) | null>(null);
  #stopper = new AbortController();

  constructor(
    private readonly shell: Client,
    private readonly store: ProjectStore,
    private readonly notices: Notices,
  ) {}

  /** Finds a lesson that another window, or the last start, left paused. */
  async lookForPaused(): Promise<void> {
    const paused = await this.shell.call('pausedLesson');
    if (!this.doing) this.log = paused;
  }

  chooseFolder(): Promise<void> {
    return this.#openFolder(this.shell.call('chooseFrames'));
  }

  dropFolder(folder: File): Promise<void> {
    return this.#openFolder(this.shell.admitDropped(folder));
  }

  async teachCast(): Promise<void> {
    const cast = projectCast(this.store.project);
    if (!cast) return;
    this.#prepare(Draft.ofCast(this.shell, cast, this.store.settings.title || 'My cast'));
    await this.start();
  }

  async start(): Promise<void> {
    if (!this.draft) return;
    const { lesson } = this.draft;
    this.draft.stopFinding();
    await this.#follow(newLog(lesson), (watcher) => this.shell.call('teach', lesson, watcher));
  }

  pause(): void {
    this.#stopper.abort();
  }

  async resume(): Promise<void> {
    if (this.log)
      await this.#follow(this.log, (watcher) => this.shell.call('resumeLesson', undefined, watcher));
  }

  async discard(): Promise<void> {
    await this.notices.attempt(() => this.shell.call('discardLesson'));
    await this.lookForPaused();
  }

  close(): void {
    this.#prepare(null);
  }

  changePainting(change: Partial<PaintSettings>): void {
    this.store.apply(paintSettingsEdit(this.store.project, change));
  }

  /** Null is the starter. Parts are cast afresh, since the names belonged to the last world. */
  useWorld(world: World | null, on = true): void {
    this.changePainting({ world, on, roles: {} });
  }

  async borrowWorld(): Promise<void> {
    const world = await this.notices.attempt(() => this.shell.call('chooseWorld'));
    if (world) this.useWorld(world);
  }

  #prepare(draft: Draft | null): void {
    this.draft?.stopFinding();
    this.draft = draft;
    this.outcome = null;
  }

  async #openFolder(choice: Promise<string | null>): Promise<void> {
    await this.notices.attempt(async () => {
      const folder = await choice;
      if (folder && this.log) this.notices.tell(`Finish or discard “${this.log.name}” first.`);
      else if (folder) this.#prepare(await Draft.ofFolder(this.shell, folder));
    });
  }

  async #follow(log: LessonLog, teach: (watcher: Watcher) => Promise<Taught>): Promise<void> {
    if (this.doing) return;
    const { signal } = (this.#stopper = new AbortController());
    const progress = ({ label, teaching }: Progress): void => {
      this.doing = label;
      if (teaching) this.log = log = withNews(log, teaching);
    };
    this.log = log;
    this.doing = 'Starting';
    try {
      const taught = await teach({ signal, progress });
      this.outcome = { ...taught, log };
      // The world is saved at once, but frames that the author is working on do not change unasked.
      this.useWorld(taught.world, this.store.settings.painting.on);
      this.notices.tell(`“${taught.world.name}” is taught, and saved in this project.`);
    } catch (error) {
      if (!signal.aborted) this.notices.fail(error);
    }
    this.doing = null;
    await this.lookForPaused();
  }
}
