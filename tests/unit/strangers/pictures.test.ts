import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { listCaptionedFrames, readFramePixels } from '../../../src/main/formats/captioned';
import { openImage, toRgba } from '../../../src/main/images';
import { admitPicture, isWithinLimits } from '../../../src/main/images/limits';
import { openArt } from '../../../src/main/images/own-art';
import { hashOf, ProjectFile, saveProjectFile } from '../../../src/main/project/project-file';
import { projectOf, told } from '../pages/stories';
import { temporaryFolder } from '../support/folder';
import { blackPng, reusing, svg } from './files';

const VAST = blackPng(11_000);
const holding = (type: string, bytes: Buffer | string): string =>
  svg(`<image href="data:${type};base64,${Buffer.from(bytes).toString('base64')}"/>`);
const entities = (declared: string): string => `<!DOCTYPE svg [${declared}]>`;

test.each<[string, string | Buffer, string]>([
  ['too many pixels', VAST, '11000 × 11000 is over the limit of 120 megapixels'],
  ['too many pixels inside a drawing', holding('image/png', VAST), 'over the limit of 120 megapixels'],
  ['reuse of reuse', reusing(9), 'over 200,000 shapes'],
  ['the same, inside a drawing', holding('image/svg+xml', reusing(9)), 'over 200,000 shapes'],
  ['the same, after many spaces', ' '.repeat(9999) + reusing(9), 'over 200,000 shapes'],
  ['a group that uses itself', svg('<g id="a"><use href="#a"/></g>'), 'over 200,000 shapes'],
  ['deep groups', svg('<g>'.repeat(200) + '</g>'.repeat(200)), 'nested over 100 deep'],
  ['an entity of entities', svg('&b;', entities('<!ENTITY a "x"><!ENTITY b "&a;&a;">')), 'declares entities'],
  [
    'an entity that is a file',
    svg('&a;', entities('<!ENTITY a SYSTEM "neighbour.txt">')),
    'declares entities',
  ],
  [
    'a long entity, often',
    svg('&a;'.repeat(9999), entities(`<!ENTITY a "${'x'.repeat(9999)}">`)),
    'too large',
  ],
  ['a compressed drawing', gzipSync(svg('')), 'compressed'],
])('a picture with %s is refused', (_name, content, reason) => {
  expect(() => admitPicture(Buffer.from(content))).toThrow(reason);
});

test('what artists really bring is let in', () => {
  const illustrator = svg(
    '<path style="&st0;"/>',
    `<?xml version="1.0"?>\n${entities('\n\t<!ENTITY st0 "fill:red;">\n')}`,
  );
  for (const content of [
    illustrator,
    reusing(4),
    holding('image/png', blackPng(99)),
    Buffer.from(`\ufeff${svg('')}`, 'utf16le'),
  ])
    expect(() => admitPicture(Buffer.from(content))).not.toThrow();
});

test('a project’s picture that is past the limits is never shown', () => {
  const path = join(temporaryFolder(), 'sent.panels');
  const picture = { hash: hashOf(VAST), width: 4, height: 3 };
  saveProjectFile(path, {
    project: projectOf([told('Hi.', { picture })]),
    image: () => ({ mediaType: 'image/png', bytes: VAST }),
  });
  const file = new ProjectFile(path);
  expect(file.image(picture.hash)).toBeUndefined();
  file.close();
});

test('weights whose first bytes spell " <" are not taken for a drawing', () => {
  const bytes = Buffer.from(' <\0\0\0\0\0\0{}', 'latin1');
  expect(isWithinLimits({ mediaType: 'application/x-safetensors', bytes })).toBe(true);
  expect(isWithinLimits({ mediaType: 'application/x-safetensors', bytes: VAST })).toBe(false);
});

test('a drawing cannot show another file', async () => {
  const neighbour = join(temporaryFolder(), 'neighbour.png');
  writeFileSync(neighbour, blackPng(8));
  const darkest = async (href: string): Promise<number> => {
    const bytes = Buffer.from(
      svg(`<image href="${href}" width="40" height="1"/>`).replace('height="40"', 'height="1"'),
    );
    const opened = await openArt({ name: 'sent.svg', bytes, cutOut: false });
    return Math.min(...(await toRgba(openImage(opened.bytes).resize(80, 2))).data);
  };
  expect(await darkest(`data:image/png;base64,${blackPng(8).toString('base64')}`)).toBeLessThan(9);
  expect(await darkest(pathToFileURL(neighbour).href)).toBe(255);
});

test('a folder of frames cannot lead to a file outside it', async () => {
  const home = temporaryFolder();
  const folder = join(home, 'sent');
  mkdirSync(folder);
  writeFileSync(join(home, 'private.png'), blackPng(8));
  writeFileSync(join(home, 'private.txt'), 'A diary.');
  symlinkSync(join(home, 'private.png'), join(folder, '1.png'));
  symlinkSync(join(home, 'private.txt'), join(folder, '1.txt'));
  await expect(listCaptionedFrames(folder)).rejects.toThrow(
    '1.txt: this is a link that leads out of the folder.',
  );

  writeFileSync(join(folder, 'metadata.csv'), 'file_name,text\n1.png,Mia\n../private.png,Bo');
  const { frames } = await listCaptionedFrames(folder);
  expect(frames.map(({ id }) => id)).toEqual(['1.png']);
  await expect(readFramePixels(folder, frames[0], { width: 1, height: 1 })).rejects.toThrow('cannot be read');
});
