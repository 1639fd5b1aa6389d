import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defaultModelsFolder } from '../../src/main/engine/pretrained/download';
import { call, expect, test } from './support';
import { BoardPage } from './support/board';
import { needs } from './support/readers';
import { deadEnd } from './support/server';

/** Logs each connection and datagram of every process. Playwright calls in, so it makes none. */
const tracing = (log: string): string[] =>
  `strace -f -qq --seccomp-bpf -s 0 -e signal=none -e trace=connect,sendto,sendmsg,sendmmsg -o`
    .split(' ')
    .concat(log);

async function addressesIn(log: string): Promise<string[]> {
  const addressed = (await readFile(log, 'utf8')).matchAll(
    /AF_INET6?, sin6?_port=htons\((\d+)\)[^"]*"([^"]*)"/g,
  );
  return [...new Set([...addressed].map(([, port, host]) => `http://${host}:${port}`))];
}

test.beforeEach(() => needs('strace', '--seccomp-bpf', '-f', '-e', 'trace=none', 'true'));

test('with its models at hand it contacts nothing, whatever a story or a drawing links to', async ({
  launch,
  folder,
  cli,
}) => {
  const [log, story, server] = [join(folder, 'trace'), join(folder, 'story.md'), await deadEnd()];
  await writeFile(
    story,
    `Mia runs. ![a kite](${server.url}/kite.png)\n\nTheo sits by <img src="${server.url}"> a tree.`,
  );
  // On a first run, this downloads the text model.
  expect((await cli(['draw', story, '-o', 'first.panels'])).code).toBe(0);

  const cache = join(folder, 'cache');
  const env = { HF_ENDPOINT: server.url, PANELWRIGHT_MODELS: defaultModelsFolder(), XDG_CACHE_HOME: cache };
  // ONNX Runtime keeps quiet by itself where it sees CI.
  const app = await launch({
    files: [story],
    under: ['env', '-u', 'CI', '-u', 'GITHUB_ACTIONS', ...tracing(log)],
    env,
  });
  const board = new BoardPage(app);
  await board.text(1).pressSequentially(' She wavs.');
  expect((await board.staging()).figures).not.toEqual([]);
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="80" height="60">
    <style>@import url(${server.url}/a.css);</style><script>fetch('${server.url}')</script>
    <image href="${server.url}/a.png" width="9" height="9"/><circle r="40"/></svg>`;
  const buffer = Buffer.from(drawing);
  await call(app.page, 'runJob', {
    name: 'openArt',
    request: { name: 'a.svg', bytes: new Uint8Array(buffer), cutOut: true },
  });
  const chooser = app.page.waitForEvent('filechooser');
  await board.button('Setting').click();
  await board.button('Choose a picture…').click();
  await (await chooser).setFiles({ name: 'a.svg', mimeType: 'image/svg+xml', buffer });
  await expect(board.stage.locator('image')).toBeVisible();
  await board.project();
  for (const name of ['a.pdf', 'a.epub']) {
    await app.chooseFile(join(folder, name));
    expect(await call(app.page, 'exportProject', {})).toHaveLength(1);
  }
  for (const tab of ['Cast', 'Photos', 'Pages', 'Teach'])
    await board.button(tab, app.page.getByRole('navigation')).click();
  await app.quit();
  expect([await addressesIn(log), server.connections()]).toEqual([[], 0]);
  // Its telemetry would not be sent for some seconds, but is queued here at once.
  expect(existsSync(join(cache, 'Microsoft'))).toBe(false);
});

test('without its models it contacts their server, and no other', async ({ launch, folder }) => {
  const [log, hub] = [join(folder, 'trace'), await deadEnd()];
  const env = { HF_ENDPOINT: hub.url, PANELWRIGHT_MODELS: join(folder, 'models') };
  const app = await launch({ env, under: tracing(log) });
  await app.page.getByRole('textbox', { name: 'Next frame' }).pressSequentially('Mia runs.');
  await expect(app.page.getByRole('alert')).toContainText(/download/i);
  await app.quit();
  expect(await addressesIn(log)).toEqual([hub.url]);
});
