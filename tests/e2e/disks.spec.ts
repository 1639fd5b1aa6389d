import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { settingsOf } from '../../src/shared/document/project';
import { expect, test } from './support';
import { untilCommitted } from './support/app';
import { BoardPage } from './support/board';
import { needs } from './support/readers';
import { savedBoard, TEXTS } from './support/saved';

/** Gives the command that follows a disk of one megabyte, which no other process sees. */
const ON_A_SMALL_DISK = ['unshare', '-Urm', 'sh', '-c', 'mount -t tmpfs -o size=1m small "$0" && exec "$@"'];

async function titleOf(board: BoardPage): Promise<string> {
  return settingsOf(await board.project()).title;
}

test('on a full disk, edits are kept until there is room or another disk', async ({ launch, folder }) => {
  const disk = join(folder, 'small');
  await mkdir(disk);
  const [program = '', ...args] = [...ON_A_SMALL_DISK, disk];
  needs(program, ...args, 'true');
  const app = await launch({ under: [program, ...args] });
  const [board, path] = await savedBoard(app, disk);
  const setFiller = (bytes: number): Promise<void> =>
    app.electron.evaluate(
      (_electron, filler) => {
        const { writeFile } = process.getBuiltinModule('node:fs/promises');
        return writeFile(filler.path, Buffer.alloc(filler.bytes)).catch(() => undefined);
      },
      { path: join(disk, 'filler'), bytes },
    );

  await setFiller(2 ** 20);
  await board.title.fill('Waiting for room');
  await expect(board.saveState).toHaveText('Not saved');
  await expect(board.page.getByRole('alert')).toHaveText(`${path}: the disk is full.`);
  await board.reload();
  await expect(board.saveState).toHaveText('Not saved');
  await expect(board.title).toHaveValue('Waiting for room');
  await expect(app.saveAs(join(disk, 'Also.panels'))).rejects.toThrow('Also.panels: the disk is full.');

  await setFiller(0);
  await expect(board.saveState).toHaveText('Saved');
  await expect(board.page.getByRole('alert')).toBeHidden();

  await setFiller(2 ** 20);
  await board.title.fill('Saved elsewhere');
  await app.chooseFile(join(folder, 'Rescued.panels'));
  await board.button('Save As…').click();
  await expect(board.saveState).toHaveText('Saved');
  await app.quit();
  const reopened = new BoardPage(await launch({ files: [join(folder, 'Rescued.panels')] }));
  expect([await titleOf(reopened), await reopened.texts()]).toEqual(['Saved elsewhere', TEXTS]);
});

test('a folder that is renamed or vanishes is noticed unasked, and costs nothing', async ({
  launch,
  folder,
  cli,
}) => {
  const [home, away] = [join(folder, 'home'), join(folder, 'away')];
  await mkdir(home);
  const app = await launch();
  const [board, path] = await savedBoard(app, home);

  await rename(home, away);
  await expect(board.saveState).toHaveText('Not saved');
  await expect(board.page.getByRole('alert')).toContainText(`${path}: this project has been moved`);
  await board.text(1).focus();
  await board.title.fill('Typed meanwhile');
  await untilCommitted(board.page);
  await rename(away, home);
  await expect(board.saveState).toHaveText('Saved');
  expect((await cli(['show', path])).stdout).toContain('Typed meanwhile');

  await rm(home, { recursive: true });
  await app.answerMessages('Cancel');
  await (await app.electron.browserWindow(app.page)).evaluate((window) => window.close());
  await expect.poll(() => app.messages()).toEqual(['Save “Boats” before closing?']);
  await app.chooseFile(join(folder, 'Rescued.panels'));
  await board.button('Save As…').click();
  await expect(board.saveState).toHaveText('Saved');
  expect((await cli(['show', 'Rescued.panels'])).stdout).toMatch(/Typed meanwhile[^]*They went home/);
});

test('the command line reads an open project, and replacing it costs the window nothing', async ({
  launch,
  folder,
  cli,
}) => {
  const app = await launch();
  const [board, path] = await savedBoard(app, folder);
  let isReading = true;
  const reading = Promise.all([cli(['show', path]), cli(['export', path, '-o', 'Copy.panels'])]).finally(
    () => (isReading = false),
  );
  let typed = '';
  while (isReading) await board.title.fill((typed += 'a'));
  expect(await reading).toMatchObject([{ code: 0 }, { code: 0 }]);
  await board.title.fill('Mine');
  await expect(board.saveState).toHaveText('Saved');

  expect((await cli(['export', 'Copy.panels', '-o', path, '--force'])).code).toBe(0);
  const theirs = await readFile(path);
  await board.title.fill('Still mine');
  await expect(board.saveState).toHaveText('Not saved');
  expect((await readFile(path)).equals(theirs)).toBe(true);
  await app.saveAs(path);
  await app.quit();
  expect((await cli(['show', path])).stdout).toContain('Still mine');
  expect((await readdir(folder)).sort()).toEqual(['.data', 'Boats.panels', 'Copy.panels']);
});

test('a damaged project is recovered into a copy, a newer one is refused, and neither is touched', async ({
  launch,
  folder,
  cli,
}) => {
  const first = await launch();
  const texts = Array.from({ length: 30 }, (_, index) => `Wave ${index} came in.`);
  const [, path] = await savedBoard(first, folder, texts);
  await first.quit();
  const sound = await readFile(path);
  const [newer, future] = [join(folder, 'Newer.panels'), Buffer.from(sound)];
  future.writeUInt32BE(99, 60);
  await writeFile(newer, future);
  const damaged = sound.subarray(0, -4096).fill(0, 0, 100);
  await writeFile(path, damaged);

  const app = await launch();
  const board = new BoardPage(app);
  await app.chooseFile(newer);
  await app.menu('openProject');
  await expect.poll(() => app.messages()).toEqual([expect.stringContaining('saved by a newer Panelwright')]);
  await app.answerMessages('Recover');
  await app.chooseFile(path);
  await app.menu('openProject');
  await expect(board.text(1)).toHaveValue('Wave 0 came in.');
  expect(await app.messages()).toEqual(['“Boats.panels” is damaged. Open a copy of what can be read?']);
  expect(await app.titles()).toEqual(['Untitled – Panelwright']);
  const recovered = await board.texts();
  expect(recovered.length).toBeGreaterThan(20);
  expect(recovered).toEqual(texts.slice(0, recovered.length));

  const { stdout } = await cli(['recover', path, '-o', 'COPY.PANELS']);
  expect(stdout).toContain(`Recovered ${recovered.length} frames`);
  expect([(await readFile(path)).equals(damaged), (await readFile(newer)).equals(future)]).toEqual([
    true,
    true,
  ]);
});
