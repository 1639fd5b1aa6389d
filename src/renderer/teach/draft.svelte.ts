import type { Client } from '../../shared/ipc/client';
import { CAST_MINUTES, type Lesson, type LessonSource, type ProjectCast } from '../../shared/teaching/lesson';
import { DEFAULT_GAMMA } from '../../shared/teaching/regions';
import {
  MINUTES,
  type FolderSource,
  type FolderSurvey,
  type RegionSurvey,
} from '../../shared/teaching/teaching';
import { messageOf } from '../state/notices.svelte';

export const VIEWS = ['frames', 'regions'] as const;

/** A lesson as the author prepares it. */
export class Draft {
  name = $state('');
  minutes = $state(MINUTES.usual);
  base = $state<Lesson['base']>('starter');
  preset = $state<Lesson['preset']>('quick');
  gamma = $state(DEFAULT_GAMMA);
  view = $state<(typeof VIEWS)[number]>('frames');
  source: LessonSource;
  /** Null for a project's cast, whose frames are rendered only when they are taught. */
  survey = $state.raw<FolderSurvey | null>(null);
  regions = $state.raw<RegionSurvey | null>(null);
  /** Why there are no regions, or the step that finding them has reached. */
  regionNews = $state.raw<{ text: string; isFailure: boolean } | null>(null);

  readonly #shell: Client;
  #finder = new AbortController();

  private constructor(shell: Client, source: LessonSource, name: string) {
    this.#shell = shell;
    this.source = $state.raw(source);
    this.name = name;
  }

  static async ofFolder(shell: Client, folder: string): Promise<Draft> {
    const draft = new Draft(shell, { folder, captions: {}, cast: [] }, folder.split(/[\\/]/).at(-1) ?? '');
    await draft.#change({});
    return draft;
  }

  static ofCast(shell: Client, cast: ProjectCast, name: string): Draft {
    return Object.assign(new Draft(shell, cast, name), { minutes: CAST_MINUTES, view: 'regions' as const });
  }

  get folder(): FolderSource | null {
    return 'folder' in this.source ? this.source : null;
  }

  get cast(): string[] {
    const members = 'characters' in this.source ? this.source.characters : (this.survey?.cast ?? []);
    return members.map(({ name }) => name);
  }

  get lesson(): Lesson {
    const { source, minutes, base, gamma } = this;
    const preset = base === 'nothing' ? this.preset : 'quick';
    return { source, minutes, base, gamma, preset, name: this.name.trim() || 'My world' };
  }

  /** An empty caption brings back the folder's own. */
  fixCaption(id: string, caption: string): Promise<void> {
    const { [id]: earlier, ...others } = this.folder?.captions ?? {};
    return this.#change({ captions: caption.trim() ? { ...others, [id]: caption } : others });
  }

  /** An empty cast is proposed afresh. */
  setCast(cast: string[]): Promise<void> {
    return this.#change({ cast });
  }

  /** Takes some seconds of every core, so it runs only when the regions are looked at. */
  async findRegions(): Promise<void> {
    this.stopFinding();
    const { signal } = this.#finder;
    const say = (text: string, isFailure = false): void => void (this.regionNews = { text, isFailure });
    say('Reading the frames');
    try {
      this.regions = await this.#shell.call('surveyRegions', this.source, {
        signal,
        progress: ({ label }) => say(label),
      });
      this.regionNews = null;
    } catch (error) {
      if (!signal.aborted) say(messageOf(error), true);
    }
  }

  stopFinding(): void {
    this.#finder.abort();
    this.#finder = new AbortController();
    this.regionNews = null;
  }

  async #change(change: Partial<FolderSource>): Promise<void> {
    if (!this.folder) return;
    const source = (this.source = { ...this.folder, ...change });
    const survey = await this.#shell.call('surveyFolder', source);
    if (source !== this.source) return;
    this.stopFinding();
    this.survey = survey;
    this.regions = null;
  }
}
