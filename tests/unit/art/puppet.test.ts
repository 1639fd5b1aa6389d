import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawPuppet, limbEnds, type PuppetOptions } from '../../../src/shared/art/puppet';
import { designPuppet } from '../../../src/shared/art/puppet/design';
import { distance } from '../../../src/shared/art/puppet/pen/vector';
import type { FigureArt } from '../../../src/shared/art/stage';
import { AGES, BUILDS, HAIRS, KINDS, OUTFITS, type Puppet } from '../../../src/shared/document/character';
import { LIMBS } from '../../../src/shared/document/staging';
import { centreOf, type Box, type Point } from '../../../src/shared/geometry';
import { EXPRESSIONS, POSES } from '../../../src/shared/vocabulary';

const STILL: PuppetOptions = { pose: 'stand', expression: 'neutral' };
const RUNS = { seed: 1, numRuns: 300 };

function puppet(traits: Partial<Puppet> = {}): Puppet {
  return designPuppet({ build: 'average', ...traits }, { pronoun: 'it', seed: 1 }, []);
}

function draw(traits: Partial<Puppet>, options: Partial<PuppetOptions> = {}): FigureArt {
  return drawPuppet(puppet(traits), { ...STILL, ...options });
}

function holds(box: Box, { x, y }: Point): boolean {
  const slack = 0.5;
  return (
    x >= box.x - slack &&
    x <= box.x + box.width + slack &&
    y >= box.y - slack &&
    y <= box.y + box.height + slack
  );
}

