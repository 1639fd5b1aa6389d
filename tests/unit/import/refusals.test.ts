import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readStoryFile } from '../../../src/main/formats/readers';
import { temporaryFolder } from '../support/folder';
import { docx, fdx, fdxParagraph, storyIn, wordParagraph } from './support';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const nested = (depth: number): string => fdx(['<a>'.repeat(depth) + '</a>'.repeat(depth)]);
const withEntity = (value: string): string =>
  `<!DOCTYPE FinalDraft [<!ENTITY e ${value}>]><FinalDraft>&e;</FinalDraft>`;

/** An archive whose directory gives its one part another size than it has. */
function declaring(size: number): Uint8Array {
  const archive = Buffer.from(zipSync({ 'word/document.xml': strToU8(`<a>${' '.repeat(100_000)}</a>`) }));
  archive.writeUInt32LE(size, archive.lastIndexOf('PK\x01\x02') + 24);
  return archive;
}

test.each<[string, string | Uint8Array, string]>([
  ['empty.txt', '', 'the story is empty'],
  ['blank.md', ' \n\n---\n', 'the story is empty'],
  ['credits.fountain', 'Title: Ferry\n\n/* All cut. */', 'the story is empty'],
  ['bare.fdx', fdx([fdxParagraph('Action')]), 'the story is empty'],
  ['bare.docx', docx([]), 'the story is empty'],
  ['picture.txt', PNG, 'this is not a text file'],
  ['rich.txt', '{\\rtf1 Mia ran.}', 'this is not a text file'],
  ['picture.fdx', PNG, 'this is not a text file'],
  ['story.pdf', 'Mia ran.', 'a story must be one of .txt, .md'],
  ['text.docx', 'Mia ran.', 'this is not a Word document'],
  ['other.docx', zipSync({ 'content.xml': strToU8('<a/>') }), 'this is not a Word document'],
  [
    'half.docx',
    docx([wordParagraph('Mia ran.')]).slice(0, 200),
    'this is not a Word document, or it is damaged',
  ],
  ['locked.docx', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'this document has a password'],
  ['vast.docx', declaring(2 ** 30), 'its text unzips to over 20 MB'],
  ['understated.docx', declaring(100), 'this is not a Word document, or it is damaged'],
  [
    'half.fdx',
    fdx([fdxParagraph('Action', 'Mia ran.')]).slice(0, -20),
    'the file is damaged: its XML breaks at line',
  ],
  ['page.fdx', '<html/>', 'this is not a Final Draft script'],
  ['entity.fdx', withEntity('"Mia"'), 'its XML declares entities'],
  ['neighbour.fdx', withEntity('SYSTEM "neighbour.txt"'), 'its XML declares entities'],
  ['deep.fdx', nested(200), 'its XML is nested over 100 deep'],
  ['deeper.fdx', nested(100_000), 'its XML is nested over 100 deep'],
  ['tags.fdx', fdx(['<a/>'.repeat(1_000_000)]), 'its XML has over a million tags'],
  ['deep.md', `${'>'.repeat(200)} Mia ran.`, 'it is nested over 50 deep'],
  ['long.txt', 'Mia ran.\n\n'.repeat(5001), 'the story has over 5,000 frames'],
  ['tall.fountain', 'a\n'.repeat(50_001), 'the story has over 50,000 lines'],
  ['wall.txt', 'Mia ran. '.repeat(3000), 'the paragraph “Mia ran. Mia'],
])('%s is refused', async (name, content, reason) => {
  await expect(storyIn(name, content)).rejects.toThrow(`${name}: ${reason}`);
});

test('a file that is missing, a folder or too large', async () => {
  const at = (name: string): string => join(folder, name);
  const folder = temporaryFolder();
  mkdirSync(at('folder.txt'));
  writeFileSync(at('vast.TXT'), '');
  truncateSync(at('vast.TXT'), 5 * 2 ** 20);
  await expect(readStoryFile(at('lost.txt'))).rejects.toThrow(`${at('lost.txt')}: there is no such file`);
  await expect(readStoryFile(at('folder.txt'))).rejects.toThrow('this is a folder');
  await expect(readStoryFile(at('vast.TXT'))).rejects.toThrow('a .txt file may be 4 MB at most');
});
