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
    ['Pip and Bo play tag.', []],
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

describe('a thing that a pronoun means', () => {
  it.each([
    [['Sam kicks the ball.', 'Lily catches it.'], ['it=ball']],
    [['Sam kicks the ball.', 'It goes over the fence.', 'Lily looks for it.'], ['it=ball']],
    [['Mia digs.', 'A crab steals her hat.', 'She chases it.'], ['it=crab']],
    [['Mia digs.', 'A crab steals her hat.', 'She grabs it.'], ['it=hat']],
    [['Mia picks apples.', 'She eats them.'], ['them=apple']],
    [['Mia finds a ball. She kicks it.'], ['ball=ball']],
    [['Mia finds a ball.', 'It is late.'], []],
    [['Mia finds a ball.', 'She runs. She jumps. She sings.', 'She likes it.'], []],
    [['Mia finds a ball.', 'She lifts the astrolabe.', 'She drops it.'], []],
  ])('in %j', (texts, expected) => {
    const { text = '', things = [] } = read(texts).readings.at(-1) ?? {};
    expect(things.map(({ start, end, noun }) => `${text.slice(start, end)}=${noun}`)).toEqual(expected);
  });
});
