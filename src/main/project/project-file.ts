import { createHash } from 'node:crypto';
import Sqlite, { type Database } from 'better-sqlite3';
import { applyEdit, type Change, type Edit } from '../../shared/document/edit';
import { TABLES, type Project, type Table } from '../../shared/document/project';
import type { StoredImage } from '../../shared/ipc/images';
import { writeWhole } from '../files';
import { explain, ProjectError } from './errors';
import { migrate } from './format';
import { openDatabase } from './open';
import * as tables from './tables';

export const PROJECT_EXTENSION = '.panels';

/** A project with the pictures that it refers to. */
export interface Contents {
  readonly project: Project;
  image(hash: string): StoredImage | undefined;
}

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** Fills a file that is new or empty. Of the pictures, it takes those in use unless others are named. */
export function createProjectFile(path: string, contents: Contents, hashes?: string[]): void {
  const records = (Object.keys(TABLES) as Table[]).flatMap((table) =>
    Object.values(contents.project[table]).map((after) => ({ table, id: after.id, after })),
  );
  let database: Database | undefined;
  try {
    database = new Sqlite(path);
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

/** An open project. What could not be written stays in memory, and goes out with the next save. */
export class ProjectFile implements Contents {
  readonly readOnly: boolean;
  readonly #database: Database;
  readonly #unsavedImages = new Map<string, StoredImage>();
  #unsavedChanges: Change[] = [];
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
  }

  get project(): Project {
    return this.#project;
  }

  get isSaved(): boolean {
    return this.#unsavedChanges.length === 0;
  }

  image(hash: string): StoredImage | undefined {
    return this.#unsavedImages.get(hash) ?? tables.readImage(this.#database, hash);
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
    if (this.readOnly) throw new ProjectError(this.path, 'readOnly');
    try {
      this.#database.transaction(() => {
        for (const [hash, image] of this.#unsavedImages) tables.writeImage(this.#database, hash, image);
        tables.writeRecords(this.#database, this.#unsavedChanges);
      })();
    } catch (error) {
      throw explain(this.path, error);
    }
    this.#unsavedImages.clear();
    this.#unsavedChanges = [];
  }

  /** Writes everything to another file and opens that. Unused pictures go too, since undo may want them. */
  async copyTo(path: string): Promise<ProjectFile> {
    const hashes = [...tables.storedImageHashes(this.#database), ...this.#unsavedImages.keys()];
    await writeWhole(path, (temporary) => createProjectFile(temporary, this, hashes));
    return new ProjectFile(path);
  }

  close(): void {
    try {
      if (!this.readOnly) tables.dropUnusedImages(this.#database);
    } catch {
      // The disk is full or the file has gone. The pictures are dropped at the next close that can.
    } finally {
      this.#database.close();
    }
  }
}

/** A picture as exports hold it; empty if the project lacks it. */
export function imageDataUrl(contents: Contents, hash: string): string {
  const image = contents.image(hash);
  return image ? `data:${image.mediaType};base64,${Buffer.from(image.bytes).toString('base64')}` : '';
}
