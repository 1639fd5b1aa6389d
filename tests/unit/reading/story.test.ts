import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { characterSchema } from '../../../src/shared/document/character';
import { readingSchema } from '../../../src/shared/document/reading';
import { read } from './read';

const WORDS =
  `Mia Theo's Mr. Lee and the a her his old girl mother children lion said called was runs sees she he they
  it I we you three 0 apples of pair , . ! ? " “ ” ' — : ( ) TOM: COP #2 constructor 小明 😀 Zoë`.split(
    /\s+/,
  );
const frame = fc
  .array(fc.constantFrom(...WORDS, '\n'), { maxLength: 25, size: 'max' })
  .map((words) => words.join(' '));
const story = fc.array(
  fc.oneof({ arbitrary: frame, weight: 5 }, { arbitrary: fc.string({ unit: 'grapheme' }), weight: 1 }),
  { maxLength: 5 },
);
const RUNS = { seed: 1, numRuns: 150 };

describe('any story', () => {
  it('reads as valid characters, and as spans in order that point to them', () => {
    fc.assert(
      fc.property(story, (texts) => {
        const { characters, readings } = read(texts);
        const ids = characters.map((character) => characterSchema.parse(character).id);
        expect(new Set(ids).size).toBe(ids.length);
        expect(readings.map((reading) => readingSchema.parse(reading).text)).toEqual(texts);
        for (const { text, mentions, quotes, things } of readings) {
          const meant = [
            ...mentions.flatMap((one) => one.characters),
            ...quotes.flatMap((one) => one.speaker ?? []),
          ];
          expect(ids).toEqual(expect.arrayContaining(meant));
          for (const spans of [mentions, quotes, things]) {
            const offsets = [...spans.flatMap(({ start, end }) => [start, end]), text.length];
            expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
          }
        }
      }),
      RUNS,
    );
  });

  it('reads the same the second time, when its frames are cached', () => {
    fc.assert(
      fc.property(story, (texts) => void expect(read(texts)).toEqual(read(texts))),
      RUNS,
    );
  });
});

describe('a story that is read again with its own cast', () => {
  it('does not change', () => {
    const texts = [
      'Mia and her brother Theo meet an old man. Another man waves.',
      '"Mum is late," says Theo. The villagers nod, and I shrug.',
      'Little Bear hugs his mother. "Hello," says the lion.',
    ];
    const first = read(texts);
    expect(read(texts, first.characters)).toEqual(first);
  });
});
