import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { ROOT } from '../../scripts/launcher/folders.js';
import { openImage, toRgba } from '../../src/main/images';
import { App, call, expect, test } from './support';
import { addHarbour, MARKUP, PICTURE_COLOUR, SCRIPTS, SECONDS } from './support/harbour';
import { epubcheck, pdfText, pngSize, read } from './support/readers';

const SCHEMA = join(ROOT, '..', 'shared', 'data', 'formats', 'comicinfo', 'ComicInfo.xsd');

let home: string;
let project: string;

test.beforeAll(async () => {
  home = await mkdtemp(join(tmpdir(), 'panelwright-'));
  project = join(home, 'harbour.panels');
  const app = await App.launch(join(home, '.data'));
  await addHarbour(app);
  await app.chooseFile(project);
  await call(app.page, 'exportProject', {});
  await app.quit();
});
test.afterAll(() => rm(home, { recursive: true, force: true }));

const exporting = test.extend<{ exported: (name: string, ...options: string[]) => Promise<string> }>({
  exported: ({ cli, folder }, use) =>
    use(async (name, ...options) => {
      const { code, stderr } = await cli(['export', project, '-o', name, ...options]);
      expect(code, stderr).toBe(0);
      return join(folder, name);
    }),
});

/** The share of a picture's pixels that pass a test. */
async function shareOf(
  bytes: Uint8Array,
  passes: (r: number, g: number, b: number) => boolean,
): Promise<number> {
  const { data } = await toRgba(openImage(bytes));
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    count += Number(passes(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0));
  return count / (data.length / 4);
}
const isPicture = (r: number, g: number, b: number): boolean =>
  Math.hypot(r - PICTURE_COLOUR.r, g - PICTURE_COLOUR.g, b - PICTURE_COLOUR.b) < 40;

exporting(
  'a PDF has selectable text in bundled fonts, and only the author’s picture as pixels',
  async ({ exported }) => {
    const pdf = await exported('a.pdf', '--paper', 'letter');
    expect(read('pdfinfo', pdf)).toMatch(/Title: +Harbour <b> & co[^]*612 x 792/);
    const text = pdfText(pdf);
    for (const words of ['The boats came in.', 'Look!', MARKUP, 'Łódź', '你好', 'नमस्ते', '🎉'])
      expect(text).toContain(words);
    expect(text).not.toContain('said Mia');
    // The outline of a sound effect is a nameless font of its own.
    const fonts = read('pdffonts', pdf)
      .trim()
      .split('\n')
      .slice(2)
      .filter((font) => !font.includes('Type 3'));
    for (const font of fonts) expect(font).toMatch(/^\w+\+(Bangers|ComicNeue|Noto).* yes +yes +yes/);
    for (const name of ['Arabic', 'Hebrew', 'Devanagari', 'JP', 'Emoji'])
      expect(fonts.join()).toContain(name);
    expect(read('pdfimages', '-list', pdf).match(/ image +\d+ +\d+/g)).toEqual([
      expect.stringMatching(/400 +300/),
    ]);
  },
);

exporting('an SVG is one well-formed sheet that needs no other file', async ({ exported }) => {
  const path = await exported('a.svg');
  const text = read('xmllint', '--xpath', '//*[local-name()="text"]/text()', path);
  for (const words of SCRIPTS) expect(text).toContain(words);
  expect(await readFile(path, 'utf8')).not.toMatch(/<script|(href="|url\()(?!data:)/);
});

exporting('webtoon slices are 800 wide and replace nothing unasked', async ({ exported, cli, folder }) => {
  await exported('a.png', '--layout', 'webtoon');
  const names = (await readdir(folder)).filter((name) => name.endsWith('.png'));
  const slices = await Promise.all(names.map((name) => readFile(join(folder, name))));
  expect(names.slice(0, 2)).toEqual(['a-01.png', 'a-02.png']);
  for (const [width, height] of slices.map(pngSize))
    expect([width, Number(height) <= 1280]).toEqual([800, true]);
  expect(await shareOf(slices.at(-1) ?? Buffer.of(), isPicture)).toBeGreaterThan(0.1);
  const again = await cli(['export', project, '-o', 'a.png', '--layout', 'webtoon']);
  expect(again).toMatchObject({ code: 1, stderr: expect.stringMatching(/a-01\.png: .*--force/) });
});

exporting('single frames come at the chosen width', async ({ exported, folder }) => {
  await exported('a.jpg', '--each', 'frame', '--width', '640');
  const last = await readFile(join(folder, 'a-04.jpg'));
  expect(await openImage(last).metadata()).toMatchObject({ format: 'jpeg', width: 640, height: 360 });
  expect(await shareOf(last, isPicture)).toBeCloseTo(0.75, 1);
});

exporting('a CBZ’s ComicInfo.xml follows the schema', async ({ exported, folder }) => {
  test.skip(!existsSync(SCHEMA), 'the ComicInfo schema is not here');
  const files = unzipSync(
    await readFile(await exported('a.cbz', '--direction', 'rtl', '--title-page', 'yes', '--width', '400')),
  );
  const info = strFromU8(files['ComicInfo.xml'] ?? Uint8Array.of());
  expect(info).toContain(`<PageCount>${Object.keys(files).length - 1}</PageCount>`);
  await writeFile(join(folder, 'ComicInfo.xml'), info);
  read('xmllint', '--noout', '--schema', SCHEMA, join(folder, 'ComicInfo.xml'));
});

exporting('an EPUB passes epubcheck', async ({ exported }) => {
  expect(epubcheck(await exported('a.epub', '--look', 'ink'))).toContain('No errors or warnings');
});

exporting('a web page describes each frame, and has no script and no outside file', async ({ exported }) => {
  const html = await readFile(await exported('a.html'), 'utf8');
  expect(html.match(/role="img"><title>[^<]+/g)).toHaveLength(SECONDS.length);
  expect(html).not.toMatch(/<script|<b>|(href="|src="|url\()(?!data:)/);
});

for (const extension of ['gif', 'mp4', 'webm']) {
  exporting(`a ${extension} animatic holds each frame for its duration`, async ({ exported }) => {
    const path = await exported(`a.${extension}`, '--width', '320');
    const probe = (entries: string): string[] =>
      read('ffprobe', '-v', 'error', '-show_entries', entries, '-of', 'csv=p=0', path).trim().split('\n');
    expect(Number(probe('format=duration')[0])).toBeCloseTo(5, 1);
    expect(probe('stream=width,height')).toEqual(['320,180']);
    const cuts = probe('packet=pts_time,flags').filter(
      (packet) => extension === 'gif' || packet.includes('K'),
    );
    expect(cuts.map((packet) => parseFloat(packet))).toEqual([0, 1, 3.5, 4]);
  });
}

test('a mistyped page option is one line', async ({ cli }) => {
  const { code, stderr } = await cli(['export', project, '-o', 'a.pdf', '--margin', '99']);
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(/^panelwright: --margin must be a number from 0 to 30.*\n$/),
  ]);
});
