import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Progress, Watcher } from '../../shared/ipc/jobs';
import { newLog, withNews, type LessonLog } from '../../shared/teaching/lesson';
import { teachRequestSchema, type TeachRequest, type TeachResult } from '../../shared/teaching/teaching';
import { FileError, quietly, writeWhole } from '../files';
import type { Engine } from './engine';
import { RecentPaths } from './recent';

interface Unfinished {
  request: TeachRequest;
  log: LessonLog;
}

/** Teaches one lesson at a time for all windows, and remembers it until it is finished or discarded. */
export class Classroom {
  readonly #folders: RecentPaths;
  readonly #file: string;
  #isTeaching = false;

  /** The engine is the classroom's own, so that drawing never waits for a training step. */
  constructor(
    readonly engine: Engine,
    dataFolder: string,
  ) {
    this.#folders = new RecentPaths(join(dataFolder, 'chosen-folders.json'), () => undefined);
    this.#file = join(dataFolder, 'lesson.bin');
  }

  /** Only for a path that comes from a native dialog or from a drop. */
  async admit(folder: string): Promise<string> {
    await this.#folders.add(folder);
    return folder;
  }

  /** Throws unless the author has chosen the folder. */
  chosen<Request extends { folder: string }>(request: Request): Request {
    if (this.#folders.includes(request.folder)) return request;
    throw new FileError(request.folder, 'choose this folder, or drop it on the Teach tab, first.');
  }

  get paused(): LessonLog | null {
    return this.#isTeaching ? null : (this.#read()?.log ?? null);
  }

  async begin(request: TeachRequest, watcher: Watcher): Promise<TeachResult> {
    const { paused } = this;
    if (paused) throw new Error(`“${paused.name}” is paused. Resume or discard it first.`);
    return this.#teach({ request, log: newLog(request) }, watcher);
  }

  async resume(watcher: Watcher): Promise<TeachResult> {
    const lesson = this.#read();
    if (!lesson) throw new Error('This lesson has been finished or discarded in another window.');
    return this.#teach(lesson, watcher);
  }

  async discard(watcher: Watcher): Promise<void> {
    this.#refuseIfTeaching();
    const lesson = this.#read();
    if (lesson) await this.engine.run('forgetTeaching', lesson.request, watcher);
    this.#end();
  }

  async #teach({ request, log }: Unfinished, watcher: Watcher): Promise<TeachResult> {
    this.#refuseIfTeaching();
    this.#isTeaching = true;
    const save = (): void =>
      writeWhole(this.#file, (temporary) => writeFileSync(temporary, serialize({ request, log })));
    const progress = (report: Progress): void => {
      if (report.teaching) log = withNews(log, report.teaching);
      // Failing here costs only some of the curve, since the engine keeps the checkpoints.
      if (report.teaching?.samples) quietly(save);
      watcher.progress(report);
    };
    try {
      save();
      const result = await this.engine.run('teach', request, { ...watcher, progress });
      this.#end();
      return result;
    } catch (error) {
      // A lesson that failed before its first step has nothing to resume.
      if (watcher.signal.aborted || log.steps.length > 0) save();
      else this.#end();
      throw error;
    } finally {
      this.#isTeaching = false;
    }
  }

  #refuseIfTeaching(): void {
    if (this.#isTeaching)
      throw new Error('Another window is teaching. Let it finish, or discard its lesson.');
  }

  /** Ending the process gives back the gigabytes that training holds. */
  #end(): void {
    rmSync(this.#file, { force: true });
    this.engine.stopIfIdle();
  }

  /** A file that is missing, or that another version wrote, is no lesson. */
  #read(): Unfinished | null {
    try {
      const { request, log } = deserialize(readFileSync(this.#file)) as Unfinished;
      return { request: teachRequestSchema.parse(request), log };
    } catch {
      return null;
    }
  }
}
