/**
 * A project's earlier states. They are kept outside its file, so that nothing deleted goes out with a copy of it.
 * Each is a project file without pictures. A picture is kept here only once the project itself has dropped it.
 */
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, parse } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import Sqlite from 'better-sqlite3';
import { hashesIn, type Project } from '../../shared/document/project';
import type { Version } from '../../shared/ipc/calls';
import { writeWhole } from '../files';
import {
  hashOf,
  PROJECT_EXTENSION,
  readProject,
  saveProjectFile,
  withoutPictures,
  type ProjectFile,
} from './project-file';
import { asImage, usedImageHashes } from './tables';

const NAME = /^(\d+)-(\d+)\.panels$/;
const PICTURE_EXTENSION = '.picture';
/** Beyond the newest, the last of each day is kept. */
const KEPT = { newest: 24, inAll: 60 };
const ABANDONED_MILLISECONDS = 365 * 24 * 60 * 60 * 1000;

const dayOf = ({ time }: Version): string => new Date(time).toDateString();
const nameOf = ({ time, frames }: Version): string => `${time}-${frames}${PROJECT_EXTENSION}`;
const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** Deletes the histories of projects that have not been edited for a year, most of which no longer exist. */
export function forgetAbandoned(root: string): void {
  for (const folder of namesIn(root).map((name) => join(root, name))) {
    if (Date.now() - statSync(folder).mtimeMs > ABANDONED_MILLISECONDS) rmSync(folder, { recursive: true });
  }
}

export class Versions {
  readonly #folder: string;

  /** `root` holds the histories of all projects, each under its path. */
  constructor(root: string, path: string) {
    this.#folder = join(root, hashOf(Buffer.from(path)).slice(0, 32));
  }

  /** Newest first. */
  list(): Version[] {
    return namesIn(this.#folder)
      .flatMap((name) => {
        const [, time, frames] = NAME.exec(name) ?? [];
        return time ? { time: Number(time), frames: Number(frames) } : [];
      })
      .sort((a, b) => b.time - a.time);
  }

  keep(project: Project, now = Date.now()): void {
    const time = Math.max(now, (this.list()[0]?.time ?? 0) + 1);
    mkdirSync(this.#folder, { recursive: true });
    const path = this.#pathOf({ time, frames: Object.keys(project.frames).length });
    saveProjectFile(path, withoutPictures(project));
    this.#thin();
  }

  /** Also gives `file` back the pictures of that version which it has dropped. */
  bringBack(version: Version, file: ProjectFile): Project {
    const project = this.#read(version);
    for (const path of hashesIn(project).map((hash) => join(this.#folder, hash + PICTURE_EXTENSION))) {
      const image = existsSync(path) && asImage(deserialize(readFileSync(path)));
      if (image) file.addImage(image);
    }
    return project;
  }

  /** Takes the pictures that `file` will drop as it closes, and lets go of those that no version shows. */
  takeOverPictures(file: ProjectFile): void {
    const leaving = file.unusedImageHashes();
    const held = namesIn(this.#folder).filter((name) => name.endsWith(PICTURE_EXTENSION));
    if (leaving.length + held.length === 0) return;
    const shown = new Set(this.list().flatMap((version) => this.#hashesIn(version)));
    for (const name of held.filter((one) => !shown.has(parse(one).name))) rmSync(join(this.#folder, name));
    for (const hash of leaving.filter((one) => shown.has(one))) {
      const path = join(this.#folder, hash + PICTURE_EXTENSION);
      writeWhole(path, (temporary) => writeFileSync(temporary, serialize(file.image(hash))));
    }
  }

  copyTo(other: Versions): void {
    if (other.#folder !== this.#folder && existsSync(this.#folder))
      cpSync(this.#folder, other.#folder, { recursive: true });
  }

  forget(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #pathOf(version: Version): string {
    return join(this.#folder, nameOf(version));
  }

  #read(version: Version): Project {
    return readProject(this.#pathOf(version));
  }

  /** Far quicker than reading its records. */
  #hashesIn(version: Version): string[] {
    const database = new Sqlite(this.#pathOf(version), { readonly: true });
    try {
      return usedImageHashes(database);
    } finally {
      database.close();
    }
  }

  #thin(): void {
    const all = this.list();
    const lastOfDays = [...Map.groupBy(all, dayOf).values()].map(([last]) => last);
    const kept = [...new Set([...all.slice(0, KEPT.newest), ...lastOfDays])].slice(0, KEPT.inAll);
    for (const version of all.filter((one) => !kept.includes(one))) rmSync(this.#pathOf(version));
  }
}
