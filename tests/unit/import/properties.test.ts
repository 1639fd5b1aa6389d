import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError } from '../../../src/main/files';
import type { Story } from '../../../src/shared/document/story';
import { docx, fdx, fdxParagraph, storyIn, wordParagraph } from './support';

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function wordsOf({ title, author = '', frames }: Story): string[] {
  const parts = frames.flatMap(({ heading, text, transition }) => [heading, text, transition]);
  return wordsIn([title === 'Untitled' ? '' : title, author, ...parts].join(' '));
}

const word = fc.constantFrom(
  ...`Mia ran the Zoë naïve 猫 DOOR it’s Mr. & a<b "oh" “no!” well, 42 so... -- (yes)`.split(' '),
);
const sentence = fc
  .tuple(fc.array(word, { minLength: 1, maxLength: 25, size: 'max' }), fc.constantFrom('.', '!', '?', ''))
  .map(([words, end]) => `So ${words.join(' ')}${end}`);
const paragraph = fc.array(sentence, { minLength: 1, maxLength: 5 }).map((all) => all.join(' '));
const prose = fc.array(paragraph, { minLength: 1, maxLength: 6 });

const wrapped = (text: string, width: number): string =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n');

test.each<[string, (paragraphs: string[], width: number) => string | Uint8Array]>([
  ['untitled.txt', (all) => all.join('\r\n')],
  ['untitled.txt', (all, width) => all.map((one) => wrapped(one, width)).join('\n')],
  ['untitled.txt', (all, width) => all.map((one) => wrapped(one, width)).join('')],
  ['untitled.md', (all, width) => all.map((one) => wrapped(one, width)).join('\n')],
  ['untitled.docx', (all) => docx(all.map((one) => wordParagraph(one)))],
  ['untitled.fountain', (all, width) => all.map((one) => wrapped(one, width)).join('\n')],
])('prose keeps every word, in order: %s (%#)', (name, write) =>
  fc.assert(
    fc.asyncProperty(prose, fc.integer({ min: 30, max: 90 }), async (paragraphs, width) => {
      expect(wordsOf(await storyIn(name, write(paragraphs, width)))).toEqual(wordsIn(paragraphs.join(' ')));
    }),
  ),
);

const beat = fc.oneof(
  sentence.map((text) => [['Action', text]]),
  fc
    .tuple(fc.constantFrom('NORA', 'COP #2', 'IVO (V.O.)'), fc.boolean(), sentence)
    .map(([cue, isSad, text]) => [
      ['Character', cue],
      ...(isSad ? [['Parenthetical', '(sadly)']] : []),
      ['Dialogue', text],
    ]),
  fc.constant([['Scene Heading', 'INT. HALL - DAY']]),
  fc.constant([['Transition', 'CUT TO:']]),
);

test('a script keeps every word, and is the same in Fountain and Final Draft', () =>
  fc.assert(
    fc.asyncProperty(fc.array(beat, { maxLength: 12 }), async (rest) => {
      const beats = [[['Action', 'It begins.']], ...rest];
      const fountain = beats.map((lines) => lines.map(([, text]) => text).join('\n')).join('\n\n');
      const finalDraft = fdx(beats.flat().map(([type = '', text = '']) => fdxParagraph(type, text)));
      const story = await storyIn('untitled.fountain', fountain);
      expect(wordsOf(story)).toEqual(wordsIn(fountain));
      expect(await storyIn('untitled.fdx', finalDraft)).toEqual(story);
    }),
  ));

const MARKUP = [
  ...'\n\n\n  #=>.<@!^~*_()\\:-',
  '[[',
  ']]',
  '/*',
  '*/',
  'INT. A',
  'NORA',
  'Title:',
  'ran',
  '1. ',
];

test.each(['a.txt', 'a.md', 'a.fountain'])('any jumble of markup in %s is read, or is empty', (name) =>
  fc.assert(
    fc.asyncProperty(
      fc.string({ unit: fc.constantFrom(...MARKUP), maxLength: 40, size: 'max' }),
      async (text) => {
        const outcome = await storyIn(name, text).catch((error: unknown) => error);
        if (outcome instanceof FileError) expect(outcome.reason).toBe('the story is empty.');
        else expect(JSON.stringify(outcome)).not.toMatch(/\\u00|undefined|"heading":"","text":""/);
      },
    ),
    { numRuns: 500 },
  ),
);
