import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { asSentence } from '../../../src/main/engine/storygen/captioner';
import { featuresOf } from '../../../src/main/engine/storygen/features';
import { isFitForChildren } from '../../../src/main/engine/storygen/guard';
import { grounding, nonRedundancy, relating } from '../../../src/main/engine/storygen/metrics';
import { sentencesOf } from '../../../src/main/engine/storygen/sentences';
import { chooseSubjects } from '../../../src/main/engine/storygen/subjects';
import { retell, wherePhrase } from '../../../src/main/engine/storygen/voice';
import { featureSchema, personSchema } from '../../../src/shared/document/photo';

const phrasesOf = (...captions: string[]): string[] =>
  chooseSubjects(captions.map(featuresOf)).map(({ phrase }) => phrase);

describe('features', () => {
  it.each([
    ['A brown dog sitting on a wooden bench.', 'brown/dog:subject wooden/bench:object'],
    ['A stop sign in front of a brick building.', '/stop sign:subject /brick building:object'],
    ['A group of people riding horses on the beach.', '/people:subject /horses:object /beach:object'],
    ['A black and white cat and a sink.', 'black-and-white/cat:subject /sink:subject'],
    ['A sign that says "no ball games".', '/sign:subject'],
    ['A fat old man with an orange.', '/man:subject /orange:object'],
  ])('of "%s"', (caption, expected) => {
    expect(
      featuresOf(caption)
        .map(({ adjectives, noun, role }) => `${adjectives.join()}/${noun}:${role}`)
        .join(' '),
    ).toBe(expected);
  });

  it('are valid for any caption', () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.lorem(), fc.string({ unit: 'grapheme' })),
        (caption) => void featureSchema.array().parse(featuresOf(caption)),
      ),
    );
  });
});

describe('a photo’s subject', () => {
  it('is what the other photos lack, and not a passer-by', () => {
    expect(phrasesOf('A street with a fountain.', 'A man next to a red tram on a street.')).toEqual([
      'a fountain on a street',
      'a red tram on a street',
    ]);
  });

  it('has a setting that starts with a participle', () => {
    expect(phrasesOf('A plate with sliced apples on a table.')).toEqual(['a plate with sliced apples']);
  });

  it('is told apart from an earlier one of its kind', () => {
    expect(phrasesOf('A church.', 'A church.', '')).toEqual(['a church', 'another church', 'a view']);
  });

  it('keeps the scene around a feature that stands in for it', () => {
    expect(phrasesOf('A kitchen.', 'A kitchen with a kettle.')).toEqual([
      'a kitchen',
      'a kettle in another kitchen',
    ]);
    expect(phrasesOf('A boy flying a kite.')).toEqual(['a kite near a boy']);
  });

  it('follows what the author strikes out and adds', () => {
    const struck = featuresOf('A cat on a sofa.').map((feature, at) => ({ ...feature, struck: at === 0 }));
    const added = [...featuresOf('A boat.'), featureSchema.parse({ noun: 'anchor', added: true })];
    expect(chooseSubjects([struck, added]).map(({ phrase }) => phrase)).toEqual(['a sofa', 'an anchor']);
  });
});

describe('names and pronouns', () => {
  const draft =
    'We were scratching our heads near a brown dog. The dog looked at us. "We are lost," we said.';
  it.each([
    [[], draft],
    [
      [{ name: 'Ana', pronoun: 'she' }],
      'Ana was scratching her head near a brown dog. The dog looked at her. "I am lost," she said.',
    ],
    [
      [{ name: 'Kit' }],
      'Kit was scratching their head near a brown dog. The dog looked at them. "I am lost," they said.',
    ],
    [
      [{ name: 'me' }, { name: 'Tom' }],
      'Tom and I were scratching our heads near a brown dog. The dog looked at us. "We are lost," Tom said.',
    ],
    [
      [{ name: 'Rex', seenAs: 'dog' }],
      'We were scratching our heads near Rex the brown dog. Rex looked at us. "We are lost," we said.',
    ],
  ])('for %j', (who, expected) => {
    expect(retell(draft, personSchema.array().parse(who), 0)).toBe(expected);
  });

  it('gives a place its preposition', () => {
    expect(['Rome', 'the zoo', 'On holiday.', ''].map(wherePhrase)).toEqual([
      'in Rome',
      'at the zoo',
      'on holiday',
      '',
    ]);
  });
});

it('keeps a quotation with its sentence', () => {
  expect(sentencesOf('"Stop! Wait!" we cried. Mr. Fox ran. "Why?"')).toEqual([
    '"Stop! Wait!" we cried.',
    'Mr. Fox ran.',
    '"Why?"',
  ]);
});

it('ends a caption at a whole clause', () => {
  expect(asSentence(' an unicorn on a hill, and a')).toBe('A unicorn on a hill.');
  expect(asSentence(' a cat.<end')).toBe('A cat.');
});

it('guards against what is sexual, cruel or demeaning, and lets the innocent through', () => {
  expect(['She was naked.', 'They killed the goose.', 'What an UGLY baby.'].filter(isFitForChildren)).toEqual(
    [],
  );
  const innocent = [
    'A peacock on the grass.',
    'A shooting star.',
    'Father’s hat.',
    'A brass cockpit.',
    'Whipped cream.',
  ];
  expect(innocent.filter(isFitForChildren)).toEqual(innocent);
});

it('measures grounding, relating and non-redundancy', () => {
  const photos = [
    { text: 'A dog barked.', nouns: new Set(['dog', 'tree']) },
    { text: 'Dogs chase buses. Trees hide buses.', nouns: new Set(['bus', 'tree']) },
    { text: 'It rained.', nouns: new Set(['cake']) },
  ];
  expect(grounding(photos)).toBeCloseTo(2 / 3);
  expect(relating(photos)).toBeCloseTo(1 / 3);
  expect(nonRedundancy(photos)).toBeCloseTo(1 - 1 / 5 / 6);
});
