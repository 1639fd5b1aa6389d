import { put } from '../../shared/document/edit';
import type { Frame } from '../../shared/document/frame';
import type { Telling } from '../../shared/document/photo';
import { changeFrames } from '../../shared/edits/frames';
import { changePhoto, isPhotoFrame, refreshedFeatures, type PhotoFrame } from '../../shared/edits/photos';
import type { Client } from '../../shared/ipc/client';
import { imageUrl } from '../../shared/ipc/images';
import type { JobResult, Progress } from '../../shared/ipc/jobs';
import {
  isEditedByAuthor,
  withPart,
  writeRequest,
  type Corpus,
  type WrittenPart,
} from '../../shared/photos/telling';
import { messageOf } from '../state/notices.svelte';
import type { ProjectStore } from '../state/project-store.svelte';

type Wanted = (frame: Frame) => boolean;

export const isUntold: Wanted = ({ text }) => text.trim() === '';
const SEEDS = 2 ** 31;

/** Captions the photos and has their story written. Each caption and sentence is stored as it comes. */
export class Teller {
  /** Null while nothing is under way. */
  progress = $state.raw<Progress | null>(null);
  /** The frame that is being captioned or written. */
  busyId = $state<string | null>(null);
  failure = $state<string | null>(null);
  /** The models, while the author has yet to agree to their download. */
  download = $state.raw<JobResult<'storyModels'> | null>(null);
  /** Of the latest telling. */
  corpus = $state.raw<Corpus | null>(null);

  /** The settings that the latest telling began with. */
  #toldWith = $state.raw<Telling | null>(null);

  readonly #shell: Client;
  readonly #store: ProjectStore;
  #running: AbortController | null = null;
  #wanted = isUntold;
  #hasNewPhotos = false;
  #fixing: Promise<unknown> = Promise.resolve();
  /** The writer may replace its own title, but never the author's. */
  #title = '';

  constructor(shell: Client, store: ProjectStore) {
    this.#shell = shell;
    this.#store = store;
  }

  /** Whether the author has changed how the story is told since it was written. */
  get isOutdated(): boolean {
    const { telling } = this.#store.settings;
    return this.#toldWith !== null && JSON.stringify(this.#toldWith) !== JSON.stringify(telling);
  }

