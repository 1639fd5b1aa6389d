import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { toPng } from '../../src/main/images';
import { expect, test } from './support';

const STORY = 'Ruby ran into the forest.\n\nRuby waved at Sky.\n';

/** Ruby is a red block on the left, and Sky a blue one on the right. */
function picture(ruby: boolean, sky: boolean): Promise<Uint8Array> {
  const cells = [
    ruby ? [220, 30, 30] : [200, 200, 200],
    [200, 200, 200],
    sky ? [30, 90, 230] : [200, 200, 200],
  ];
  return toPng({ width: 3, height: 2, data: Uint8Array.from([...cells, ...cells].flat()) });
}

test('draw --world painted paints every frame, with a box for each figure', async ({ cli, folder }) => {
  await writeFile(join(folder, 'story.txt'), STORY);
  const { code, stdout, stderr } = await cli([
    'draw',
    'story.txt',
    '-o',
    'story.svg',
    '--world',
    'painted',
    '--json',
  ]);
  expect(code, stderr).toBe(0);
  const boxes = JSON.parse(stdout).frames[1].figures.map(({ box }) => box);
  expect(boxes).toEqual([expect.any(Array), expect.any(Array)]);
  expect((await readFile(join(folder, 'story.svg'), 'utf8')).match(/data:image\/png/g)).toHaveLength(2);
});

test('teach writes a world that draw can use, and names the picture that it skips', async ({
  cli,
  folder,
}) => {
  const frames = join(folder, 'frames');
  await mkdir(frames);
  const captions = ['Ruby stands.', 'Sky stands.', 'Ruby meets Sky.'];
  const rows = Array.from({ length: 12 }, (_, index) => `${index}.png,${captions[index % 3]}`);
  await writeFile(join(frames, 'metadata.csv'), ['file_name,text', ...rows].join('\n'));
  for (const index of rows.keys()) {
    await writeFile(
      join(frames, `${index}.png`),
      index === 0 ? 'broken' : await picture(index % 3 !== 1, index % 3 !== 0),
    );
  }

  const taught = await cli(['teach', 'frames', '-o', 'world.panels', '--minutes', '0.1', '--json']);
  expect(taught.code, taught.stderr).toBe(0);
  expect(taught.stderr).toContain('0.png: this picture cannot be read, so it is skipped.');
  expect(JSON.parse(taught.stdout)).toMatchObject({
    cast: [{ name: 'Ruby' }, { name: 'Sky' }],
    taughtFrames: 9,
    frames: 2,
  });

  await writeFile(join(folder, 'story.txt'), STORY);
  expect((await cli(['draw', 'story.txt', '-o', 'story.panels', '--world', 'world.panels'])).code).toBe(0);
  // The project now holds the world too.
  expect((await cli(['draw', 'story.txt', '-o', 'again.panels', '--world', 'story.panels'])).code).toBe(0);
});

test('a folder without captions is refused in one line', async ({ cli, folder }) => {
  await mkdir(join(folder, 'frames'));
  const { code, stderr } = await cli(['teach', 'frames', '-o', 'world.panels']);
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^panelwright: .*frames: no picture here has a caption\. Add [^\n]*\n$/),
  ]);
});
