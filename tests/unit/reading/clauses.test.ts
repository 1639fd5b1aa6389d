import { expect, it } from 'vitest';
import { readStory } from '../../../src/main/engine/reading';

function clausesOf(text) {
  const [{ clauses }] = readStory([{ text, corrections: [] }], [], []).readings;
  return clauses.map(({ start, end, characters }) => [text.slice(start, end).trim(), characters.join()]);
}

it.each([
  [
    'Mia kicked the ball while Theo slept.',
    [
      ['Mia kicked the ball while', 'mia'],
      ['Theo slept.', 'theo'],
    ],
  ],
  ['Mia and Theo ran.', [['Mia and Theo ran.', 'mia,theo']]],
  ['"Stop!" said Mia, waving.', [['said Mia, waving.', 'mia']]],
  ["Theo's face fell. The door opened.", [["Theo's face fell.", 'theo']]],
])('shares out "%s"', (text, clauses) => {
  expect(clausesOf(text)).toEqual(clauses);
});
