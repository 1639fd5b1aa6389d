import { describe, expect, test } from 'vitest';
import { balloonsFor } from '../../../src/shared/document/balloon';
import { applyEdit } from '../../../src/shared/document/edit';
import { emptyProject, framesInOrder } from '../../../src/shared/document/project';
import { changeBalloon, rewordBalloon } from '../../../src/shared/edits/balloons';
import { clipFrames, pasteClipping } from '../../../src/shared/edits/clipping';
import { changeFrames, deleteFrames, moveFrames, sceneAround } from '../../../src/shared/edits/frames';
import { correctMention, currentMentions } from '../../../src/shared/edits/mentions';
import { changePiece, newProp, removePiece } from '../../../src/shared/edits/pieces';
import { mergeFrames, splitFrame } from '../../../src/shared/edits/prose';
import { changeSetting, SHARED, withinBackdrop } from '../../../src/shared/edits/setting';
import { erase } from '../../../src/shared/edits/strokes';
import { frameIn, projectOf, readingOf, STAGING, textsAfter } from './support';

describe('frames', () => {
  const project = projectOf('a', 'b', 'c', 'd');
  const scenes = applyEdit(project, changeFrames(project, ['1'], { heading: 'Night' }));

  test.each([
    [['0'], 2, 'bacd'],
    [['3', '1'], 0, 'bdac'],
    [['0', '2'], 9, 'bdac'],
    [['1'], -1, 'bacd'],
  ])('%j move to gap %i', (ids, gap, expected) => {
    expect(textsAfter(project, moveFrames(project, ids, gap)).join('')).toBe(expected);
  });

  test('dropping frames where they are is no edit', () => {
    expect(moveFrames(project, ['1', '2'], 2)).toEqual([]);
  });

  test('a scene runs from its heading to the next, and outlives its first frame', () => {
    expect(sceneAround(framesInOrder(scenes), 0).map(({ text }) => text)).toEqual(['a']);
    expect(sceneAround(framesInOrder(scenes), 2).map(({ text }) => text)).toEqual(['b', 'c', 'd']);
    expect(applyEdit(scenes, deleteFrames(scenes, ['1', '2'])).frames['3']?.heading).toBe('Night');
  });

  test('frames pasted into another project bring their cast', () => {
    const pasted = applyEdit(emptyProject(), pasteClipping(emptyProject(), 0, clipFrames(project, ['2'])));
    expect(Object.keys(pasted.characters)).toEqual(['Mia', 'Ada']);
    expect(framesInOrder(pasted)).toMatchObject([{ text: 'c', staging: STAGING }]);
  });
});

describe('prose', () => {
  const text = 'Then she ran. Then she fell.';
  const plain = projectOf(text);
  const [, second] = readingOf(text).mentions;
  const correction = second && correctMention(frameIn(plain, '0'), second, ['Ada']);
  const project = applyEdit(plain, changeFrames(plain, ['0'], { ...correction, reading: readingOf(text) }));

  test('a correction follows its words through a split and a merge', () => {
    const split = applyEdit(project, splitFrame(project, frameIn(project, '0'), { start: 13, end: 13 }).edit);
    expect(framesInOrder(split)).toMatchObject([
      { text: 'Then she ran.', corrections: [] },
      { text: 'Then she fell.', corrections: [{ words: 'she', occurrence: 0 }] },
    ]);
    const merged = mergeFrames(split, Object.keys(split.frames));
    expect(merged?.caret).toEqual({ id: '0', offset: 14 });
    expect(applyEdit(split, merged?.edit ?? [])).toEqual(project);
  });

  test('an empty frame made before another, and merged again, leaves the picture with its words', () => {
    const split = applyEdit(project, splitFrame(project, frameIn(project, '0'), { start: 0, end: 0 }).edit);
    expect(framesInOrder(split).map(({ staging }) => staging)).toEqual([null, STAGING]);
    expect(applyEdit(split, mergeFrames(split, Object.keys(split.frames))?.edit ?? [])).toEqual(project);
  });

  test('mentions keep to their words while the text around them is typed', () => {
    const typed = 'Mia slowly ran and she fell.';
    const mentions = currentMentions({ text: typed, reading: readingOf('Mia ran and she fell.') });
    expect(mentions.map(({ start, end }) => typed.slice(start, end))).toEqual(['Mia', 'she']);
    expect(currentMentions({ text: 'Mira ran.', reading: readingOf('Mia ran.') })).toEqual([]);
  });
});

describe('staging', () => {
  test('a change pins what it sets, and nothing else', () => {
    const { figures } = changePiece(STAGING, 'Ada', { x: 5, pose: 'run' });
    expect(figures.map(({ pins }) => pins)).toEqual([[], ['position', 'pose']]);
  });

  test('a removed figure drops what it held, and is kept out', () => {
    const { props, removed } = removePiece(STAGING, 'Mia');
    expect(props[0]).toMatchObject({ anchor: 'ground', target: null, y: 640 });
    expect(removed).toEqual(['Mia']);
  });

  test('a second prop of one name is a piece of its own, in a free spot', () => {
    const { id, x } = newProp(STAGING, 'bench');
    expect(id).not.toBe('prop:bench');
    expect(Math.min(...[400, 640, 880].map((taken) => Math.abs(taken - x)))).toBeGreaterThan(200);
  });

  test('choosing a shot frees the camera', () => {
    const panned = changeSetting(STAGING, { camera: { x: 0, y: 0, height: 500 } });
    expect(changeSetting(panned, { shot: 'close' }).pins).toEqual(['shot']);
  });

  test('the camera never sees past the backdrop', () => {
    expect(withinBackdrop({ x: 9000, y: 360, height: 9000 }, 2)).toEqual({ x: 640, y: 360, height: 1280 });
  });

  test('a scene shares its set but not what is in someone’s hand', () => {
    expect(SHARED.props(STAGING, { ...STAGING, props: [] }).props.map(({ name }) => name)).toEqual(['bench']);
  });
});

describe('balloons', () => {
  const text = '"Run," said Mia.';
  const quote = { start: 1, end: 5, speaker: 'Mia', manner: 'speech' as const, offstage: false };
  const reading = { ...readingOf(text), quotes: [quote] };
  const frame = { ...frameIn(projectOf(text), '0'), reading, balloons: balloonsFor(reading, []) };

  test('rewording a quoted balloon rewrites the story, keystroke after keystroke', () => {
    const once = { ...frame, ...rewordBalloon(frame, 0, 'Run f.') };
    expect(rewordBalloon(once, 0, 'Run fast.').text).toBe('"Run fast," said Mia.');
  });

  test('the author’s kind and speaker survive a new reading', () => {
    const { balloons = [] } = changeBalloon(frame, 0, { kind: 'whisper', speaker: 'Ada', chosen: true });
    const retyped = { ...reading, text: '"Hop," said Mia.' };
    expect(balloonsFor(retyped, balloons)).toMatchObject([{ kind: 'whisper', speaker: 'Ada', text: 'Hop.' }]);
  });
});

test('a fast eraser takes the strokes that it crosses, and no others', () => {
  const upright = (x: number): Parameters<typeof erase>[0][number] => ({
    tool: 'pen',
    colour: '#000000',
    width: 0.01,
    points: [
      [x, 0, 0.5],
      [x, 1, 0.5],
    ],
  });
  expect(erase([upright(0.3), upright(0.8)], { x: 0.1, y: 0.5 }, { x: 0.6, y: 0.5 }, 2)).toEqual([
    upright(0.8),
  ]);
});
