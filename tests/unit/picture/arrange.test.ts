import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BACKDROP, GROUND } from '../../../src/shared/art/stage';
import { PLACE_INFO } from '../../../src/shared/art/places/info';
import { piecesOf, type PiecePin, type Staging } from '../../../src/shared/document/staging';
import { bottomOf, overlapArea, rightOf } from '../../../src/shared/geometry';
import { arrange } from '../../../src/shared/picture/arrange';
import { blocked } from '../../../src/shared/picture/blocking';
import { faultsOf } from '../../../src/shared/picture/faults';
import { familiesOf } from '../../../src/shared/picture/layout';
import { sceneOf } from '../../../src/shared/picture/scene';
import { ASPECTS, isOneOf, ELEMENTS, type Shot } from '../../../src/shared/vocabulary';
import { anyStaging, pieceIn, rough, staged, WARDROBE, WIDE } from './stagings';

describe('any staging, once arranged', () => {
  it('has no fault at any aspect ratio, keeps its order, and is left alone by arranging again', () => {
    fc.assert(
      fc.property(anyStaging, (staging) => {
        const arranged = arrange(staging, WARDROBE);
        for (const aspect of Object.values(ASPECTS)) expect(faultsOf(arranged, WARDROBE, aspect)).toEqual([]);
        expect(arrange(arranged, WARDROBE)).toEqual(arranged);

        const xOf = (id: string): number => piecesOf(arranged).find((piece) => piece.id === id)?.x ?? NaN;
        const free = piecesOf(blocked(staging, WARDROBE)).filter(({ anchor }) => isOneOf(ELEMENTS, anchor));
        for (const left of free) {
          for (const right of free.filter(({ x }) => x > left.x))
            expect(xOf(left.id)).toBeLessThan(xOf(right.id));
        }
      }),
      { seed: 1, numRuns: 100, unbiased: true },
    );
  }, 60_000);

  it('keeps a pinned piece and a pinned camera exactly', () => {
    fc.assert(
      fc.property(anyStaging, fc.double({ min: 0, max: 1280, noNaN: true }), (staging, x) => {
        const camera = { x: 500.25, y: 400, height: 333 };
        const [pinned] = rough({
          props: [{ name: 'drum', x, y: 611.5, scale: 1.3, pins: ['position', 'facing'] }],
        }).props;
        const arranged = arrange(
          { ...staging, camera, pins: ['camera'], props: [...staging.props, ...(pinned ? [pinned] : [])] },
          WARDROBE,
        );
        expect(arranged.props.at(-1)).toEqual(pinned);
        expect(arranged.camera).toEqual(camera);
      }),
      { seed: 2, numRuns: 20 },
    );
  }, 60_000);
});

describe('spacing', () => {
  const apart = (pose: 'stand' | 'hug'): number => {
    const { figures } = staged({
      figures: [
        { id: 'child', x: 160, pose },
        { id: 'teen', x: 1120, pose, facing: 'left' },
      ],
    });
    return (figures[1]?.x ?? 0) - (figures[0]?.x ?? 0);
  };

  it('brings two who hug cheek to cheek', () => {
    expect(apart('hug')).toBeLessThan(130);
    expect(apart('stand')).toBeGreaterThan(200);
  });

  it('brings an adult down to the child in a hug', () => {
    const heightHugging = (id: string): number => {
      const staging = staged({
        figures: [
          { id: 'adult', x: 400, pose: 'hug' },
          { id, pose: 'hug' },
        ],
      });
      return familiesOf(staging, WARDROBE)[0]?.box.height ?? NaN;
    };
    expect(heightHugging('child')).toBeLessThan(heightHugging('old') * 0.88);
  });

  it('takes a tree from between two who talk, unless the author put it there', () => {
    const isBetween = (pins: PiecePin[]): boolean => {
      const { figures, props } = staged({
        figures: [
          { id: 'child', x: 200, pose: 'talk' },
          { id: 'teen', x: 1000 },
        ],
        props: [{ name: 'tree', pins }],
      });
      return figures.filter(({ x }) => props.some((tree) => x < tree.x)).length === 1;
    };
    expect([isBetween([]), isBetween(['position'])]).toEqual([false, true]);
  });

  it('seats those who eat on both sides of the table', () => {
    const staging = staged({
      figures: [
        { id: 'child', x: 200, pose: 'eat' },
        { id: 'adult', x: 400, pose: 'eat' },
      ],
      props: [{ name: 'table', x: 900 }],
    });
    expect(
      piecesOf(staging)
        .sort((a, b) => a.x - b.x)
        .map(({ id }) => id),
    ).toEqual(['child', 'table', 'adult']);
    expect(staging.figures.map(({ facing }) => facing)).toEqual(['right', 'left']);
  });

  it('moves a figure out of the way of a pinned one', () => {
    const staging = staged({
      figures: [
        { id: 'child', pins: ['position'] },
        { id: 'toddler', x: 650 },
      ],
    });
    expect(staging.figures[0]?.x).toBe(640);
    expect(overlapArea(pieceIn(staging, 'child').box, pieceIn(staging, 'toddler').box)).toBe(0);
  });

  it('puts the moon in the sky, a swimmer at the water line and a crowd at the back', () => {
    const staging = staged({
      place: 'lake',
      figures: [
        { id: 'child', x: 200, pose: 'swim', anchor: 'water' },
        { id: 'crowd', x: 800 },
      ],
      props: [{ name: 'moon' }],
    });
    expect(staging.figures.map(({ y }) => y)).toEqual([PLACE_INFO.lake.water?.y, GROUND.far.y]);
    expect(bottomOf(pieceIn(staging, 'moon').box)).toBeLessThan(pieceIn(staging, 'child').box.y);
    expect(pieceIn(staging, 'crowd').faces.length).toBeGreaterThan(3);
  });
});