/** Where each step of each path ends: the points that the drawing passes through. */
function pathPoints(svg: string): Point[] {
  return [...svg.matchAll(/(-?[\d.]+) (-?[\d.]+)(?=[LQCZ"])/g)].map(([, x, y]) => ({
    x: Number(x),
    y: Number(y),
  }));
}

function distinct(arts: FigureArt[]): number {
  return new Set(arts.map(({ svg }) => svg)).size;
}

const anyPuppet = fc
  .record({
    kind: fc.oneof(fc.constant('human' as const), fc.constantFrom(...KINDS)),
    age: fc.constantFrom(...AGES),
    build: fc.constantFrom(...BUILDS),
    hair: fc.constantFrom(...HAIRS),
    outfit: fc.constantFrom(...OUTFITS),
    glasses: fc.boolean(),
    beard: fc.boolean(),
    wheelchair: fc.boolean(),
  })
  .map(puppet);

const coordinate = fc.integer({ min: -600, max: 600 });
const anyOptions = fc.record({
  pose: fc.constantFrom(...POSES),
  expression: fc.constantFrom(...EXPRESSIONS),
  speaking: fc.boolean(),
  back: fc.boolean(),
  holding: fc.boolean(),
  seated: fc.boolean(),
  reaches: fc.dictionary(fc.constantFrom(...LIMBS), fc.record({ x: coordinate, y: coordinate })),
});

describe('any puppet in any pose', () => {
  it('is plain paths in flat colours, with rounded numbers', () => {
    fc.assert(
      fc.property(anyPuppet, anyOptions, (who, options) => {
        const { svg, front } = drawPuppet(who, options);
        const path =
          /<path d="M[-\d. LQC]+Z?" fill="(#[\da-f]{6}|none)"( stroke="#[\da-f]{6}" stroke-width="[\d.]+")?\/>/g;
        expect((svg + front).replace(path, '').replace(/<g [^>]*><\/g>/g, '')).toBe('');
        expect(svg).not.toMatch(/\.\d\d/);
      }),
      RUNS,
    );
  });

  it('lies inside its box and above the ground, with its mouth in its face', () => {
    fc.assert(
      fc.property(anyPuppet, anyOptions, (who, options) => {
        const { svg, box, face, mouth } = drawPuppet(who, options);
        const points = pathPoints(svg);
        expect(points.length).toBeGreaterThan(20);
        expect(points.filter((point) => !holds(box, point))).toEqual([]);
        expect(box.y + box.height).toBeLessThan(8);
        expect(holds(box, centreOf(face))).toBe(true);
        expect(holds(face, mouth)).toBe(true);
      }),
      RUNS,
    );
  });
});

describe.each(KINDS)('a %s', (kind) => {
  it('has ten faces, and opens its mouth to speak', () => {
    const faces = EXPRESSIONS.map((expression) => draw({ kind }, { expression }));
    expect(distinct([...faces, draw({ kind }, { speaking: true })])).toBe(EXPRESSIONS.length + 1);
  });

  it('tells the common poses apart', () => {
    const poses = ['stand', 'walk', 'run', 'jump', 'lie', 'eat', 'talk', 'cheer', 'cry', 'read'] as const;
    expect(distinct(poses.map((pose) => draw({ kind }, { pose })))).toBe(poses.length);
  });

  it('stands on the ground, unless it floats by nature', () => {
    const { box } = draw({ kind });
    expect(box.y + box.height > -1).toBe(kind !== 'ghost' && kind !== 'fish');
  });
});

describe('a person', () => {
  it('looks different in every pose, hair style and outfit', () => {
    expect(distinct(POSES.map((pose) => draw({}, { pose })))).toBe(POSES.length);
    expect(distinct(HAIRS.map((hair) => draw({ hair })))).toBe(HAIRS.length);
    expect(distinct(OUTFITS.map((outfit) => draw({ outfit })))).toBe(OUTFITS.length);
  });

  it('is as tall as the stage expects, and taller than a mouse', () => {
    const height = (traits: Partial<Puppet>): number => draw({ hair: 'cropped', ...traits }).box.height;
    expect(Math.abs(height({ age: 'child' }) - 280)).toBeLessThan(15);
    expect(Math.abs(height({ age: 'adult' }) - 390)).toBeLessThan(15);
    expect(height({ kind: 'mouse' })).toBeLessThan(height({ age: 'toddler' }));
  });

  it.each(AGES)('brings a hand to the mouth to eat and drink, as a %s', (age) => {
    for (const pose of ['eat', 'drink'] as const) {
      const { hand, mouth, face } = draw({ age }, { pose });
      expect(distance(hand, mouth)).toBeLessThan(face.height * 0.45);
    }
  });

  it('raises an idle hand to hold something, and draws that arm over it', () => {
    const [idle, holding] = [draw({}), draw({}, { holding: true })];
    expect(holding.hand.y).toBeLessThan(idle.hand.y - 20);
    expect(holding.front).toContain('<path');
    expect(idle.front).toBe('');
  });

  it('touches a seat or saddle with the hips, and the ground otherwise', () => {
    expect(draw({}, { pose: 'sit', seated: true }).contact.y).toBeLessThan(-30);
    expect(draw({}, { pose: 'ride' }).contact.y).toBeLessThan(-30);
    expect(draw({}, { pose: 'sit' }).contact).toEqual({ x: 0, y: 0 });
    expect(draw({ wheelchair: true }, { pose: 'sit' }).contact).toEqual({ x: 0, y: 0 });
  });
});

describe('a dragged limb', () => {
  it.each(['human', 'hare', 'horse'] as const)('ends where a %s was dragged, and moves no other', (kind) => {
    const who = puppet({ kind });
    const before = limbEnds(who, STILL);
    for (const limb of LIMBS) {
      const { x = NaN, y = NaN } = before[limb] ?? {};
      const target = { x: x + 8, y: y - 22 };
      const after = limbEnds(who, { ...STILL, reaches: { [limb]: target } });
      expect(after).toEqual({
        ...before,
        [limb]: { x: expect.closeTo(target.x) as number, y: expect.closeTo(target.y) as number },
      });
    }
  });

  it('points at a target that it cannot reach', () => {
    const { hand } = draw({}, { reaches: { nearArm: { x: 5000, y: -160 } } });
    expect(hand.x).toBeGreaterThan(40);
    expect(hand.x).toBeLessThan(80);
  });
});
