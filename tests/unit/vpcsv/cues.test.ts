import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CUTOUT, cueFlag } from '../../../src/main/engine/vpcsv/cutout/codebook';
import { CUES, findCues } from '../../../src/main/engine/vpcsv/cutout/cues/cues';
import { POSES } from '../../../src/shared/vocabulary';

const cued = (text, field) =>
  findCues(text).flatMap(({ cues }) => cues.filter((cue) => cue.field === field).map(({ value }) => value));

describe('cues', () => {
  it.each([
    ['She TRUDGED home.', 'pose', ['walk']],
    ['He was hopping, then knelt.', 'pose', ['jump', 'kneel']],
    ['He went on his hands and knees.', 'pose', ['crawl']],
    ['Her face fell.', 'pose', []],
    ['Her face fell.', 'expression', ['sad']],
    ['They ran out of milk.', 'pose', []],
    ['She sat on his lap.', 'anchor', ['on']],
    ['It hung over the blackboard.', 'place', ['classroom']],
  ])('finds in "%s" the %s %j', (text, field, values) => {
    expect(cued(text, field)).toEqual(values);
  });

  it('knows every pose by its own name', () => {
    for (const pose of POSES) expect(cued(pose, 'pose')).toContain(pose);
  });

  it('gives each pointing head the flags of its own values, in order', () => {
    for (const { name, size, firstCue } of CUTOUT.fields.filter((field) => field.names)) {
      const flags = CUES.filter(({ field }) => field === name).map(cueFlag);
      expect(flags).toEqual(Array.from({ length: size }, (_, value) => firstCue + value));
    }
  });

  it('marks whole words, in text order', () => {
    const words = fc.constantFrom(
      'ran',
      'out',
      'of',
      'her',
      'face',
      'fell',
      'on',
      'knees',
      'é',
      '"',
      '.',
      '\n',
    );
    fc.assert(
      fc.property(fc.array(words), (parts) => {
        const text = parts.join(' ');
        const found = findCues(text);
        for (const [index, { start, end }] of found.entries()) {
          expect(parts).toContain(text.slice(start, end));
          expect(start).toBeGreaterThan(found[index - 1]?.end ?? -1);
        }
      }),
      { seed: 1 },
    );
  });
});
