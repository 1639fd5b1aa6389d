import { describe, expect, it } from 'vitest';
import { findProp } from '../../../src/shared/art/props/catalogue';
import type { Thing } from '../../../src/shared/document/reading';
import { read } from './read';

const thingsIn = (text: string): Thing[] => read(text).readings[0]?.things ?? [];

describe('things', () => {
  it.each([
    ['Mia ducks under a swing and waves.', ['swing']],
    ['"Can I have a mango?"', ['mango']],
    ['Mia feeds the ducks.', ['duck']],
    ['The kite lands in a cooking pot.', ['kite', 'cooking pot']],
    ['Theo eats a hot dog and fills the watering can.', ['hot dog', 'watering can']],
    ['Mia has an idea and shakes her head by the river.', []],
    ['Turtle swims, as turtles do.', []],
  ])('in %j', (text, nouns) => expect(thingsIn(text).map(({ noun }) => noun)).toEqual(nouns));

  it('have a count and a colour', () => {
    expect(thingsIn('Mia has three red apples, a pair of boots and some books.')).toMatchObject([
      { prop: findProp('apple'), count: 3, colour: '#d9453d' },
      { prop: findProp('boot'), count: 2, colour: null },
      { prop: findProp('book'), count: 3, colour: null },
    ]);
  });

  it('are listed without a prop when there is no picture', () => {
    expect(thingsIn('Mia lifts the astrolabe.')).toEqual([
      { start: 14, end: 23, noun: 'astrolabe', prop: null, count: 1, colour: null },
    ]);
  });
});
