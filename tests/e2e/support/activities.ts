/** Things that an author does, each of which goes on for as long as the application lives. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lessonSchema } from '../../../src/shared/teaching/lesson';
import { call, untilCommitted } from './app';
import type { BoardPage } from './board';
import { expect } from './index';

/** What the window has been told is on disk. */
export interface Promised {
  title: string;
  draft: number;
  takes: string[];
}

export interface Desk {
  board: BoardPage;
  folder: string;
  promised: Promised;
}

export const EXPORTED = 'out.pdf';

export const draftOf = (number: number): string[] =>
  ['Mia runs to', 'Theo sits by', 'They wave at'].map((start) => `${start} gate ${number}.`);

async function untilSaved({ page, saveState }: BoardPage): Promise<void> {
  await untilCommitted(page);
  await expect(saveState).toHaveText(/^Sav/);
}

async function type({ board, promised }: Desk): Promise<void> {
  await board.title.press('End');
  await board.page.keyboard.type('ab');
  const title = await board.title.inputValue();
  await untilSaved(board);
  promised.title = title;
}

/** The author types on while a job runs. */
async function typingDuring(desk: Desk, job: Promise<unknown>): Promise<void> {
  let isDone = false;
  const typing = async (): Promise<void> => {
    while (!isDone) await type(desk);
  };
  await Promise.all([job.finally(() => (isDone = true)), typing()]);
}

export interface Activity {
  repeat(desk: Desk): Promise<void>;
  /** For one that is too long to be timed by doing it once. */
  milliseconds?: number;
}

export const ACTIVITIES: Record<string, Activity> = {
  typing: { repeat: type },
  regenerating: {
    async repeat({ board, promised }) {
      await board.app.menu('regenerateAll');
      const { takes } = await board.project();
      await untilSaved(board);
      promised.takes = Object.keys(takes);
    },
  },
  importing: {
    async repeat({ board, folder, promised }) {
      const [draft, path] = [promised.draft + 1, join(folder, 'draft.txt')];
      await writeFile(path, draftOf(draft).join('\n\n'));
      await board.app.chooseFile(path);
      await board.app.menu('import');
      await board.button('Update the board to this draft').click();
      await board.button('Update').click();
      await untilSaved(board);
      promised.draft = draft;
    },
  },
  teaching: {
    milliseconds: 8000,
    async repeat(desk) {
      const { page } = desk.board;
      const source = { characters: Object.values((await call(page, 'project')).project.characters) };
      const lesson = lessonSchema.parse({ name: 'Gates', minutes: 0.1, base: 'starter', source });
      const isPaused = await call(page, 'pausedLesson');
      await typingDuring(desk, isPaused ? call(page, 'resumeLesson') : call(page, 'teach', lesson));
    },
  },
  exporting: {
    async repeat(desk) {
      await desk.board.app.chooseFile(join(desk.folder, EXPORTED));
      await typingDuring(desk, call(desk.board.page, 'exportProject', {}));
    },
  },
};