  /** Writes the wanted parts, except those that the author has edited. */
  async tell(wanted: Wanted, { mayDownload = false } = {}): Promise<void> {
    if (this.#running) return;
    const { signal } = (this.#running = new AbortController());
    [this.#wanted, this.#hasNewPhotos, this.failure, this.download] = [wanted, false, null, null];
    this.progress = { label: 'Getting ready', done: 0, total: 0 };
    try {
      if (mayDownload || (await this.#hasModels(signal))) {
        await this.#captionAll(signal);
        await this.#fixing;
        await this.#write(wanted, signal);
      }
    } catch (error) {
      if (!signal.aborted) this.failure = messageOf(error);
    }
    if (signal.aborted) return;
    this.stop();
    if (this.#hasNewPhotos && !this.failure) await this.tell(isUntold);
  }

  /** Gives photos that have just come in their parts, after whatever is under way. */
  tellNew(): Promise<void> {
    this.#hasNewPhotos = true;
    return this.tell(isUntold);
  }

  /** Goes on with what was last asked for, after a failure or the question of a download. */
  resume(options?: { mayDownload: boolean }): Promise<void> {
    return this.tell(this.#wanted, options);
  }

  async chooseModelsFolder(): Promise<void> {
    if (await this.#shell.call('chooseModelsFolder')) await this.resume();
  }

  stop(): void {
    this.#running?.abort();
    [this.#running, this.progress, this.busyId] = [null, null, null];
  }

  /** An empty caption is made afresh by the next telling. */
  async fixCaption(id: string, caption: string): Promise<void> {
    const store = this.#store;
    store.apply(changePhoto(store.project, id, () => ({ caption })));
    const finding = this.#shell.run('findFeatures', caption).then((found) => {
      if (store.project.frames[id]?.photo?.caption !== caption) return;
      store.follow(
        changePhoto(store.project, id, (old) => ({ features: refreshedFeatures(old.features, found) })),
      );
    });
    this.#fixing = Promise.allSettled([finding]);
    await finding;
  }

  get #album(): PhotoFrame[] {
    return this.#store.frames.filter(isPhotoFrame);
  }

  async #hasModels(signal: AbortSignal): Promise<boolean> {
    const status = await this.#shell.run('storyModels', this.#store.settings.telling.writer, { signal });
    if (status.models.some(({ missingBytes }) => missingBytes > 0)) this.download = status;
    return !this.download;
  }

  async #captionAll(signal: AbortSignal): Promise<void> {
    const tried: string[] = [];
    for (;;) {
      const left = this.#album.filter(({ id, photo }) => !photo.caption && !tried.includes(id));
      if (!left[0]) return;
      this.progress = {
        label: 'Looking at the photos',
        done: tried.length,
        total: tried.length + left.length,
      };
      tried.push(left[0].id);
      await this.#caption(left[0], signal);
    }
  }

  async #caption({ id, picture }: PhotoFrame, signal: AbortSignal): Promise<void> {
    const [store, looking] = [this.#store, this.progress];
    this.busyId = id;
    const response = await fetch(imageUrl(picture.hash), { signal });
    const seen = await this.#shell.run('captionPhoto', new Uint8Array(await response.arrayBuffer()), {
      signal,
      progress: (report) => {
        if (!signal.aborted) this.progress = report.done < report.total ? report : looking;
      },
    });
    store.follow(
      changePhoto(store.project, id, ({ caption, features }) =>
        caption
          ? { glances: seen.glances }
          : { ...seen, features: refreshedFeatures(features, seen.features) },
      ),
    );
  }

  async #write(wanted: Wanted, signal: AbortSignal): Promise<void> {
    const store = this.#store;
    const frames = this.#album.filter((frame) => wanted(frame) && !isEditedByAuthor(frame));
    const ids = frames.map(({ id }) => id);
    if (ids.length === 0) return;
    const seed = frames.some(({ photo }) => photo.told)
      ? Math.floor(Math.random() * SEEDS)
      : store.settings.seed;
    const isWholeStory = this.#album.every((frame) => ids.includes(frame.id) || isEditedByAuthor(frame));
    let hasBegun = false;
    const keep = (part: WrittenPart): void => {
      // One step holds the frames and the title, and what is written joins it however slowly it comes.
      if (!hasBegun)
        store.apply([
          ...changeFrames(store.project, ids, {}),
          put(store.project, 'settings', store.settings),
        ]);
      hasBegun = true;
      this.busyId = part.id;
      store.follow(changeFrames(store.project, [part.id], (frame) => withPart(frame, part)));
    };

    [this.busyId, this.progress] = [ids[0] ?? null, { label: 'Getting ready to write', done: 0, total: 0 }];
    const request = writeRequest(store.project, seed, ({ id }) => ids.includes(id));
    this.#toldWith = request.telling;
    const { title, corpus, parts } = await this.#shell.run('writeStory', request, {
      signal,
      progress: ({ story, ...report }) => {
        if (signal.aborted) return;
        this.progress = report;
        if (story && 'part' in story) keep(story.part);
        else if (story) this.corpus = story.corpus;
      },
    });
    this.corpus = corpus;
    parts.filter(({ id, text }) => store.project.frames[id]?.text !== text).forEach(keep);
    if (isWholeStory || !store.settings.title) this.#entitle(title);
  }

  #entitle(title: string): void {
    const { project, settings } = this.#store;
    if (!title || (settings.title && settings.title !== this.#title)) return;
    this.#title = title;
    this.#store.follow([put(project, 'settings', { ...settings, title })]);
  }
}
