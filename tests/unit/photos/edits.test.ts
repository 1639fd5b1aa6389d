import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Sources } from '../../../src/renderer/photos/sources';
import { isWaiting } from '../../../src/shared/document/drawing';
import { applyEdit } from '../../../src/shared/document/edit';
import type { Photo } from '../../../src/shared/document/photo';
import { emptyProject, framesInOrder, settingsOf, type Project } from '../../../src/shared/document/project';
import { addedFrameIds, changeFrames, moveFrames } from '../../../src/shared/edits/frames';
import {
  addPhoto,
  drawStory,
  isPhotoFrame,
  refreshedFeatures,
  withFeature,
  withFeatureToggled,
} from '../../../src/shared/edits/photos';
import { projectOf } from '../board/support';
import { featuresOf, photoOf, PICTURE } from './support';

function withPhotos(start: Project, photos: Photo[]): Project {
  const together: string[] = [];
  return photos.reduce((project, photo) => {
    const edit = addPhoto(project, { picture: PICTURE, photo }, together);
    together.push(...addedFrameIds(edit));
    return applyEdit(project, edit);
  }, start);
}

const named = (...names: (string | number)[]): Photo[] => names.map((name) => photoOf(String(name)));
const filesOf = (project: Project): unknown[] => framesInOrder(project).map(({ photo }) => photo?.file);
const idsOf = (project: Project): string[] => framesInOrder(project).map(({ id }) => id);

test('photos end up in order however they come', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(200)), fc.array(fc.nat(200)), (first, second) => {
      const project = withPhotos(withPhotos(emptyProject(), named(...first)), named(...second));
      expect(filesOf(project)).toEqual([...first, ...second].sort((a, b) => a - b).map(String));
    }),
  );
});

test('an album that the author has reordered keeps its order, and new photos follow it', () => {
  const album = withPhotos(emptyProject(), named(2, 4));
  const moved = applyEdit(album, moveFrames(album, idsOf(album).slice(1), 0));
  expect(filesOf(withPhotos(moved, named(3, 1)))).toEqual(['4', '2', '1', '3']);
});

test('photos follow a drawn story and leave its layout alone', () => {
  const project = withPhotos(projectOf('Mia runs.'), named(1));
  expect(filesOf(project)).toEqual([undefined, '1']);
  expect(settingsOf(project).pages.layout).toBe('comic');
});

test('drawing the story gives waiting frames, and spares a photo with no text', () => {
  const album = withPhotos(emptyProject(), named(1, 2));
  const told = applyEdit(album, changeFrames(album, idsOf(album).slice(0, 1), { text: 'We set off.' }));
  const [after, instead] = (['after', 'instead'] as const).map((where) =>
    framesInOrder(applyEdit(told, drawStory(told, where))).map((frame) => isWaiting(frame) && frame.text),
  );
  expect(after).toEqual([false, false, 'We set off.']);
  expect(instead).toEqual(['We set off.', false]);
});

test('a feature stays struck out under a new caption, until it is added again', () => {
  const found = featuresOf('dog');
  const struck = found.reduce(withFeatureToggled, found);
  const refreshed = refreshedFeatures(struck, featuresOf('Dog cat'));
  expect(refreshed.map((feature) => feature.struck)).toEqual([true, false]);
  expect(withFeature(refreshed, 'the dog')).toEqual(featuresOf('Dog cat'));
  expect(withFeature(found, '  ')).toEqual(found);
});

function sourcesOf(...captions: string[]): Sources {
  const photos = captions.map((caption, index) =>
    photoOf(String(index), {
      features: featuresOf(caption),
      glances: caption.split(' ').map((word) => ({ word, cells: String(index) })),
    }),
  );
  const album = framesInOrder(withPhotos(emptyProject(), photos)).filter(isPhotoFrame);
  return new Sources(album, [{ name: 'Ana', pronoun: 'she', seenAs: 'girl' }]);
}

test('a word leads to its own photo, or else the nearest that has it', () => {
  const text = 'Ana’s dog chased a kite.';
  const traced = sourcesOf('dog girl', 'kite', 'dog', 'tree', 'kite').trace(text, 2);
  expect(traced.map(({ start, end, source }) => [text.slice(start, end), source.cells])).toEqual([
    ['Ana', '0'],
    ['dog', '2'],
    ['kite', '1'],
  ]);
});

test.each([
  'dog dogs',
  'bus buses',
  'horse horses',
  'pony ponies',
  'glass glasses',
  'bench benches',
  'tree trees',
])('singular and plural meet: %s', (pair) => {
  const [one = '', many = ''] = pair.split(' ');
  expect(sourcesOf(one).of(many, 0)?.word).toBe(one);
  expect(sourcesOf(many).of(one, 0)?.word).toBe(many);
});
