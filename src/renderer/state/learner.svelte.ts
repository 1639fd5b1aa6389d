import type { Client } from '../../shared/ipc/client';
import type { Notices } from './notices.svelte';
import type { ProjectStore } from './project-store.svelte';

/** Runs "Learn from my boards", which goes on whichever pane or tab shows. */
export class Learner {
  /** From 0 to 1 while it learns. */
  progress = $state<number | null>(null);
  #stopper = new AbortController();

  constructor(
    private readonly shell: Client,
    private readonly store: ProjectStore,
    private readonly notices: Notices,
  ) {}

  async learn(): Promise<void> {
    const { signal } = (this.#stopper = new AbortController());
    this.progress = 0;
    try {
      const learned = await this.shell.call('learnFromBoards', undefined, {
        signal,
        progress: ({ done, total }) => (this.progress = done / total),
      });
      this.store.changeSettings({ learned });
      this.notices.tell('New frames and takes now follow your corrections.');
    } catch (error) {
      if (!signal.aborted) this.notices.fail(error);
    } finally {
      this.progress = null;
    }
  }

  stop(): void {
    this.#stopper.abort();
  }
}
