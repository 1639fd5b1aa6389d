import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BALLOON_KINDS, balloonSchema, type Balloon } from '../../../src/shared/document/balloon';
import { centreOf, distance, overlapArea, type Box } from '../../../src/shared/geometry';
import {
  letterFrame,
  usualFontSize,
  type Lettering,
  type LetteringOptions,
} from '../../../src/shared/lettering';
import { wrapText } from '../../../src/shared/lettering/lines';
import { measureText } from '../../../src/shared/lettering/measure';
import { cross } from '../../../src/shared/lettering/tails';
import { arrange } from '../../../src/shared/picture/arrange';
import { frameToSvg } from '../../../src/shared/picture/frame-svg';
import { sceneOf } from '../../../src/shared/picture/scene';
import { ASPECTS } from '../../../src/shared/vocabulary';
import { anyStaging, frameOf, pieceIn, staged, WARDROBE, WIDE } from '../picture/stagings';

const WHOLE_FRAME: Box = { x: 0, y: 0, width: 1, height: 1 };
const TALK = staged({
  shot: 'medium',
  figures: [
    { id: 'child', x: 400, speaking: true },
    { id: 'teen', x: 880, facing: 'left', speaking: true },
  ],
});

function said(speaker: string | null, text: string, more: Partial<Balloon> = {}): Balloon {
  return balloonSchema.parse({ kind: 'speech', speaker, text, quoted: true, ...more });
}

function letter(balloons: Balloon[], options: Partial<LetteringOptions> = {}, staging = TALK): Lettering {
  return letterFrame(frameOf({ staging, balloons }), WARDROBE, { aspectRatio: WIDE, ...options });
}

function expectWhole(balloons: Balloon[], aspectRatio = WIDE, staging = TALK): void {
  const placed = letter(balloons, { aspectRatio }, staging).balloons;
  const letters = (text: string): string => text.replace(/\s/g, '');
  expect(placed.map(({ lines }) => letters(lines.join('')))).toEqual(
    balloons.map(({ text }) => letters(text)),
  );
  const faces = sceneOf(staging, WARDROBE, aspectRatio).pieces.flatMap((piece) => piece.faces);
  for (const { box, lines, fontSize } of placed) {
    expect(overlapArea(box, WHOLE_FRAME)).toBeCloseTo(box.width * box.height, 6);
    for (const line of lines) expect(measureText(line, fontSize)).toBeLessThan(box.width * aspectRatio);
    expect(lines.length * fontSize).toBeLessThan(box.height);
    const others = placed.map((other) => other.box).filter((other) => other !== box);
    expect([...faces, ...others].filter((other) => overlapArea(box, other) > 0)).toEqual([]);
  }
}

