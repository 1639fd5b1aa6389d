import { describe, expect, test } from 'vitest';
import type { Frame } from '../../../src/shared/document/frame';
import { beatsOf, wholeBeat } from '../../../src/shared/pages/beats';
import { editionOf } from '../../../src/shared/pages/edition';
import { projectOf, told } from './stories';

const edition = editionOf(projectOf([]));

/** Captions are in square brackets. */
function wording(frame: Frame): string[] {
  const { lines } = wholeBeat(frame, edition, 11);
  return lines.map(({ balloon: { kind, text } }) => (kind === 'caption' ? `[${text}]` : text));
}

describe('narration and balloons', () => {
  test.each([
    ['"Run!" said Mia.', ['Run!']],
    ['Mia asked, “Why?”', ['Why?']],
    ['The tide rose. "Run," she said. They ran.', ['[The tide rose.]', 'Run.', '[They ran.]']],
    ['"Wait," said Mia, "for me."', ['Wait, for me.']],
    ['"Run," said Mia sadly.', ['Run.', '[…said Mia sadly.]']],
    ['At last Mia said, "Run."', ['[At last Mia said…]', 'Run.']],
    ['"Run," said Theo.', ['Run.', '[…said Theo.]']],
    ['"Run," whispered Mia.', ['Run.', '[…whispered Mia.]']],
    ['MIA (V.O.): Run.', ['Run.']],
    ['MIA (sadly): Run.', ['(sadly)\nRun.']],
    ['...', ['[...]']],
  ])('%s', (text, lines) => expect(wording(told(text))).toEqual(lines));

  test('a tag goes where the balloon’s shape says the same', () => {
    expect(wording(told('"Run," whispered Mia.', {}, [{ speaker: 'Mia', manner: 'whisper' }]))).toEqual([
      'Run.',
    ]);
  });

  test('a speaker who is not in the picture is still named', () => {
    expect(wording(told('"Run!" said Mia.', { staging: null }))).toEqual(['Run!', '[…said Mia.]']);
    expect(wording(told('MIA: Run!', { staging: null }))).toEqual(['Mia:\nRun!']);
  });

  test('a quotation with no balloon stays in the narration, as does all of a text that is not read yet', () => {
    expect(wording(told('"Run!" said Mia.', { balloons: [] }))).toEqual(['["Run!" said Mia.]']);
    expect(wording({ ...told('"Run!" said Mia.'), text: '"Stay!" said Mia.' })).toEqual([
      '["Stay!" said Mia.]',
    ]);
  });

  test('a heading comes first and a transition last', () => {
    const frame = told('Rain.', { heading: 'EXT. BEACH', transition: 'CUT TO:' });
    expect(wording(frame)).toEqual(['[EXT. BEACH]', '[Rain.]', '[CUT TO:]']);
  });

  test('a frame with too many words is cut between sentences into panels', () => {
    const text = 'The tide came in over the sand. '.repeat(40).trim();
    const beats = beatsOf(editionOf(projectOf([told(text)])), 11, 40_000);
    const captions = beats.flatMap(({ lines }) => lines.map(({ balloon }) => balloon.text));
    expect(beats.length).toBeGreaterThan(1);
    expect(captions.join(' ')).toBe(text);
    for (const caption of captions) expect(caption).toMatch(/^The .*\.$/);
  });
});
