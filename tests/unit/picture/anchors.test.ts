import { describe, expect, it } from 'vitest';
import { GROUND } from '../../../src/shared/art/stage';
import { bottomOf, centreOf, grown, holds, overlapArea, rightOf } from '../../../src/shared/geometry';
import { nearestDrawing } from '../../../src/shared/picture/cutouts/nearest-pose';
import { familiesOf } from '../../../src/shared/picture/layout';
import { limbHandles, pieceAt, reachTo, sceneOf } from '../../../src/shared/picture/scene';
import { character, pieceIn, rough, staged, WARDROBE, WIDE } from './stagings';

describe('anchors', () => {
  it('bring a hat and an apple along with a dragged figure', () => {
    const at = (x: number): number[] => {
      const staging = rough({
        figures: [{ id: 'child', x }],
        props: [
          { name: 'hat', anchor: 'worn', target: 'child' },
          { name: 'apple', anchor: 'held', target: 'child' },
        ],
      });
      return ['hat', 'apple'].map((id) => Math.round(pieceIn(staging, id).origin.x));
    };
    expect(at(500)).toEqual(at(300).map((x) => x + 200));
  });

  it('put a held thing in the hand', () => {
    const staging = staged({
      figures: [{ id: 'adult', pose: 'hold' }],
      props: [{ name: 'book', anchor: 'held', target: 'adult' }],
    });
    const hand = limbHandles(sceneOf(staging, WARDROBE, WIDE), 'adult').nearArm;
    expect(hand && holds(pieceIn(staging, 'book').box, hand)).toBe(true);
  });

  it('size a hat to the head', () => {
    const hatOn = (id: string): number =>
      pieceIn(rough({ figures: [{ id }], props: [{ name: 'hat', anchor: 'worn', target: id }] }), 'hat').box
        .width;
    expect(hatOn('mouse')).toBeLessThan(hatOn('child') * 0.8);
  });

  it('dress a person in a worn coat, and lay one over a bear', () => {
    const drawn = (id: string): boolean[] => {
      const staging = staged({
        figures: [{ id }],
        props: [{ name: 'coat', anchor: 'worn', target: id, colour: '#123456' }],
      });
      const members = familiesOf(staging, WARDROBE).flatMap((family) => family.members);
      return members.map(({ cutout }) => cutout.svg.includes('#123456'));
    };
    expect(drawn('child')).toEqual([true, false]);
    expect(drawn('bear')).toEqual([false, true]);
  });

  it("set an elephant's bucket down when it stops", () => {
    const heightOfBucket = (pose: 'walk' | 'talk'): number => {
      const staging = staged({
        figures: [{ id: 'elephant', pose }],
        props: [{ name: 'bucket', anchor: 'held', target: 'elephant' }],
      });
      return GROUND.middle.y - pieceIn(staging, 'bucket').origin.y;
    };
    expect(heightOfBucket('walk')).toBeGreaterThan(50);
    expect(heightOfBucket('talk')).toBeLessThan(5);
  });

  it('lead a cow on the ground', () => {
    const staging = staged({
      figures: [{ id: 'child' }],
      props: [{ name: 'cow', anchor: 'held', target: 'child' }],
    });
    expect(Math.abs(pieceIn(staging, 'cow').origin.y - GROUND.middle.y)).toBeLessThan(10);
  });

  it('set things side by side on a table', () => {
    const things = ['apple', 'cup'].map((name) => ({ name, anchor: 'on', target: 'table' }) as const);
    const staging = staged({ props: [{ name: 'table' }, ...things] });
    const [table, apple, cup] = [
      pieceIn(staging, 'table').box,
      pieceIn(staging, 'apple').box,
      pieceIn(staging, 'cup').box,
    ];
    expect(rightOf(apple)).toBeLessThan(cup.x);
    expect(bottomOf(apple)).toBeCloseTo(table.y, 1);
  });

  it('seat a passenger behind the rider, and turn the bicycle their way', () => {
    const aboard = { anchor: 'on', target: 'bicycle', facing: 'left' } as const;
    const staging = staged({
      figures: [
        { id: 'toddler', pose: 'sit', ...aboard },
        { id: 'teen', pose: 'ride', ...aboard },
      ],
      props: [{ name: 'bicycle' }],
    });
    expect(staging.props[0]?.facing).toBe('left');
    expect(pieceIn(staging, 'toddler').origin.x).toBeGreaterThan(pieceIn(staging, 'teen').origin.x);
  });

  it.each([
    ['in', 'boat'],
    ['in', 'bus'],
    ['under', 'table'],
    ['behind', 'bush'],
  ] as const)('keep a child %s a %s', (anchor, name) => {
    const staging = staged({ figures: [{ id: 'child', anchor, target: name }], props: [{ name }] });
    const child = pieceIn(staging, 'child');
    expect(child.follows).toBe(name);
    expect(overlapArea(child.box, pieceIn(staging, name).box)).toBeGreaterThan(
      child.box.width * child.box.height * 0.2,
    );
  });

  it('fall back to the ground for a missing target or a circle', () => {
    const staging = rough({
      figures: [
        { id: 'child', y: 0, anchor: 'on', target: 'cat' },
        { id: 'cat', y: 0, anchor: 'on', target: 'child' },
      ],
      props: [{ name: 'hat', y: 0, anchor: 'worn', target: 'nobody' }],
    });
    expect(sceneOf(staging, WARDROBE, WIDE).pieces.map(({ origin }) => origin.y)).toEqual([640, 640, 640]);
  });
});

