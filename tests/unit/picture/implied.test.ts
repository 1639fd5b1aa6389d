import { describe, expect, it } from 'vitest';
import { FILLINGS } from '../../../src/shared/art/props/fillings';
import { propInfo } from '../../../src/shared/art/props/catalogue';
import type { Prop, Staging } from '../../../src/shared/document/staging';
import { holds, rightOf } from '../../../src/shared/geometry';
import { handOf, pointOn, type Placed } from '../../../src/shared/picture/actor';
import { faultsOf } from '../../../src/shared/picture/faults';
import { familiesOf } from '../../../src/shared/picture/layout';
import { ropeEndOf } from '../../../src/shared/picture/ropes';
import type { Place } from '../../../src/shared/vocabulary';
import { staged, WARDROBE, WIDE } from './stagings';

const membersOf = (staging: Staging): Placed[] =>
  familiesOf(staging, WARDROBE).flatMap(({ members }) => members);

function memberOf(staging: Staging, id: string): Placed {
  const found = membersOf(staging).find(({ piece }) => piece.id === id);
  if (!found) throw new Error(`${id} is not in the picture`);
  return found;
}

describe('a drink or a dish', () => {
  it('is served only in things that the catalogue has', () => {
    const names = [...FILLINGS].flatMap(([name, { vessels }]) => [name, ...vessels]);
    expect(names.filter((name) => !propInfo(name))).toEqual([]);
  });

  it('fills its vessel, and is not drawn beside it', () => {
    const staging = staged({ props: [{ name: 'pot' }, { name: 'soup', x: 900 }] });
    expect(memberOf(staging, 'pot').cutout.svg).toContain(FILLINGS.get('soup')?.colour);
    expect(memberOf(staging, 'soup')).toMatchObject({ follows: 'pot', cutout: { svg: '' } });
  });

  it('stays where the author put it', () => {
    const staging = staged({ props: [{ name: 'pot' }, { name: 'soup', x: 900, pins: ['position'] }] });
    expect(memberOf(staging, 'soup').follows).toBeNull();
  });
});

describe('hands', () => {
  it.each(['child', 'adult'])("of a %s meet a wheelbarrow's handle", (id) => {
    const staging = staged({ figures: [{ id, x: 300, pose: 'push' }], props: [{ name: 'wheelbarrow' }] });
    const [hand, grip] = [handOf(memberOf(staging, id)), pointOn(memberOf(staging, 'wheelbarrow'), 'grip')];
    expect(Math.hypot(hand.x - grip.x, hand.y - grip.y)).toBeLessThan(10);
  });

  it('pull a rope that reaches the load', () => {
    const staging = staged({
      figures: [{ id: 'adult', x: 300, pose: 'pull' }],
      props: [
        { name: 'rope', x: 500 },
        { name: 'log', x: 800 },
      ],
    });
    const end = ropeEndOf(memberOf(staging, 'adult'), familiesOf(staging, WARDROBE));
    expect(holds(memberOf(staging, 'log').box, end)).toBe(true);
    expect(memberOf(staging, 'rope').cutout.svg).toBe('');
  });
});

describe('figures', () => {
  it.each([
    ['on', 'mat'],
    ['under', 'tree'],
    ['in', 'bath'],
    ['on', 'rock'],
  ] as const)('sit to read %s a %s', (anchor, name) => {
    const reader = memberOf(
      staged({ figures: [{ id: 'adult', pose: 'read', anchor, target: name }], props: [{ name }] }),
      'adult',
    );
    expect(reader.cutout.box.height).toBeLessThan(reader.stature * 0.9);
  });

  it.each([
    ['bed', 'lie'],
    ['rocket', 'sit'],
    ['submarine', 'wave'],
  ] as const)('share a %s', (name, pose) => {
    const ids = ['toddler', 'child', 'adult'];
    const staging = staged({
      figures: ids.map((id) => ({ id, pose, anchor: 'in', target: name })),
      props: [{ name }],
    });
    const host = memberOf(staging, name);
    const faces = ids.flatMap((id) => memberOf(staging, id).faces);
    expect(ids.map((id) => memberOf(staging, id).follows)).toEqual([name, name, name]);
    expect(faces.filter((face) => face.x < host.box.x || rightOf(face) > rightOf(host.box))).toEqual([]);
    expect(faultsOf(staging, WARDROBE, WIDE)).toEqual([]);
  });

  it('ride a dragon that does the flying', () => {
    const staging = staged({
      figures: [
        { id: 'dragon', pose: 'fly', anchor: 'air' },
        { id: 'child', pose: 'fly', anchor: 'on', target: 'dragon' },
      ],
    });
    expect(memberOf(staging, 'child').role?.acting.pose).toBe('ride');
  });
});

describe('a door', () => {
  const doorIn = (place: Place, more: Partial<Prop> = {}): Placed | undefined =>
    membersOf(staged({ place, figures: [{ id: 'child', x: 200 }], props: [{ name: 'door', ...more }] })).find(
      ({ piece }) => piece.id === 'door',
    );

  it("is the castle's own, unless the author asks for it", () => {
    expect(doorIn('castle')).toBeUndefined();
    expect(doorIn('castle', { pins: ['shown'] })).toBeDefined();
  });

  it('has a house round it in the open', () => {
    expect(doorIn('meadow')?.box.width).toBeGreaterThan((doorIn('neutral')?.box.width ?? Infinity) * 1.5);
  });
});
