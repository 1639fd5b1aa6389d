import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openImage } from '../../src/main/images';
import { expect, test } from './support';

const SECRET = 'Secret Camera';

function picture(colour: string): Promise<Buffer> {
  return openImage(`<svg width="300" height="200"><circle cx="150" cy="100" r="70" fill="${colour}"/></svg>`)
    .flatten({ background: '#fff' })
    .withExif({ IFD0: { Make: SECRET } })
    .jpeg()
    .toBuffer();
}

test('tell makes a frame of each photo in a folder, and names what it cannot open', async ({
  cli,
  folder,
}) => {
  // The first run downloads the models.
  test.setTimeout(600_000);
  await mkdir(join(folder, 'album'));
  const files = {
    '11.jpg': await picture('red'),
    '2.jpg': await picture('blue'),
    'broken.jpg': 'no picture',
    '.DS_Store': '',
  };
  for (const [name, contents] of Object.entries(files))
    await writeFile(join(folder, 'album', name), contents);

  const { code, stdout, stderr } = await cli(['tell', 'album', '-o', 'a.pdf', '--who', 'Ana:she', '--json']);
  expect(code, stderr).toBe(0);
  expect(stderr).toMatch(/broken\.jpg: this is not a JPEG.* It is skipped\./);
  expect(stderr).not.toContain('.DS_Store');
  const frame = (file: string): object => ({
    text: expect.stringContaining('Ana'),
    photo: { file, caption: expect.stringMatching(/^[A-Z].+\.$/), width: 300, height: 200 },
  });
  expect(JSON.parse(stdout)).toMatchObject({ frames: [frame('2.jpg'), frame('11.jpg')] });
  expect((await readFile(join(folder, 'a.pdf'))).includes(SECRET)).toBe(false);
});

test('tell refuses a wrong option and a folder with no photos', async ({ cli, folder }) => {
  await mkdir(join(folder, 'empty'));
  expect(await cli(['tell', 'empty', '-o', 'a.pdf', '--alpha', '2'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--alpha must be a number from 0 to 1.'),
  });
  expect(await cli(['tell', 'empty', '-o', 'a.pdf'])).toMatchObject({
    code: 1,
    stderr: 'panelwright: empty: there is no photo here that opens.\n',
  });
});