describe('the scene', () => {
  it('leaves out an unknown character or prop', () => {
    const staging = staged({ figures: [{ id: 'stranger' }, { id: 'child' }], props: [{ name: 'quibbit' }] });
    expect(sceneOf(staging, WARDROBE, WIDE).pieces.map(({ piece }) => piece.id)).toEqual(['child']);
  });

  it('paints by layer before depth, and finds the topmost piece at a point', () => {
    const topmost = (layer: number): string | undefined => {
      const staging = rough({
        figures: [{ id: 'child', layer }],
        props: [{ name: 'door', depth: 'near', y: 690 }],
      });
      return pieceAt(sceneOf(staging, WARDROBE, WIDE), centreOf(pieceIn(staging, 'child').box))?.piece.id;
    };
    expect([topmost(0), topmost(1)]).toEqual(['door', 'child']);
  });

  it('takes a dragged hand to the pointer, whichever way the figure faces', () => {
    const figure = { id: 'adult', facing: 'left', scale: 1.2 } as const;
    const before = sceneOf(rough({ figures: [figure] }), WARDROBE, WIDE);
    const pointer = { x: 0.45, y: 0.5 };
    const after = sceneOf(
      rough({ figures: [{ ...figure, reaches: { nearArm: reachTo(before, 'adult', pointer) } }] }),
      WARDROBE,
      WIDE,
    );
    expect(
      holds(
        grown({ ...pointer, width: 0, height: 0 }, 0.01),
        limbHandles(after, 'adult').nearArm ?? { x: 0, y: 0 },
      ),
    ).toBe(true);
  });
});

describe("the author's drawings", () => {
  it('stand in for the nearest pose', () => {
    const drawings = [{ pose: 'run' }, { pose: 'stand' }, { pose: 'crouch' }] as const;
    expect(
      (['kick', 'hide', 'talk', 'run'] as const).map((pose) => nearestDrawing(drawings, pose)?.pose),
    ).toEqual(['run', 'crouch', 'stand', 'run']);
  });

  it("share one scale, set by the puppet's height", () => {
    const image = (height: number): { hash: string; width: number; height: number } => ({
      hash: 'a'.repeat(64),
      width: 100,
      height,
    });
    const drawings = [
      { pose: 'stand', image: image(400) } as const,
      { pose: 'crouch', image: image(200) } as const,
    ];
    const wardrobe = {
      ...WARDROBE,
      characters: { child: character('child', { kind: 'human', age: 'child' }, { drawings }) },
    };
    const heightOf = (pose: 'stand' | 'crouch', cast = WARDROBE): number =>
      pieceIn(rough({ figures: [{ id: 'child', pose }] }), 'child', cast).box.height;
    expect(heightOf('stand', wardrobe)).toBeCloseTo(heightOf('stand'));
    expect(heightOf('crouch', wardrobe)).toBeCloseTo(heightOf('stand') / 2);
  });
});
