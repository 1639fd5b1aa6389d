import { createHash } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { applyEdit, type Change, type Edit } from '../../shared/document/edit';
import { hashesIn, TABLES, type Project, type Table } from '../../shared/document/project';
import type { StoredImage } from '../../shared/ipc/images';
import { quietly, writeWhole, type FileError } from '../files';
import { isWithinLimits } from '../images/limits';
import { explain, ProjectError } from './errors';
import { migrate } from './format';
import { LOCK_WAIT_MILLISECONDS, openDatabase } from './open';
import { PAGE_SIZE } from './salvage';
import * as tables from './tables';

export const PROJECT_EXTENSION = '.panels';

/** A project with the pictures that it refers to. */
export interface Contents {
  readonly project: Project;
  image(hash: string): StoredImage | undefined;
}

/** Contents that can take more pictures. */
export interface OpenContents extends Contents {
  /** Gives the picture's hash. */
  addImage(image: StoredImage): string;
}

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function withoutPictures(project: Project): Contents {
  return { project, image: () => undefined };
}

/** The same for every path to one file, whatever its links and letter case. Undefined if it is out of reach. */
export function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

/** Before a project is replaced. SQLite would play a journal that a crash had left into the new file, and ruin it. */
export function dropJournal(path: string): void {
  rmSync(`${path}-journal`, { force: true });
}

/** Fills a file that is new or empty. Of the pictures, it takes those in use unless others are named. */
export function createProjectFile(path: string, contents: Contents, hashes?: string[]): void {
  const records = (Object.keys(TABLES) as Table[]).flatMap((table) =>
    Object.values(contents.project[table]).map((after) => ({ table, id: after.id, after })),
  );
  let database: Database | undefined;
  try {
    database = new Sqlite(path);
    database.pragma(`page_size = ${PAGE_SIZE}`);
    database.transaction((target: Database) => {
      migrate(target);
      tables.writeRecords(target, records);
      for (const hash of hashes ?? tables.usedImageHashes(target)) {
        const image = contents.image(hash);
        if (image) tables.writeImage(target, hash, image);
      }
    })(database);
  } catch (error) {
    throw explain(path, error);
  } finally {
    database?.close();
  }
}

/** Makes or replaces a project's file, whole or not at all. */
export function saveProjectFile(path: string, contents: Contents, hashes?: string[]): void {
  writeWhole(path, (temporary) => {
    createProjectFile(temporary, contents, hashes);
    dropJournal(path);
  });
}

/** An open project. What could not be written stays in memory, and goes out with the next save. */
export class ProjectFile implements OpenContents {
  readonly readOnly: boolean;
  readonly #database: Database;
  readonly #unsavedImages = new Map<string, StoredImage>();
  /** Whether each picture that has been read is within the limits. */
  readonly #verdicts = new Map<string, boolean>();
  readonly #identity: string | undefined;
  #unsavedChanges: Change[] = [];
  #lastFailure: FileError | undefined;
  #project: Project;

  /** Throws a `FileError`; a `ProjectError` where it knows the problem. */
  constructor(
    readonly path: string,
    { readOnly = false } = {},
  ) {
    const opened = openDatabase(path, readOnly);
    this.#database = opened.database;
    this.#project = opened.project;
    this.readOnly = opened.readOnly;
    this.#identity = identityOf(path);
  }

  get project(): Project {
    return this.#project;
  }

  /** Why the file at `path` does not hold the project as it is now. */
  get failure(): FileError | undefined {
    return identityOf(this.path) === this.#identity
      ? this.#lastFailure
      : new ProjectError(this.path, 'moved');
  }

  get isSaved(): boolean {
    return !this.failure;
  }

  /** One that is past the limits, as in a project that someone has sent, counts as missing. */
  image(hash: string): StoredImage | undefined {
    const unsaved = this.#unsavedImages.get(hash);
    if (unsaved) return unsaved;
    const image = tables.readImage(this.#database, hash);
    if (image && !this.#verdicts.has(hash)) this.#verdicts.set(hash, isWithinLimits(image));
    return this.#verdicts.get(hash) ? image : undefined;
  }

  unusedImageHashes(): string[] {
    return tables.unusedImageHashes(this.#database);
  }

  /** Gives the picture's hash. It is written together with the next edit. */
  addImage(image: StoredImage): string {
    const hash = hashOf(image.bytes);
    this.#unsavedImages.set(hash, image);
    return hash;
  }

  /** Returns once the edit is on disk, in one transaction, and throws if it is not. */
  commit(edit: Edit): void {
    this.#project = applyEdit(this.#project, edit);
    this.#unsavedChanges = this.#unsavedChanges.concat(edit);
    this.#lastFailure = this.#write();
    const { failure } = this;
    if (failure) throw failure;
  }

  /** Tries again to write what has failed, in case there is room now, or the file is back. */
  retry(): void {
    if (!this.#lastFailure) return;
    // Waiting each time for another program's lock would freeze the windows.
    this.#database.pragma('busy_timeout = 0');
    this.#lastFailure = this.#write();
    this.#database.pragma(`busy_timeout = ${LOCK_WAIT_MILLISECONDS}`);
  }

  /**
   * Writes everything to another file and opens that. Unused pictures go too, since undo may want them. Those that can
   * no longer be read, as on a drive that has been unplugged, are counted and do not keep the rest from being saved.
   */
  copyTo(path: string): { copy: ProjectFile; lostPictures: number } {
    const hashes = [...hashesIn(this.#project), ...this.#unsavedImages.keys()];
    quietly(() => hashes.push(...tables.storedImageHashes(this.#database)));
    let lostPictures = 0;
    const image = (hash: string): StoredImage | undefined => {
      try {
        return this.image(hash);
      } catch {
        return void lostPictures++;
      }
    };
    saveProjectFile(path, { project: this.#project, image }, [...new Set(hashes)]);
    return { copy: new ProjectFile(path), lostPictures };
  }

  close(): void {
    if (!this.readOnly) quietly(() => tables.eraseDeleted(this.#database));
    this.#database.close();
  }

  /** Gives the failure, if there is one. */
  #write(): FileError | undefined {
    if (this.readOnly) return new ProjectError(this.path, 'readOnly');
    if (identityOf(this.path) !== this.#identity) return new ProjectError(this.path, 'moved');
    try {
      this.#database
        .transaction(() => {
          for (const [hash, image] of this.#unsavedImages) tables.writeImage(this.#database, hash, image);
          tables.writeRecords(this.#database, this.#unsavedChanges);
        })
        .immediate();
    } catch (error) {
      return explain(this.path, error);
    }
    this.#unsavedImages.clear();
    this.#unsavedChanges = [];
    return undefined;
  }
}

/** Opens a project to look at it, and closes it again. */
export function withProjectFile<Result>(path: string, use: (file: ProjectFile) => Result): Result {
  const file = new ProjectFile(path, { readOnly: true });
  try {
    return use(file);
  } finally {
    file.close();
  }
}

export const readProject = (path: string): Project => withProjectFile(path, ({ project }) => project);

/** For slow work: the project as it is now, with the pictures of whichever file Save As has left its owner with. */
export function following(owner: { readonly file: ProjectFile }): OpenContents {
  return {
    project: owner.file.project,
    image: (hash) => owner.file.image(hash),
    addImage: (image) => owner.file.addImage(image),
  };
}

/** A picture as exports hold it; empty if the project lacks it. */
export function imageDataUrl(contents: Contents, hash: string): string {
  const image = contents.image(hash);
  return image ? `data:${image.mediaType};base64,${Buffer.from(image.bytes).toString('base64')}` : '';
}
