import { describe, expect, test } from 'vitest';
import { balloonsFor, type Balloon } from '../../../src/shared/document/balloon';
import type { Image } from '../../../src/shared/document/basics';
import { applyEdit } from '../../../src/shared/document/edit';
import { paintingSchema } from '../../../src/shared/document/painting';
import { photoSchema } from '../../../src/shared/document/photo';
import { emptyProject, framesInOrder } from '../../../src/shared/document/project';
import type { Reading } from '../../../src/shared/document/reading';
import { changeBalloon, rewordBalloon } from '../../../src/shared/edits/balloons';
import { deleteCharacter } from '../../../src/shared/edits/characters';
import { clipFrames, imagesIn, pasteClipping } from '../../../src/shared/edits/clipping';
import { changeFrames, deleteFrames, moveFrames, sceneAround } from '../../../src/shared/edits/frames';
import { correctMention, currentMentions } from '../../../src/shared/edits/mentions';
import { changePiece, newProp, removePiece } from '../../../src/shared/edits/pieces';
import { mergeFrames, splitFrame } from '../../../src/shared/edits/prose';
import { changeSetting, SHARED, withinBackdrop } from '../../../src/shared/edits/setting';
import { erase } from '../../../src/shared/edits/strokes';
import { chooseTake } from '../../../src/shared/edits/takes';
import { frameIn, projectOf, readingOf, STAGING, textsAfter } from './support';

const imageOf = (digit: string): Image => ({ hash: digit.repeat(64), width: 16, height: 9 });

/** Mia says all that is quoted. */
function spokenReading(text: string, manner: 'speech' | 'shout' = 'speech'): Reading {
  const quotes = [...text.matchAll(/"(.+?)"/g)].map(({ index, 0: whole }) => ({
    start: index + 1,
    end: index + whole.length - 1,
    speaker: 'Mia',
    manner,
    offstage: false,
  }));
  return { ...readingOf(text), quotes };
}

/** The last is moved, and given to Ada. */
function arrangedBalloons(text: string): Balloon[] {
  return balloonsFor(spokenReading(text), []).map((balloon, index, all) =>
    index < all.length - 1
      ? balloon
      : { ...balloon, speaker: 'Ada', chosen: true, centre: { x: 0.2, y: 0.2 } },
  );
}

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

  test('a painted frame brings the pictures of all its takes', () => {
    const take = { owners: [], codes: [], world: '', caption: '', take: 0, regions: [] };
    const others = [{ ...take, image: imageOf('2') }];
    const painting = paintingSchema.parse({ ...take, image: imageOf('1'), others });
    const painted = applyEdit(project, changeFrames(project, ['0'], { painting, picture: painting.image }));
    expect(imagesIn(clipFrames(painted, ['0']))).toEqual([imageOf('1'), imageOf('2')]);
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

  test('a chosen speaker and the transition follow their words through a split and a merge', () => {
    const talk = '"Hi!" "Bye!"';
    const changes = {
      text: talk,
      reading: spokenReading(talk),
      balloons: arrangedBalloons(talk),
      transition: 'CUT TO:',
    };
    const whole = applyEdit(plain, changeFrames(plain, ['0'], changes));
    const split = applyEdit(whole, splitFrame(whole, frameIn(whole, '0'), { start: 5, end: 5 }).edit);
    expect(framesInOrder(split)).toMatchObject([
      { transition: '', balloons: [{ speaker: 'Mia' }] },
      { transition: 'CUT TO:', balloons: [{ speaker: 'Ada', centre: null }] },
    ]);
    expect(
      framesInOrder(applyEdit(split, mergeFrames(split, Object.keys(split.frames))?.edit ?? [])),
    ).toMatchObject([{ transition: 'CUT TO:', balloons: [{ speaker: 'Mia' }, { speaker: 'Ada' }] }]);
  });

  test('a photo that is merged into a drawn frame keeps its caption', () => {
    const pair = projectOf('a', 'b');
    const photo = photoSchema.parse({ file: 'a.jpg', width: 16, height: 9, caption: 'A dog.' });
    const mixed = applyEdit(pair, changeFrames(pair, ['1'], { photo, picture: imageOf('1') }));
    const merged = applyEdit(mixed, mergeFrames(mixed, ['0', '1'])?.edit ?? []);
    expect(framesInOrder(merged)).toMatchObject([{ photo, picture: imageOf('1') }]);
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

  test('in an old take, a character who has been deleted drops what it held', () => {
    const project = projectOf('a');
    const without = applyEdit(project, deleteCharacter(project, 'Mia'));
    const chosen = applyEdit(
      without,
      chooseTake(without, { id: 'old', frame: '0', number: 1, staging: STAGING }),
    );
    expect(frameIn(chosen, '0').staging?.props[0]).toMatchObject({ anchor: 'ground', target: null });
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

  test('a balloon takes its shape from a tag that is typed after its words', () => {
    const untagged = balloonsFor(spokenReading('"Run!"'), []);
    expect(balloonsFor(spokenReading('"Run!" Mia shouted.', 'shout'), untagged)).toMatchObject([
      { kind: 'shout' },
    ]);
  });

  test.each([
    ['"Bye!"', '"Hi!" "Bye!"'],
    ['"No!" "No!"', '"No!" "No!"'],
    ['"No!" "No!"', '"Yes!" "No!"'],
    ['"Hi!" "Bye!"', '"Hi!" "Goodbye!"'],
  ])('what was set for the last balloon of %s goes to the last of %s alone', (before, after) => {
    const balloons = balloonsFor(spokenReading(after), arrangedBalloons(before));
    expect(balloons).toEqual(arrangedBalloons(after));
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