describe('the camera', () => {
  const talk = (shot: Shot, speaking = false): Staging =>
    staged({
      shot,
      figures: [
        { id: 'child', x: 400 },
        { id: 'teen', x: 880, facing: 'left', speaking },
      ],
    });

  it('comes closer from wide to medium to close, and for a small creature', () => {
    expect(talk('wide').camera.height).toBeGreaterThan(talk('medium').camera.height * 1.3);
    expect(talk('medium').camera.height).toBeGreaterThan(talk('close').camera.height * 1.1);
    expect(staged({ figures: [{ id: 'mouse' }] }).camera.height).toBeLessThan(
      staged({ figures: [{ id: 'adult' }] }).camera.height * 0.6,
    );
  });

  it('leaves room above a speaker', () => {
    expect(pieceIn(talk('medium', true), 'teen').box.y).toBeGreaterThan(0.24);
    expect(pieceIn(talk('medium'), 'teen').box.y).toBeLessThan(0.12);
  });

  it("looks over the listener's shoulder", () => {
    const [listener, speaker] = ['child', 'teen'].map((id) => pieceIn(talk('shoulder', true), id));
    expect(listener?.role?.acting.back).toBe(true);
    expect(listener?.face?.height).toBeGreaterThan((speaker?.face?.height ?? 1) * 1.3);
  });

  it('fills an insert with the letter and not the desk', () => {
    const staging = staged({
      shot: 'insert',
      props: [{ name: 'desk' }, { name: 'letter', anchor: 'on', target: 'desk' }],
    });
    expect(pieceIn(staging, 'letter').box.height).toBeGreaterThan(0.3);
  });

  it('fills an insert with the cup, and lets its steam go', () => {
    const staging = staged({
      shot: 'insert',
      props: [{ name: 'cup' }, { name: 'smoke', anchor: 'air', y: 150 }],
    });
    expect(pieceIn(staging, 'cup').box.height).toBeGreaterThan(0.15);
  });

  it('stays on the backdrop at every aspect ratio', () => {
    const staging = staged({
      figures: ['child', 'adult', 'horse', 'elephant'].map((id, index) => ({ id, x: 200 + index * 300 })),
    });
    for (const aspect of Object.values(ASPECTS)) {
      const { view } = sceneOf(staging, WARDROBE, aspect);
      expect(view.width / view.height).toBeCloseTo(aspect);
      expect(overlapArea(view, BACKDROP)).toBeCloseTo(view.width * view.height);
    }
  });

  it('does not reframe a pinned camera', () => {
    const { view } = sceneOf(
      { ...talk('wide'), pins: ['camera'], camera: { x: 0, y: 0, height: 100 } },
      WARDROBE,
      1,
    );
    expect([view.x, rightOf(view)]).toEqual([-50, 50]);
  });
});

describe('faultsOf', () => {
  it.each([
    [
      'covered face: child',
      rough({ figures: [{ id: 'child' }], props: [{ name: 'door', depth: 'near', y: 690 }] }),
    ],
    ['cropped face: child', rough({ figures: [{ id: 'child', x: 0 }] })],
    ['floating figure: child', rough({ figures: [{ id: 'child', y: 350 }] })],
    ['character twice: child', rough({ figures: [{ id: 'child' }, { id: 'child', x: 200 }] })],
  ])('finds %s', (fault, staging) => {
    expect(faultsOf(staging, WARDROBE, WIDE)).toEqual([fault]);
  });
});
