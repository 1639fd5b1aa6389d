import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  findProp,
  isConcreteNoun,
  isScenery,
  nounKey,
  propInfo,
  PROPS,
  searchProps,
} from '../../../src/shared/art/props/catalogue';

const NOUNS = PROPS.flatMap(({ name, synonyms }) => [name, ...synonyms]);

describe('the catalogue', () => {
  it('gives each noun to one prop, and none to scenery', () => {
    const keys = NOUNS.map(nounKey);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
    expect(NOUNS.filter(isScenery)).toEqual([]);
  });

  it('knows the size of everything', () => {
    expect(PROPS.filter(({ metres }) => !(metres > 0))).toEqual([]);
  });

  it('says where a thing is worn and whether it belongs in the sky', () => {
    expect(['crown', 'glasses', 'scarf', 'coat', 'apple'].map((name) => propInfo(name)?.worn)).toEqual([
      'head',
      'face',
      'neck',
      'body',
      null,
    ]);
    expect(['kite', 'table'].map((name) => propInfo(name)?.sky)).toEqual([true, false]);
  });
});

describe('findProp', () => {
  it.each([
    ['bunny', 'rabbit'],
    ['Soccer ball', 'football'],
    ['hot-dog', 'hot dog'],
    ['airplane', 'aeroplane'],
    ['maize', 'corn'],
    ['pinata', 'piñata'],
    ['witch’s hat', "witch's hat"],
  ])('finds %s', (noun, name) => {
    expect(findProp(noun)).toBe(name);
  });

  it.each(['idea', 'hand', 'river', 'floor', 'traffic jam', 'constructor', ''])(
    'has nothing for "%s"',
    (noun) => {
      expect(findProp(noun)).toBeNull();
    },
  );

  it('lets the sentence choose between two senses', () => {
    expect(findProp('bat', 'A bat hung in the cave.')).toBe('bat');
    expect(findProp('bat', 'Ben swings the bat.')).toBe('baseball bat');
    expect(findProp('chest', 'They dug up a chest.')).toBe('chest');
    expect(findProp('chest', 'He beat his chest.')).toBeNull();
  });

  it('tells things without a picture from ideas and scenery', () => {
    expect(['apple', 'xylophone', 'courage', 'sky'].map(isConcreteNoun)).toEqual([true, true, false, false]);
    expect(['elbow', 'sky', 'apple'].map(isScenery)).toEqual([true, true, false]);
  });
});

describe('searchProps', () => {
  it('puts the thing itself before its relatives', () => {
    expect(searchProps('hats')[0]).toBe('hat');
    expect(searchProps('hat').slice(0, 9)).toContain('top hat');
  });

  it('finds every prop first by any of its nouns', () => {
    fc.assert(
      fc.property(fc.constantFrom(...NOUNS), (noun) => searchProps(noun)[0] === findProp(noun)),
      { seed: 1, numRuns: 50 },
    );
  });

  it('lists everything for an empty query', () => {
    expect(searchProps(' ')).toHaveLength(PROPS.length);
  });
});
