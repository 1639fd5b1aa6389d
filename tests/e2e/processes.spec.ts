import { imageUrl } from '../../src/shared/ipc/images';
import { call, expect, test, type App } from './support';
import { BoardPage } from './support/board';
import { deadEnd } from './support/server';

function enginePid(app: App): Promise<number | undefined> {
  return app.electron.evaluate(
    (electron) => electron.app.getAppMetrics().find(({ name }) => name === 'Panelwright engine')?.pid,
  );
}

test('the page has no Node, network, permissions or way out', async ({ launch }) => {
  const app = await launch();
  const server = await deadEnd();
  const home = app.page.url();

  const found = await app.page.evaluate(async (url) => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.head.append(script);
    const findings = {
      globals: ['require', 'process', 'ran'].filter((name) => name in window),
      fetched: await fetch(url).then(Boolean, () => false),
      opened: Boolean(window.open(url)),
      notifications: await Notification.requestPermission(),
    };
    location.href = url;
    return findings;
  }, server.url);
  expect(found).toEqual({ globals: [], fetched: false, opened: false, notifications: 'denied' });

  // Beneath the page's own policy, the session refuses too.
  const fetched = await app.electron.evaluate(
    ({ net }, url) => net.fetch(url).then(Boolean, () => false),
    server.url,
  );
  expect(fetched).toBe(false);
  expect(await app.page.evaluate(() => location.href)).toBe(home);
  expect(await app.titles()).toHaveLength(1);
  expect(server.connections()).toBe(0);
});

test('the page sees its pictures, and its mistakes are refused', async ({ launch }) => {
  const { page } = await launch();
  const bytes = new TextEncoder().encode('<svg xmlns="http://www.w3.org/2000/svg" width="7" height="5"/>');
  const { hash } = await call(page, 'addImage', { bytes, mediaType: 'image/svg+xml', width: 7, height: 5 });
  const width = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image.naturalWidth;
  }, imageUrl(hash));
  expect(width).toBe(7);

  await expect(call(page, 'runJob', { name: 'draw', request: {} })).rejects.toThrow(/^Refused draw: frames/);
  await expect(call(page, 'openRecent', 'other.panels')).rejects.toThrow('not a recent project');
});

test('the engine and the page each come back after dying', async ({ launch }) => {
  const app = await launch();
  const device = (): Promise<unknown> => call(app.page, 'runJob', { name: 'devices', request: undefined });
  expect(await device()).toHaveProperty('models');

  const pid = await enginePid(app);
  if (!pid) throw new Error('The engine is not running.');
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => enginePid(app)).not.toBe(pid);
  // A job that is sent before the death is noticed fails with it.
  await expect.poll(() => device().catch(String)).toHaveProperty('models');

  const window = await app.electron.browserWindow(app.page);
  const reply = await window.evaluate(async ({ webContents }) => {
    const loaded = new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await loaded;
    return webContents.executeJavaScript(`panelwright.send({ ticket: 't', name: 'project' })`);
  });
  expect(reply).toMatchObject({ value: { file: { name: 'Untitled' } } });
});

test('an engine that dies in the middle of a job costs only that job', async ({ launch }) => {
  const board = new BoardPage(await launch());
  await board.page.getByRole('textbox', { name: 'Next frame' }).pressSequentially('Mia runs.');
  const before = await board.frame();
  const pid = await enginePid(board.app);
  if (!pid) throw new Error('The engine is not running.');
  // Stopped, it is sure to have the job still in hand when it dies.
  process.kill(pid, 'SIGSTOP');
  await board.app.menu('regenerate');
  await call(board.page, 'project');
  process.kill(pid, 'SIGKILL');

  const alert = board.page.getByRole('alert');
  await expect(alert).toContainText('The engine stopped unexpectedly');
  expect((await call(board.page, 'project')).project.frames).toEqual({ [before.id]: before });
  await board.button('Retry', alert).click();
  expect(Object.values((await board.project()).takes)).not.toEqual([]);
});
