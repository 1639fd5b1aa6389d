/** When a window's project gets a version. */
import { join } from 'node:path';
import { app } from 'electron';
import type { Project } from '../../shared/document/project';
import { quietly } from '../files';
import type { ProjectFile } from '../project/project-file';
import { forgetAbandoned, Versions } from '../project/versions';

const INTERVAL_MILLISECONDS = 5 * 60 * 1000;

const root = (): string => join(app.getPath('userData'), 'history');

export function tidyHistories(): void {
  quietly(() => forgetAbandoned(root()));
}

export class History {
  readonly versions: Versions;
  #lastTime = 0;
  #lastKept: Project | undefined;

  constructor(private readonly file: ProjectFile) {
    this.versions = new Versions(root(), file.path);
  }

  /** Keeps the project as it is now, unless that has just been done. */
  keep(): void {
    const { project } = this.file;
    this.#lastTime = Date.now();
    if (project === this.#lastKept || Object.keys(project.frames).length === 0) return;
    this.versions.keep(project);
    this.#lastKept = project;
  }

  /** Keeps the project as it was opened, and then every few minutes of work. */
  beforeEdit(): void {
    if (Date.now() - this.#lastTime > INTERVAL_MILLISECONDS) quietly(() => this.keep());
  }

  beforeClosing(): void {
    quietly(() => this.versions.takeOverPictures(this.file));
  }

  /** The history follows Save As. */
  copyTo(other: History): void {
    other.#lastTime = this.#lastTime;
    quietly(() => this.versions.copyTo(other.versions));
  }

  forget(): void {
    this.#lastKept = undefined;
    this.versions.forget();
  }
}
