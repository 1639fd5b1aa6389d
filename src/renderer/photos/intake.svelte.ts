import { addedFrameIds } from '../../shared/edits/frames';
import { addPhoto, isPhotoFrame } from '../../shared/edits/photos';
import type { Client } from '../../shared/ipc/client';
import {
  compareInAlbum,
  findRepeated,
  isJunkFile,
  MOST_PHOTOS,
  readPictureFile,
} from '../../shared/photos/album';
import { counted } from '../../shared/words';
import { messageOf } from '../state/notices.svelte';
import type { ProjectStore } from '../state/project-store.svelte';
import type { Arrival } from '../ui/arrivals';

const byName = (a: Arrival, b: Arrival): number =>
  compareInAlbum({ file: a.name, takenAt: null }, { file: b.name, takenAt: null });

/** Turns files into frames, one at a time, so that memory does not grow with the album. */
export class Intake {
  /** The first is being opened. */
  waiting = $state.raw<Arrival[]>([]);
  /** How many of the present lot have had their turn. */
  done = $state(0);
  /** A line for each file that was skipped or is a repeat. */
  remarks = $state.raw<string[]>([]);

  readonly #shell: Client;
  readonly #store: ProjectStore;
  #running: AbortController | null = null;

  constructor(shell: Client, store: ProjectStore) {
    this.#shell = shell;
    this.#store = store;
  }

  /** Gives the new frames' ids, unless it was stopped. Files that come meanwhile count towards the first call. */
  async add(arrivals: readonly Arrival[], onFirst?: (id: string) => void): Promise<string[]> {
    if (!this.#running) [this.remarks, this.done] = [[], 0];
    if (!this.#admit(arrivals.filter(({ name }) => !isJunkFile(name))) || this.#running) return [];
    const { signal } = (this.#running = new AbortController());
    const ids: string[] = [];
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      const added = await this.#open(next, ids, signal).catch((error: unknown) => {
        if (!signal.aborted) this.#remark(`${messageOf(error)} It is skipped.`);
        return [];
      });
      if (signal.aborted) return [];
      if (ids.length === 0 && added[0]) onFirst?.(added[0]);
      ids.push(...added);
      this.waiting = this.waiting.slice(1);
      this.done++;
    }
    this.#running = null;
    return ids;
  }

  /** The photos that are in already stay. */
  stop(): void {
    this.#running?.abort();
    this.#running = null;
    this.waiting = [];
  }

  #admit(files: readonly Arrival[]): boolean {
    const room = MOST_PHOTOS - this.#store.frames.filter(isPhotoFrame).length - this.waiting.length;
    if (files.length === 0) return this.#refuse('There are no photos in what you chose.');
    if (files.length > room)
      return this.#refuse(
        `A story can have up to ${counted(MOST_PHOTOS, 'photo')}, so none of these was added.`,
      );
    this.waiting = [...this.waiting, ...files.toSorted(byName)];
    return true;
  }

  async #open({ name, file }: Arrival, together: readonly string[], signal: AbortSignal): Promise<string[]> {
    const bytes = await readPictureFile(name, file);
    const { image, photo } = await this.#shell.run('openPhoto', { name, bytes }, { signal });
    const stored = { ...image, mediaType: 'image/jpeg' as const, bytes: new Uint8Array(image.bytes) };
    const picture = await this.#shell.call('addImage', stored, { signal });
    const { project, frames } = this.#store;
    const earlier = frames.flatMap((frame) => frame.photo ?? []);
    const repeated = findRepeated(photo, earlier);
    if (repeated) this.#remark(`${name}: this looks like a repeat of ${repeated.file}.`);
    const edit = addPhoto(project, { picture, photo }, together);
    this.#store.apply(edit, 'add photos');
    return addedFrameIds(edit);
  }

  #refuse(line: string): false {
    this.#remark(line);
    return false;
  }

  #remark(line: string): void {
    this.remarks = [...this.remarks, line];
  }
}
