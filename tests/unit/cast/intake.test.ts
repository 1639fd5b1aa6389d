import { describe, expect, it } from 'vitest';
import {
  MOST_ART_FILES,
  subjectOf,
  takeInArt,
  type ArtFile,
  type Intake,
  type Recipient,
} from '../../../src/shared/cast/intake';
import { poseNamed } from '../../../src/shared/cast/pose-names';
import { POSES } from '../../../src/shared/vocabulary';

const sorted = (paths: string[], recipient?: Recipient): string[] =>
  paths.map((path) =>
    Object.values(subjectOf(path, paths, recipient))
      .join(' ')
      .trim(),
  );
const fileAt = (path: string): ArtFile => ({ path, file: async () => new Blob(['picture']) });
const intake: Intake = {
  async open({ name, bytes }) {
    if (name.includes('broken')) throw new Error(`${name}: damaged.`);
    return { bytes, mediaType: 'image/png', width: 1, height: 1 };
  },
  store: ({ width, height }) => ({ hash: '0'.repeat(64), width, height }),
  progress() {},
};

describe('file names', () => {
  // prettier-ignore
  it.each(Object.entries({
    run1: 'run', idle: 'stand', attackKick: 'kick', cheer0: 'cheer', duck: 'crouch', show: 'point', 'Sitting Down': 'sit',
    'ada_waving-02': 'wave', 'LYING': 'lie', 'standing and thinking': 'think', IMG_2041: null, trunk: null,
  }))('reads %s as %s', (name, pose) => expect(poseNamed(name)).toBe(pose));

  it('knows each pose by its own name, but not the name of its owner', () => {
    expect(POSES.map((pose) => poseNamed(pose))).toEqual(POSES);
    expect([poseNamed('duck', 'Duck'), poseNamed('duck_run', 'Duck')]).toEqual([null, 'run']);
  });
});

describe('folders', () => {
  it('sorts a whole cast, wherever it is dropped', () => {
    const paths = [
      'art/ADA/run1.png',
      'art/old_tom/Poses/idle.png',
      'art/gus.png',
      'art/Places/autumn wood.png',
      'art/props/magic-lamp.png',
    ];
    expect(sorted(paths, { role: 'prop', name: 'ball' })).toEqual([
      'character Ada run',
      'character Old Tom stand',
      'character Gus',
      'place autumn wood',
      'prop magic lamp',
    ]);
  });

  it('gives loose files, or one folder, to whatever they are dropped on', () => {
    expect(sorted(['scans/sit.jpg'], { role: 'character', name: 'Mia' })).toEqual(['character Mia sit']);
    expect(sorted(['harbour.jpg'], { role: 'place' })).toEqual(['place harbour']);
  });

  it('passes over junk, and names what is broken', async () => {
    const paths = [
      'ada/.DS_Store',
      'ada/Thumbs.db',
      '__MACOSX/ada/run.png',
      'License.txt',
      'ada/broken.png',
      'ada/run10.png',
      'ada/run2.png',
    ];
    const { artworks, failures } = await takeInArt(paths.map(fileAt), intake);
    expect(artworks.map(({ path }) => path)).toEqual(['ada/run2.png', 'ada/run10.png']);
    expect(failures).toEqual(['ada/broken.png: damaged.']);
  });

  it('refuses too many files', async () => {
    const files = Array.from({ length: MOST_ART_FILES + 1 }, (_, index) => fileAt(`${index}.png`));
    await expect(takeInArt(files, intake)).rejects.toThrow('limit');
  });
});