describe('lettering', () => {
  it('loses no word and covers no face', () => {
    const word = fc.oneof(
      fc.lorem({ maxCount: 1 }),
      fc.constantFrom('שלום', 'مرحبا', '今日は、いい天気ですね。', 'नमस्ते', '🦀', 'déjà\n'),
    );
    const anyBalloon = fc.record({
      kind: fc.constantFrom(...BALLOON_KINDS),
      text: fc.array(word, { minLength: 1, maxLength: 20 }).map((words) => words.join(' ')),
      who: fc.nat(),
    });
    fc.assert(
      fc.property(
        anyStaging,
        fc.array(anyBalloon, { maxLength: 5 }),
        fc.constantFrom(...Object.values(ASPECTS)),
        (staging, drawn, aspect) => {
          const balloons = drawn.map(({ kind, text, who }) =>
            said(staging.figures[who % 4]?.id ?? null, text, { kind }),
          );
          expectWhole(balloons, aspect, arrange(staging, WARDROBE));
        },
      ),
      { seed: 3, numRuns: 60 },
    );
  }, 60_000);

  it.each([
    ['a 60-letter word', [said('child', 'w'.repeat(60))]],
    ['a 600-character caption', [said(null, 'It rained. '.repeat(55), { kind: 'caption' })]],
    [
      'ten lines of dialogue',
      Array.from({ length: 10 }, (_, turn) => said(turn % 2 ? 'teen' : 'child', 'And what happened next?')),
    ],
  ])('sets %s whole', (_, balloons) => {
    for (const aspect of [WIDE, ASPECTS['9:16']]) expectWhole(balloons, aspect);
  });

  it('puts the first speaker first, with tails that reach their heads and do not cross', () => {
    const [first, second] = letter([
      said('teen', 'Where are you going?'),
      said('child', 'To the beach.'),
    ]).balloons;
    if (!first?.tail || !second?.tail) throw new Error('A balloon has no tail');
    expect(first.box.y).toBeLessThan(second.box.y);
    expect(cross([centreOf(first.box), first.tail], [centreOf(second.box), second.tail])).toBe(false);
    expect(distance(first.tail, centreOf(pieceIn(TALK, 'teen').face ?? WHOLE_FRAME))).toBeLessThan(0.2);
  });

  it('starts at the right when reading right to left', () => {
    const caption = [said(null, 'בבוקר', { kind: 'caption' })];
    expect(letter(caption).balloons[0]?.box.x).toBeLessThan(0.1);
    expect(letter(caption, { rightToLeft: true }).balloons[0]?.box.x).toBeGreaterThan(0.7);
    const svg = frameToSvg(frameOf({ balloons: caption }), WARDROBE, {
      aspectRatio: WIDE,
      look: 'colour',
      imageUrl: String,
    });
    expect(svg).toContain('direction="rtl"');
  });

  it("points an absent speaker's tail at the frame's edge", () => {
    expect([0, 1]).toContain(letter([said('adult', 'Dinner!')]).balloons[0]?.tail?.x);
  });

  it("keeps the author's centre, width and tail", () => {
    const chosen = { centre: { x: 0.25, y: 0.75 }, width: 0.3, tail: { x: 0.5, y: 0.5 } };
    const [{ box = WHOLE_FRAME, tail = null } = {}] = letter([
      said('child', 'Here, please.', chosen),
    ]).balloons;
    expect(distance(centreOf(box), chosen.centre)).toBeCloseTo(0);
    expect(box.width).toBeCloseTo(chosen.width);
    expect(tail).toEqual(chosen.tail);
  });

  it('ends when there are more balloons than places for them', () => {
    const chatter = Array.from({ length: 300 }, () => said('child', 'No!'));
    const { balloons, overflow } = letter(chatter);
    expect([balloons.length, overflow.length]).toEqual([50, 250]);
    const banners = Array.from({ length: 20 }, () => said('child', 'No!', { width: 1 }));
    expect(letter(banners).overflow).not.toEqual([]);
  });

  it('shrinks to keep every word, or can hand back what does not fit', () => {
    const balloons = [said('child', 'Listen.'), said('teen', 'On and on it went. '.repeat(90))];
    expect(letter(balloons)).toMatchObject({ overflow: [] });
    expect(letter(balloons, { smallestFontSize: usualFontSize(WIDE) * 0.8 }).overflow).toEqual([balloons[1]]);
  });
});

describe('lines', () => {
  const wrap = (text: string, ems: number): string[] => wrapText(text, ems, (part) => measureText(part, 1));

  it('are even, and keep the breaks that were typed', () => {
    expect(wrap('one two six ten red hat', 9)).toEqual(['one two six', 'ten red hat']);
    expect(wrap('Stop.\nNow.', 20)).toEqual(['Stop.', 'Now.']);
  });

  it('break Japanese between words, and never before a full stop', () => {
    const lines = wrap('今日は、いい天気ですね。公園に行きましょう。', 7);
    expect(lines.length).toBeGreaterThan(3);
    expect(lines.filter((line) => /^[、。]|天$|公$/.test(line))).toEqual([]);
  });

  it('never split an emoji', () => {
    expect(wrap('👩‍👩‍👧👩‍👩‍👧', 1)).toEqual(['👩‍👩‍👧', '👩‍👩‍👧']);
  });
});
