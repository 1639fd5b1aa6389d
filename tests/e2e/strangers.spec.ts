import { mkdir, truncate, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { blackPng, reusing } from '../unit/strangers/files';
import { expect, test } from './support';
import { runCli } from './support/cli';
import { needs } from './support/readers';

/** For each process: a gigabyte of memory, and ten seconds of the processor, however busy the machine is. */
const CAPS = ['prlimit', `--data=${2 ** 30}`, '--cpu=10'];

test('files past the limits are refused in one line, under caps on memory and time', async ({
  folder,
  cli,
}) => {
  needs('prlimit', '--version');
  const files = {
    'story.txt': 'Mia runs.',
    'vast.txt': '',
    'frames.txt': 'Mia ran.\n\n'.repeat(20_000),
    'deep.md': `${'>'.repeat(19_000)} Mia ran.`,
    'deep.fdx': '<a>'.repeat(500_000),
    'tags.fdx': `<a>${'<b/>'.repeat(4e6)}</a>`,
    'packed.docx': zipSync({ 'word/document.xml': strToU8(' '.repeat(30e6)) }, { level: 1 }),
    'vast.png': blackPng(30_000),
    'art/mia/stand.svg': reusing(12),
    'vast.panels': '',
  };
  for (const [name, contents] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), contents);
  }
  for (const name of ['vast.txt', 'vast.panels']) await truncate(join(folder, name), 4e9);
  // Any building is done before the caps.
  await cli(['--version']);

  const refusals: [string[], string][] = [
    [['draw', 'vast.txt'], '4 MB at most'],
    [['draw', 'frames.txt'], 'over 5,000 frames'],
    [['draw', 'deep.md'], 'nested over 50 deep'],
    [['draw', 'deep.fdx'], 'nested over 100 deep'],
    [['draw', 'tags.fdx'], 'over a million tags'],
    [['draw', 'packed.docx'], 'unzips to over 20 MB'],
    [['tell', 'vast.png'], 'over the limit of 120 megapixels'],
    [['draw', 'story.txt', '--cast', 'art'], 'over 200,000 shapes'],
    [['export', 'vast.panels'], 'not a Panelwright project'],
  ];
  for (const [args, reason] of refusals) {
    const { code, stderr } = await runCli(folder, [...args, '-o', 'out.panels'], {}, CAPS);
    expect([code, stderr.trimEnd().split('\n').at(-1)]).toEqual([1, expect.stringContaining(reason)]);
  }
});
