import type { Layout, PageSetup } from '../../shared/document/page-setup';
import type { ProjectStore } from '../state/project-store.svelte';

/** Name a `run` to gather a slider's moves into one undo step. */
export function changeSetup(store: ProjectStore, change: Partial<PageSetup>, run?: string): void {
  store.changeSettings({ pages: { ...store.settings.pages, ...change } }, run);
}

/** What suited one layout seldom suits the next. */
export function chooseLayout(store: ProjectStore, layout: Layout): void {
  if (layout === store.settings.pages.layout) return;
  changeSetup(store, { layout, orientation: null, textSize: null, columns: null });
}
