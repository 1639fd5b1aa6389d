import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { colourDistance } from '../../../src/shared/art/colour';
import { designPuppet, varyPuppet } from '../../../src/shared/art/puppet/design';
import { SKIN_COLOURS } from '../../../src/shared/art/puppet/palette';
import { AGES, KINDS, puppetSchema, type Puppet } from '../../../src/shared/document/character';
import { PRONOUNS } from '../../../src/shared/vocabulary';

const RUNS = { seed: 1, numRuns: 200 };
const anyHints = fc.record({ pronoun: fc.constantFrom(...PRONOUNS), seed: fc.nat() });

describe('designPuppet', () => {
  it('keeps what the text says, and fills in the rest the same way each time', () => {
    const anyTraits = fc.record(
      {
        kind: fc.constantFrom(...KINDS),
        age: fc.constantFrom(...AGES),
        topColour: fc.constantFrom('#ff0000', '#000000', '#ffffff'),
        skin: fc.constantFrom('#00ff00', '#000000'),
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(anyTraits, anyHints, (traits, hints) => {
        const puppet = puppetSchema.parse(designPuppet(traits, hints, []));
        expect(puppet).toMatchObject({ ...traits });
        expect(designPuppet(traits, hints, [])).toEqual(puppet);
      }),
      RUNS,
    );
  });

  it('treats an undefined trait as open', () => {
    const hints = { pronoun: 'he', seed: 3 } as const;
    expect(designPuppet({ hair: undefined }, hints, [])).toEqual(designPuppet({}, hints, []));
  });

  it('gives no head covering, wheelchair or working clothes unasked', () => {
    fc.assert(
      fc.property(fc.constantFrom(...AGES), anyHints, (age, hints) => {
        const { hair, outfit, wheelchair } = designPuppet({ age }, hints, []);
        expect(['hijab', 'headwrap', 'turban', 'cap', 'crown', 'pointedHat']).not.toContain(hair);
        expect(['tshirt', 'jumper', 'shorts', 'dress', 'skirt', 'coat']).toContain(outfit);
        expect(wheelchair).toBe(false);
      }),
      RUNS,
    );
  });

  it('uses every skin tone', () => {
    const skins = Array.from(
      { length: 100 },
      (_, seed) => designPuppet({}, { pronoun: 'she', seed }, []).skin,
    );
    expect(new Set(skins)).toEqual(new Set(SKIN_COLOURS));
  });

  it('gives four children their own colours and hair', () => {
    fc.assert(
      fc.property(anyHints, ({ pronoun, seed }) => {
        const cast: Puppet[] = [];
        while (cast.length < 4) {
          const next = designPuppet({}, { pronoun, seed: seed + cast.length }, cast);
          for (const other of cast) {
            expect(colourDistance(next.topColour, other.topColour)).toBeGreaterThan(0.12);
            expect(next.hair).not.toBe(other.hair);
          }
          cast.push(next);
        }
      }),
      RUNS,
    );
  });

  it('gives a second animal of one kind another coat', () => {
    const first = designPuppet({ kind: 'cat' }, { pronoun: 'it', seed: 1 }, []);
    expect(designPuppet({ kind: 'cat' }, { pronoun: 'it', seed: 1 }, [first]).skin).not.toBe(first.skin);
  });
});

describe('varyPuppet', () => {
  it('makes different people who share an age and a uniform', () => {
    const guard = designPuppet({ age: 'adult', outfit: 'uniform' }, { pronoun: 'they', seed: 1 }, []);
    const crowd = [0, 1, 2, 3, 4].map((index) => varyPuppet(guard, index));
    expect(new Set(crowd.map((member) => JSON.stringify(member))).size).toBe(5);
    for (const member of crowd)
      expect(member).toMatchObject({ age: 'adult', outfit: 'uniform', topColour: guard.topColour });
  });
});
