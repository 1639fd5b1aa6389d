import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cutIntoFrames } from '../../../src/shared/story/cut';
import { findQuotations } from '../../../src/shared/story/quotations';

const quoted = (text: string): string[] =>
  findQuotations(text).map(({ start, end }) => text.slice(start, end));
const FILLER = 'The long road wound on and on between the quiet green hills. ';

describe('findQuotations', () => {
  it.each([
    ['“Run!” said Mia. "Where?"', ['Run!', 'Where?']],
    ["'It's the boys' den,' said Mia. 'Don't!'", ["It's the boys' den,", "Don't!"]],
    ["Mia's cat ate the boys' fish, and 'twas gone.", []],
    ['« Bonjour », dit-il.', ['Bonjour']],
    ['“She said ‘no’ to me.”', ['She said ‘no’ to me.']],
    ['He called, "Wait for me', ['Wait for me']],
    ['"Wait, he said. "Now!"', ['Wait, he said.', 'Now!']],
    ['The plank is 6" wide.', []],
    ['— Come here, said Ana.\n— No — said Luis — never.', ['Come here,', 'No', 'never.']],
    ['COP #2 (V.O.): Open up!\nCUT TO: the door.', ['Open up!']],
  ])('in %j', (text, words) => expect(quoted(text)).toEqual(words));
});

describe('cutIntoFrames', () => {
  it('makes a frame of each short paragraph, or of each line where no line is blank', () => {
    expect(cutIntoFrames('Mia runs. She falls.\r\n\r\nTheo helps.')).toEqual([
      'Mia runs. She falls.',
      'Theo helps.',
    ]);
    expect(cutIntoFrames('Mia runs\nTheo helps')).toEqual(['Mia runs', 'Theo helps']);
    expect(cutIntoFrames(' \n\n ')).toEqual([]);
  });

  it('joins lines that were wrapped', () => {
    expect(cutIntoFrames('Mia runs to the\nshop and meets\nTheo.')).toEqual([
      'Mia runs to the shop and meets Theo.',
    ]);
  });

  it('cuts a long paragraph into even frames at sentences, and not at "Mr."', () => {
    const frames = cutIntoFrames('They met Mr. Okoro on the long and dusty road. '.repeat(9));
    expect(frames).toEqual(Array(3).fill('They met Mr. Okoro on the long and dusty road. '.repeat(3).trim()));
  });

  it.each([0, 1, 2, 3, 4])('keeps a quotation whole and with its speaker after %i sentences', (count) => {
    const speech = '"Stop! Come back here. That is my hat, and I need it!" Mia shouted.';
    const frames = cutIntoFrames(`${FILLER.repeat(count)}${speech} ${FILLER.repeat(4)}`);
    expect(frames.length).toBeGreaterThan(1);
    expect(frames.filter((frame) => frame.includes(speech))).toHaveLength(1);
  });

  it('loses no word', () => {
    const piece = fc.constantFrom(
      'Mia',
      'ran.',
      '"Hi',
      'there!"',
      "'",
      '\n',
      '\n\n',
      '—',
      'Mr.',
      'TOM:',
      '«',
      FILLER,
    );
    const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
        const prose = pieces.join(' ');
        expect(cutIntoFrames(prose).flatMap(wordsOf)).toEqual(wordsOf(prose));
      }),
      { seed: 1 },
    );
  });
});
