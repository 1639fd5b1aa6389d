import { describe, expect, test } from 'vitest';
import type { StagedCharacter } from '../../../src/main/engine/vpcsv/cutout/corpus/notation';
import { stageByKeywords } from '../../../src/main/engine/vpcsv/cutout/evaluation/baseline';
import type { FigureLabel, FrameLabel } from '../../../src/main/engine/vpcsv/cutout/evaluation/labels';
import { markFrame, type Marks } from '../../../src/main/engine/vpcsv/cutout/evaluation/score';
import { designPuppet } from '../../../src/shared/art/puppet/design';
import { characterSchema, type Character, type Kind } from '../../../src/shared/document/character';
import type { Mention, Quote, Reading } from '../../../src/shared/document/reading';
import { stagingSchema } from '../../../src/shared/document/staging';

const cast: StagedCharacter[] = [
  { key: 'Ana', names: ['Ana'], pronoun: 'she', crowd: false },
  { key: 'Gran', names: ['her grandmother', 'Mrs Oduya'], pronoun: 'she', crowd: false },
  { key: 'Goat', names: ['the goat'], pronoun: 'he', crowd: false, kind: 'goat' },
];

function character(name: string, kind: Kind = 'human'): [string, Character] {
  const puppet = designPuppet({ kind }, { pronoun: 'she', seed: 0 }, []);
  return [name, characterSchema.parse({ id: name, name, pronoun: 'she', puppet })];
}

const characters = Object.fromEntries([
  ...['Ana', 'Old grandmother', 'Mrs Oduya', 'Monday'].map((name) => character(name)),
  character('Cat', 'cat'),
]);

function must(key: string, more: Partial<FigureLabel> = {}): FigureLabel {
  return { keys: [key], optional: false, poses: [], expressions: [], ...more };
}

/** A figure is "id:pose". */
function mark(
  label: Partial<FrameLabel>,
  figures: string[],
  props: string[] = [],
  quotes: Quote[] = [],
): Marks {
  const staging = stagingSchema.parse({
    figures: figures.map((words) => words.split(':')).map(([id, pose]) => ({ id, pose, x: 0, y: 0 })),
    props: props.map((name) => ({ id: name, name, x: 0, y: 0 })),
  });
  return markFrame(
    { id: 'frame', staging, reading: { text: '', mentions: [], things: [], clauses: [], quotes } },
    { text: '', figures: [], things: [], quotations: [], ...label },
    { cast, characters },
  );
}

describe('marking a frame', () => {
  test.each([
    [['Ana'], true],
    [['Ana', 'Old grandmother'], true],
    [['Mrs Oduya'], false],
    [['Ana', 'Monday'], false],
    [['Ana', 'Old grandmother', 'Mrs Oduya'], false],
  ])('Ana must be there and Gran may be: %j is %s', (figures, isRight) => {
    const label = { figures: [must('Ana'), must('Gran', { optional: true })] };
    expect(mark(label, figures).characters).toEqual([isRight]);
  });

  test('someone who may be there counts neither way', () => {
    const label = { figures: [must('Ana'), must('Gran', { optional: true })] };
    expect(mark(label, ['Mrs Oduya', 'Monday'])).toMatchObject({ recall: [false], precision: [false] });
  });

  test('any listed pose is right, and a missing character has the wrong one', () => {
    const label = { figures: [must('Ana', { poses: ['sit', 'lie'] }), must('Gran', { poses: ['stand'] })] };
    expect(mark(label, ['Ana:lie'])).toMatchObject({ pose: [true, false], expression: [] });
    expect(mark(label, ['Ana:run', 'Mrs Oduya']).pose).toEqual([false, true]);
  });

  test('an animal may be a puppet or a prop', () => {
    const label = { figures: [must('Goat')], things: [{ nouns: ['cat'], optional: false }] };
    expect(mark(label, ['Cat'], ['goat'])).toMatchObject({ characters: [true], things: [true] });
  });

  test('a thing is shown by one of its kind, and not by a longer word', () => {
    const things = ['hat', 'pot'].map((noun) => ({ nouns: [noun], optional: false }));
    expect(mark({ things }, [], ['pirate hat', 'teapot']).things).toEqual([true, false]);
  });

  test('a quotation that is missed, or given to another, is wrong', () => {
    const quotations = [0, 10, 20].map((start) => ({ start, end: start + 5, speaker: 'Gran' }));
    const said = (start: number, speaker: string): Quote => {
      return { start, end: start + 3, speaker, manner: 'speech', offstage: false };
    };
    const { speakers } = mark({ quotations }, [], [], [said(1, 'Mrs Oduya'), said(11, 'Ana')]);
    expect(speakers).toEqual([true, false, false]);
  });
});

test('the baseline binds inflected keywords in the narration to the mentions before them', () => {
  const text = 'Ana and Bo hurried to the beach. Cy sat, smiling. "Di is crying."';
  const mentions = ['Ana', 'Bo', 'Cy', 'Di'].map((name): Mention => {
    const start = text.indexOf(name);
    return { start, end: start + name.length, characters: [name], form: 'name' };
  });
  const quote = { start: text.indexOf('Di'), end: text.length - 1, speaker: 'Cy' };
  const reading: Reading = {
    text,
    mentions,
    things: [],
    quotes: [{ ...quote, manner: 'speech', offstage: false }],
  };
  expect(stageByKeywords(reading)).toMatchObject({
    place: 'beach',
    figures: [
      { id: 'Ana', pose: 'run' },
      { id: 'Bo', pose: 'run' },
      { id: 'Cy', pose: 'sit', expression: 'happy', speaking: true },
    ],
  });
});
