import type { Telling } from '../../shared/document/photo';
import { isPhotoFrame } from '../../shared/edits/photos';
import { clamp } from '../../shared/geometry';
import type { Client } from '../../shared/ipc/client';
import type { ProjectStore } from '../state/project-store.svelte';
import type { Selection } from '../state/selection.svelte';
import type { Arrival } from '../ui/arrivals';
import { Intake } from './intake.svelte';
import { Sources, type Source } from './sources';
import { Teller } from './teller.svelte';

/** The project's photos and the work on them, which goes on whichever tab shows. */
export class Album {
  readonly intake: Intake;
  readonly teller: Teller;
  /** Where the word under the pointer came from. */
  hovered = $state.raw<Source | null>(null);
  /** The same for the word that has the caret or the focus. */
  focused = $state.raw<Source | null>(null);
  /** The current photo is to take the keyboard's focus. */
  isFocusDue = $state(false);

  readonly #store: ProjectStore;
  readonly #selection: Selection;

  readonly frames = $derived.by(() => this.#store.frames.filter(isPhotoFrame));
  readonly telling = $derived.by(() => this.#store.settings.telling);
  readonly sources = $derived(new Sources(this.frames, this.telling.who));
  readonly shown = $derived(this.hovered ?? this.focused);
  /** Of the current photo. The first stands in while a drawn frame is selected. */
  readonly index = $derived.by(() =>
    Math.max(
      0,
      this.frames.findIndex(({ id }) => id === this.#selection.frameId),
    ),
  );
  readonly current = $derived(this.frames[this.index]);

  constructor(shell: Client, store: ProjectStore, selection: Selection) {
    this.#store = store;
    this.#selection = selection;
    this.intake = new Intake(shell, store);
    this.teller = new Teller(shell, store);
  }

  get isBusy(): boolean {
    return this.intake.waiting.length > 0 || this.teller.progress !== null;
  }

  async add(arrivals: readonly Arrival[]): Promise<void> {
    const ids = await this.intake.add(arrivals, (id) => this.#selection.select(id));
    if (ids.length > 0) await this.teller.tellNew();
  }

  stop(): void {
    this.intake.stop();
    this.teller.stop();
  }

  /** Makes a photo the current one, with the keyboard's focus. */
  goTo(index: number): void {
    const frame = this.frames[clamp(index, 0, this.frames.length - 1)];
    if (frame) this.#selection.select(frame.id);
    this.isFocusDue = frame !== undefined;
  }

  changeTelling(change: Partial<Telling>, run?: string): void {
    this.#store.changeSettings({ telling: { ...this.telling, ...change } }, run);
  }
}
