import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { framesInOrder, settingsOf } from '../../src/shared/document/project';
import { Random } from '../../src/shared/random';
import { call, expect, test, type App } from './support';
import { ACTIVITIES, draftOf, EXPORTED, type Activity, type Desk, type Promised } from './support/activities';
import { BoardPage } from './support/board';

const KILLS = Number(process.env.PANELWRIGHT_KILLS ?? 5);

function integrityOf(app: App, path: string): Promise<unknown> {
  return app.electron.evaluate((_electron, file) => {
    const database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(file, { readOnly: true });
    const verdict = database.prepare('PRAGMA integrity_check').get()?.integrity_check;
    database.close();
    return verdict;
  }, path);
}

/** The edit in hand may or may not have been written, but never in part. */
async function expectPromisesKept({ board, folder, promised }: Desk): Promise<void> {
  const { project } = await call(board.page, 'project');
  expect(settingsOf(project).title.slice(0, promised.title.length)).toBe(promised.title);
  expect([promised.draft, promised.draft + 1].map(draftOf)).toContainEqual(
    framesInOrder(project).map(({ text }) => text),
  );
  expect(Object.keys(project.takes)).toEqual(expect.arrayContaining(promised.takes));
  const exported = join(folder, EXPORTED);
  if (existsSync(exported)) expect(await readFile(exported, 'latin1')).toMatch(/^%PDF[^]*%%EOF\s*$/);
}

async function timeOf(desk: Desk, { repeat }: Activity): Promise<number> {
  const start = performance.now();
  await repeat(desk);
  return performance.now() - start;
}

/** The moment is a share of the time that the activity takes, so that it falls alike on a slow machine and a fast one. */
async function killDuring(desk: Desk, activity: Activity, share: number): Promise<void> {
  const milliseconds = share * (activity.milliseconds ?? (await timeOf(desk, activity)));
  const working = async (): Promise<never> => {
    for (;;) await activity.repeat(desk);
  };
  // Until the kill, a failure of the work fails the test. After it, the work can only fail.
  const work = working();
  await Promise.race([work, setTimeout(milliseconds)]);
  await desk.board.app.crash();
  await work.catch(() => undefined);
}

test(`killed at ${KILLS} random moments, a project is sound and holds all that was shown as saved`, async ({
  launch,
  folder,
}) => {
  test.setTimeout(60_000 * (KILLS + 1));
  const [story, path] = [join(folder, 'Gates.txt'), join(folder, 'Gates.panels')];
  await writeFile(story, draftOf(0).join('\n\n'));
  let board = new BoardPage(await launch({ files: [story] }));
  await board.project();
  await board.app.saveAs(path);

  const random = new Random(1);
  const promised: Promised = { title: '', draft: 0, takes: [] };
  const activities = Object.entries(ACTIVITIES);
  const turns = Array.from({ length: KILLS }, () => activities).flat();
  let midWrite = 0;
  for (const [name, activity] of turns.slice(0, KILLS)) {
    const share = random.next();
    await test.step(`${Math.round(share * 100)}% into ${name}`, async () => {
      await killDuring({ board, folder, promised }, activity, share);
      midWrite += Number(existsSync(`${path}-journal`));
      board = new BoardPage(await launch({ files: [path] }));
      expect(await board.app.titles()).toEqual(['Gates – Panelwright']);
      expect(await integrityOf(board.app, path)).toBe('ok');
      await expectPromisesKept({ board, folder, promised });
      promised.draft = Number(/\d+/.exec(await board.text(1).inputValue()));
    });
  }
  const { title, draft, takes } = promised;
  console.log(
    `${midWrite} of ${KILLS} kills fell inside a write. Kept: ${title.length} letters, ${draft} drafts, ${takes.length} takes.`,
  );
});
