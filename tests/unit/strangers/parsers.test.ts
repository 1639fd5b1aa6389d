/** Our own parsers, fed sound files with a few bytes wrong. Each reads the file, or refuses it in words of ours. */
import { strToU8, unzipSync, zipSync } from 'fflate';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSafetensors, writeSafetensors } from '../../../src/main/engine/tensor/safetensors';
import { FileError } from '../../../src/main/files';
import { parseCsv, parseJsonLines } from '../../../src/main/formats/captioned/metadata';
import { firstNpyPicture } from '../../../src/main/formats/captioned/npy';
import { admitPicture } from '../../../src/main/images/limits';
import { editSchema } from '../../../src/shared/document/edit';
import { emptyProject } from '../../../src/shared/document/project';
import { storyEdit } from '../../../src/shared/document/story';
import { docx, fdx, fdxParagraph, storyIn, wordParagraph } from '../import/support';
import { mutantsOf } from '../support/mutants';

const numRuns = Number(process.env.PANELWRIGHT_FUZZ_RUNS ?? 300);

const FOUNTAIN = `Title: Ferry\nAuthor: A\n\nEXT. BEACH - DAY #1#\n\nNora *runs*. [[fast]]\n\nNORA (V.O.)\n(sadly)\nWait!\n\nIVO ^\nNo.\n\n/* cut */\n> THE END <\n\nCUT TO:\n`;
const MARKDOWN = `---\ntitle: Ferry\n---\n# Ferry\n\n## One\n\n- Nora **runs**.<br>\n> "Wait," [she](a) says. <!-- no -->\n\n1. ![a](b) Zoë\n`;
const FINAL_DRAFT = fdx(
  Object.entries({ 'Scene Heading': 'int. hall', Character: 'Nora', Dialogue: 'A & b' }).map(([type, text]) =>
    fdxParagraph(type, text),
  ),
);
const WORD = docx([wordParagraph('Ferry', 'T'), wordParagraph('Nora runs.')], { T: 'Title' });
const WORD_TEXT = unzipSync(WORD)['word/document.xml'] ?? Uint8Array.of();
const SVG = `<!DOCTYPE svg [<!ENTITY st "fill:red">]><svg xmlns="http://www.w3.org/2000/svg"><g id="a"><path style="&st;"/></g><use href="#a"/><image href="data:image/svg+xml,%3Csvg/%3E"/></svg>`;
const NPY_HEADER = "{'descr': '|u1', 'fortran_order': False, 'shape': (1, 2, 2, 3), }";
const NPY = Buffer.concat([
  Buffer.from(`\x93NUMPY\x01\0${String.fromCharCode(NPY_HEADER.length)}\0${NPY_HEADER}`, 'latin1'),
  Buffer.alloc(12),
]);
const WEIGHTS = writeSafetensors(
  { tensors: new Map([['w', { shape: [2, 2], data: new Float32Array(4) }]]), metadata: { a: 'b' } },
  'F16',
);

function story(name: string): (bytes: Uint8Array) => Promise<unknown> {
  return async (bytes) => editSchema.parse(storyEdit(emptyProject(), await storyIn(name, bytes)));
}

/** A `TypeError`, a `RangeError` or a library's own error is a case that nobody thought of. */
function expectOurWords(error: unknown): void {
  const own = error instanceof FileError ? error.cause : error;
  expect((own as Error).constructor, String(own)).toBe(Error);
  expect((own as Error).message).toMatch(/\.$/);
}

test.each<[string, string | Uint8Array, (bytes: Buffer) => unknown]>([
  ['plain text', FOUNTAIN, story('a.txt')],
  ['Fountain', FOUNTAIN, story('a.fountain')],
  ['Markdown', MARKDOWN, story('a.md')],
  ['Final Draft', FINAL_DRAFT, story('a.fdx')],
  ['Word’s archive', WORD, story('a.docx')],
  ['Word’s text', WORD_TEXT, (bytes) => story('a.docx')(zipSync({ 'word/document.xml': bytes }))],
  [
    'metadata.csv',
    'Frames\nfile_name,text,story\n1.png,"Mia, ""hi""",a\n2.png,Bo,b\n',
    (bytes) => parseCsv(String(bytes)),
  ],
  [
    'metadata.jsonl',
    '{"file_name":"1.png","text":["Mia"],"more":{"a":1}}\n',
    (bytes) => parseJsonLines(String(bytes)),
  ],
  ['NumPy', NPY, firstNpyPicture],
  ['safetensors', WEIGHTS, readSafetensors],
  ['SVG', SVG, (bytes) => admitPicture(bytes)],
])('%s', async (_format, sound, read) => {
  const bytes = Buffer.from(typeof sound === 'string' ? strToU8(sound) : sound);
  await read(bytes);
  const files = fc.oneof(
    { arbitrary: mutantsOf(bytes), weight: 9 },
    { arbitrary: fc.uint8Array().map((some) => Buffer.from(some)), weight: 1 },
  );
  await fc.assert(
    fc.asyncProperty(files, (file) => Promise.try(read, file).then(() => undefined, expectOurWords)),
    { numRuns },
  );
});

test('findings', () => {
  expect(() => parseCsv('file_name,text\n1.png,Mia\n2.png,"Bo\n3.png,Al')).toThrow(
    'a quotation mark in row 2',
  );
  expect(() => firstNpyPicture(NPY.subarray(0, 7))).toThrow('this is not a NumPy array.');
});
