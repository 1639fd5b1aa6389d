import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support';
import { deadEnd } from './support/server';

const STORY = 'Mia ran along the beach with a kite.\n\n"Look at it fly!" shouted Mia.\n';

test.beforeEach(({ folder }) => writeFile(join(folder, 'my story.txt'), STORY));

async function filesIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => name !== '.data').sort();
}

test('draw, show and export agree, and a seed repeats', async ({ cli, folder }) => {
  const drawn = await cli(['draw', 'my story.txt', '-o', 'a.panels', '--seed', '7', '--json']);
  expect(drawn.code, drawn.stderr).toBe(0);
  const box = Array.from({ length: 4 }, () => expect.any(Number));
  const mia = { character: 'Mia', pose: expect.any(String), expression: expect.any(String), box };
  expect(JSON.parse(drawn.stdout)).toMatchObject({
    cast: [{ name: 'Mia' }],
    frames: [
      { text: 'Mia ran along the beach with a kite.', place: 'beach', time: 'day', figures: [mia] },
      { figures: [mia], props: expect.any(Array), balloons: [{ speaker: 'Mia', text: 'Look at it fly!' }] },
    ],
  });

  const saved = await readFile(join(folder, 'a.panels'));
  expect(await cli(['show', 'a.panels', '--json'])).toEqual({ code: 0, stdout: drawn.stdout, stderr: '' });
  expect((await cli(['show', 'a.panels'])).stdout).toContain('Mia: Look at it fly!');
  for (const [name, mark] of Object.entries({ 'a.pdf': '%PDF', 'a.png': 'PNG', 'a.svg': '<svg' })) {
    const exported = await cli(['export', 'a.panels', '-o', name, '--json']);
    expect(exported.stdout).toBe(drawn.stdout);
    // Nothing but progress: no word from Chromium.
    expect(exported.stderr).toMatch(/^((.* \d+%|Writing the PDF)\n)*$/);
    expect((await readFile(join(folder, name), 'latin1')).slice(0, 99)).toContain(mark);
  }
  expect((await readFile(join(folder, 'a.panels'))).equals(saved)).toBe(true);

  const again = ['draw', 'my story.txt', '-o', 'a.panels', '--seed=7', '--device=cpu', '--force', '--json'];
  expect((await cli(again)).stdout).toBe(drawn.stdout);
  expect(await filesIn(folder)).toEqual(['a.panels', 'a.pdf', 'a.png', 'a.svg', 'my story.txt']);
});

test('each mistake gets one line, and nothing is overwritten', async ({ cli, folder }) => {
  const files = { 'empty.txt': ' \n\n', 'notes.panels': 'Buy milk.', 'old.pdf': 'precious' };
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  const before = await filesIn(folder);
  const replacing = ['-o', 'old.pdf', '--force'];

  const mistakes: [string[], number, RegExp][] = [
    [['draw', 'empty.txt', ...replacing], 1, /empty\.txt: .*empty/],
    [['draw', 'lost.txt', ...replacing], 1, /lost\.txt: there is no such file/],
    [['export', 'notes.panels', ...replacing], 1, /notes\.panels: this is not a Panelwright project/],
    [['show', 'lost.panels'], 1, /lost\.panels: there is no such file/],
    [['draw', 'my story.txt', '-o', 'old.pdf'], 1, /old\.pdf: .*--force/],
    [['draw', 'my story.txt', '-o', 'a.xyz'], 1, /a\.xyz: .*\.pdf/],
    [['draw', 'my story.txt', '-o', 'nowhere/a.pdf'], 1, /its folder does not exist/],
    [['draw', 'my story.txt'], 2, /-o OUT is missing/],
    [['draw', 'my story.txt', '--seed', 'many', ...replacing], 2, /--seed must be a whole number/],
    [['draw', 'my story.txt', '--colour'], 2, /no option --colour/],
    [['paint'], 2, /no command "paint"/],
  ];
  for (const [args, code, words] of mistakes) {
    const outcome = await cli(args);
    expect(outcome).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^panelwright: .*\n$/) });
    expect(outcome.stderr).toMatch(words);
  }
  expect(await filesIn(folder)).toEqual(before);
  expect(await readFile(join(folder, 'old.pdf'), 'utf8')).toBe('precious');
});

test('a first start with no network says so', async ({ cli, folder }) => {
  await writeFile(join(folder, 'old.pdf'), 'precious');
  const offline = { PANELWRIGHT_MODELS: join(folder, '.data', 'models'), HF_ENDPOINT: (await deadEnd()).url };

  expect(await cli(['draw', 'my story.txt', '-o', 'old.pdf', '--force'], offline)).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^panelwright: .*needs the network.*\n$/),
  });
  expect(await readFile(join(folder, 'old.pdf'), 'utf8')).toBe('precious');
});

test('help lists the commands and their options', async ({ cli }) => {
  expect((await cli(['--help'])).stdout).toMatch(/draw STORY[^]*show PROJECT[^]*export PROJECT/);
  expect(await cli(['draw', '--help'])).toEqual({
    code: 0,
    stdout: expect.stringContaining('--seed N'),
    stderr: '',
  });
});

test('with no display, starting the editor draws the example instead', async ({ cli }) => {
  test.skip(process.platform !== 'linux', 'Other systems always have a display.');
  const { code, stdout, stderr } = await cli([]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining('There is no display') });
  expect(await readFile(stdout.replace(/^Wrote .*? to |\n$/g, ''), 'latin1')).toMatch(/^%PDF/);
});
