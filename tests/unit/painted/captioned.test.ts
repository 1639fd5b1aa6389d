import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/main/engine/vpcsv/painted/presets';
import {
  loadMaterial,
  splitFrames,
  type Material,
} from '../../../src/main/engine/vpcsv/painted/teach/frames';
import { listCaptionedFrames, readFramePixels } from '../../../src/main/formats/captioned';
import { toPng } from '../../../src/main/images';
import { temporaryFolder } from '../support/folder';
import { flat } from './support';

const RED = await toPng(flat(4, 4, [255, 0, 0]));

function folderOf(files: Record<string, string | Uint8Array>): string {
  const folder = temporaryFolder();
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

const listed = async (folder: string): Promise<string[][]> =>
  (await listCaptionedFrames(folder)).frames.map(({ id, caption }) => [id, caption]);

async function firstPixel(folder: string): Promise<number[]> {
  const { frames } = await listCaptionedFrames(folder);
  return [...(await readFramePixels(folder, frames[0], { width: 1, height: 1 })).data];
}

test.each([
  ['metadata.csv', 'file_name,text\n2.png,"Mia runs,\nthen sits."\n10.png,Bo waves.\n'],
  [
    'metadata.csv',
    '\ufeffMy frames\r\n\r\nCaption;File name\r\nMia runs, then sits.;./2.PNG\r\n;\r\nBo waves.;10.png',
  ],
  [
    'metadata.csv',
    '```csv\nfile_name,text,story\n2.png,"Mia runs, then sits.",a \n10.png,Bo waves.,a\n```\n',
  ],
  [
    'metadata.jsonl',
    '```json\n{"file_name":"2.png","text":"Mia runs, then sits.\\u0000"}\n{"file_name":"10.png","text":"Bo waves."}\n```',
  ],
  ['Metadata.CSV', 'file_name,text\n2.png,Mia runs, then sits.\n10.png,Bo waves.'],
  [
    'metadata.jsonl',
    '{"file_name":"2.png","text":"Mia runs, then sits."}\n\n{"caption":["Bo waves.","x"],"image":"10.png"}',
  ],
])('reads %s', async (name, table) => {
  expect(await listed(folderOf({ [name]: table, '2.png': RED, '10.png': RED }))).toEqual([
    ['2.png', 'Mia runs, then sits.'],
    ['10.png', 'Bo waves.'],
  ]);
});

test('reads a text beside each picture, in natural order, and takes fixes', async () => {
  const folder = folderOf({
    '10.png': RED,
    '10.txt': 'Ten',
    '2.png': RED,
    '2.txt': 'Two\n',
    '3.png': RED,
    '._2.png': 'x',
  });
  expect(await listed(folder)).toEqual([
    ['2.png', 'Two'],
    ['10.png', 'Ten'],
  ]);
  expect((await listCaptionedFrames(folder)).skipped).toEqual([
    `${join(folder, '3.png')}: it has no caption, so it is skipped.`,
  ]);
  expect((await listCaptionedFrames(folder, { '3.png': 'Three' })).frames).toHaveLength(3);
});

test('reads Pororo-SV, taking the first frame of each strip', async () => {
  const strip = {
    width: 8,
    height: 16,
    data: Uint8Array.from([...flat(8, 8, [0, 255, 0]).data, ...flat(8, 8, [0, 0, 255]).data]),
  };
  const folder = folderOf({
    'descriptions.csv': 'ep1,1,Pororo skates\nep1,1,Again\n',
    'ep1/1.png': await toPng(strip),
  });
  expect(await listed(folder)).toEqual([['ep1/1.png', 'Pororo skates']]);
  expect(await firstPixel(folder)).toEqual([0, 255, 0]);
});

test('reads FlintstonesSV, and holds out its own test split', async () => {
  const header = "{'descr': '|u1', 'fortran_order': False, 'shape': (2, 1, 1, 3), }\n";
  const npy = Buffer.from(
    `\x93NUMPY\x01\x00${String.fromCharCode(header.length)}\x00${header}\x01\x02\x03\x09\x09\x09`,
    'latin1',
  );
  const ids = [1, 2, 3].map((shot) => `s_01_e_01_shot_${shot}`);
  const folder = folderOf({
    'flintstones_annotations_v1-0.json': JSON.stringify(
      ids.map((globalID) => ({ globalID, description: 'Fred walks' })),
    ),
    'train-val-test_split.json': JSON.stringify({ train: [ids[2]], val: [ids[1]], test: [ids[0]] }),
    ...Object.fromEntries(ids.map((id) => [`video_frames_sampled/${id}.npy`, npy])),
  });
  expect(await firstPixel(folder)).toEqual([1, 2, 3]);
  expect(splitFrames((await listCaptionedFrames(folder)).frames)).toMatchObject({
    taught: [[{ id: `video_frames_sampled/${ids[2]}.npy` }]],
    heldOut: [[{ id: `video_frames_sampled/${ids[0]}.npy` }]],
  });
});

function numbered(count: number, caption: string): Record<string, string | Uint8Array> {
  const names = Array.from({ length: count }, (_, index) => `${index}.png`);
  return {
    'metadata.csv': ['file_name,text', ...names.map((name) => `${name},${caption}`)].join('\n'),
    ...Object.fromEntries(names.map((name) => [name, RED])),
  };
}

function load(
  folder: string,
  { cast = [] as string[], taught = 100, notices = [] as string[] } = {},
): Promise<Material> {
  const loading = { grid: PRESETS.paper, most: { taught, heldOut: 5 }, signal: new AbortController().signal };
  return loadMaterial(
    { folder, cast, captions: {} },
    { ...loading, afterFrame: () => undefined, notice: (line) => notices.push(line) },
  );
}

test('a missing or broken picture is named and skipped', async () => {
  const folder = folderOf({ ...numbered(12, 'Mia runs.'), '1.png': 'not a picture' });
  rmSync(join(folder, '0.png'));
  const notices: string[] = [];
  const { taught, heldOut } = await load(folder, { notices });
  expect(taught.length + heldOut.length).toBe(10);
  expect(notices).toEqual([
    `${join(folder, '0.png')}: there is no such picture, so it is skipped.`,
    `${join(folder, '1.png')}: this picture cannot be read, so it is skipped.`,
  ]);
});

test('of a large folder, only as many frames are read as are wanted', async () => {
  const { taught, heldOut } = await load(folderOf(numbered(200, 'Mia runs.')), { taught: 20 });
  expect([taught.length, heldOut.length]).toEqual([20, 5]);
  expect(taught.some(({ story }) => story === heldOut[0].story)).toBe(false);
});

test.each([
  [{ '1.png': RED }, [], /no picture here has a caption\. Add a metadata\.csv/],
  [numbered(5, 'Mia runs.'), [], /only 5 pictures .* Add at least 3 more/],
  [numbered(9, 'The sun sets.'), [], /no name recurs in the captions\. Name each character/],
  [numbered(9, 'Mia runs.'), ['Mia', 'Bo'], /"Bo" is in 0 of the captions/],
  [{ 'metadata.csv': 'a,b\n1,2' }, [], /metadata\.csv: it needs the columns file_name and text/],
  [{ 'metadata.jsonl': '{"file_name":"a","text":"b"}\n{' }, [], /metadata\.jsonl: line 2 is not JSON/],
])('a folder that cannot be taught says what to add (%#)', async (files, cast, message) => {
  await expect(load(folderOf(files), { cast })).rejects.toThrow(message);
});
