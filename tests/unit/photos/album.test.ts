import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { isUntold } from '../../../src/renderer/photos/teller.svelte';
import { arrivalOf } from '../../../src/renderer/ui/arrivals';
import { photoSchema } from '../../../src/shared/document/photo';
import { changeFrames } from '../../../src/shared/edits/frames';
import { changePhoto, withFeature } from '../../../src/shared/edits/photos';
import { findRepeated, MOST_PHOTOS } from '../../../src/shared/photos/album';
import { featuresOf, fileOf, Studio } from './support';

const THREE = ['1.jpg', '2.jpg', '3.jpg'].map((name) => fileOf(name));
let studio: Studio;

function type(index: number, text: string): void {
  studio.store.apply(changeFrames(studio.store.project, [studio.idAt(index)], { text }));
}

beforeEach(() => {
  studio = new Studio();
  vi.stubGlobal('fetch', async () => new Response('picture'));
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

describe('taking photos in', () => {
  test('they are listed at once, and land by capture time and then by name', async () => {
    const adding = studio.album.add([
      fileOf('11.jpg'),
      fileOf('2.jpg'),
      fileOf('a.jpg', { takenAt: '2024-05-17T12:00:00' }),
      fileOf('b.jpg', { takenAt: '2024-05-17T09:00:00' }),
    ]);
    expect(studio.album.intake.waiting).toHaveLength(4);
    await adding;
    expect(studio.files).toEqual(['b.jpg', 'a.jpg', '2.jpg', '11.jpg']);
    expect(studio.store.settings).toMatchObject({ title: 'Title 1', pages: { layout: 'book' } });
  });

  test('a broken file is named, junk is passed over and a repeat is noticed', async () => {
    const fingerprint = btoa('same');
    await studio.album.add([
      arrivalOf(new File([], 'broken.jpg')),
      { name: 'gone.jpg', path: 'gone.jpg', file: () => Promise.reject(new Error('NotFoundError')) },
      fileOf('._one.jpg'),
      fileOf('one.jpg', { fingerprint }),
      fileOf('two.jpg', { fingerprint }),
    ]);
    expect(studio.files).toEqual(['one.jpg', 'two.jpg']);
    expect(studio.album.intake.remarks).toEqual([
      'broken.jpg: the file is empty. It is skipped.',
      'gone.jpg: this file cannot be read. It is skipped.',
      'two.jpg: this looks like a repeat of one.jpg.',
    ]);
  });

  test('a photo whose fingerprint is damaged repeats nothing', () => {
    const photo = photoSchema.parse({ file: 'one.jpg', width: 1, height: 1, fingerprint: 'not base 64!' });
    expect(findRepeated(photo, [photo])).toBeUndefined();
  });

  test('too many are refused before any is read', async () => {
    await studio.album.add(Array.from({ length: MOST_PHOTOS + 1 }, () => fileOf('a.jpg')));
    expect(studio.jobs).toEqual([]);
    expect(studio.album.intake.remarks).toEqual([expect.stringContaining('up to 1,000 photos')]);
  });

  test('stopping keeps those that are in, and starts no story', async () => {
    studio.store.onChange(() => studio.files.length === 2 && studio.album.stop());
    await studio.album.add(THREE);
    expect(studio.texts).toEqual(['', '']);
    expect(studio.album.isBusy).toBe(false);
  });

  test('photos that come during a telling are told after it', async () => {
    const { writeStory } = studio.script;
    studio.script.writeStory = async (...asked) => {
      studio.script.writeStory = writeStory;
      await studio.album.add([fileOf('4.jpg')]);
      return writeStory?.(...asked) ?? Promise.reject(new Error('There is no writer.'));
    };
    await studio.album.add(THREE);
    expect(studio.texts).toEqual(['Telling 1.', 'Telling 1.', 'Telling 1.', 'Telling 2.']);
  });
});

describe('telling', () => {
  test.each(['agrees', 'chooses a folder'])('no model is used until the author %s', async (answer) => {
    const { teller } = studio.album;
    studio.missingBytes = 9;
    await studio.album.add(THREE);
    expect(teller.download?.models).toHaveLength(1);
    expect(studio.jobs).not.toContain('captionPhoto');
    await (answer === 'agrees' ? teller.resume({ mayDownload: true }) : teller.chooseModelsFolder());
    expect(teller.download).toBeNull();
    expect(studio.texts).toEqual(Array(3).fill('Telling 1.'));
  });

  test('stopping keeps what is written, and the rest can follow', async () => {
    studio.afterSentence = () => studio.album.stop();
    await studio.album.add(THREE);
    expect(studio.texts).toEqual(['Telling 1.', '', '']);
    expect(studio.album.teller.failure).toBeNull();
    studio.afterSentence = () => undefined;
    await studio.album.teller.tell(isUntold);
    expect(studio.texts).toEqual(['Telling 1.', 'Telling 2.', 'Telling 2.']);
  });

  test('the author’s words stay, whether typed before a telling or during it', async () => {
    await studio.album.add(THREE);
    type(1, 'Before.');
    studio.store.changeSettings({ title: 'Mine' });
    studio.afterSentence = (count) => count === 1 && type(2, 'During.');
    await studio.album.teller.tell(() => true);
    expect(studio.texts).toEqual(['Telling 2.', 'Before.', 'During.']);
    expect(studio.store.settings.title).toBe('Mine');
  });

  test('one part is rewritten alone, under the same title', async () => {
    await studio.album.add(THREE.slice(0, 2));
    await studio.album.teller.tell(({ id }) => id === studio.idAt(0));
    expect(studio.texts).toEqual(['Telling 2.', 'Telling 1.']);
    expect(studio.store.settings.title).toBe('Title 1');
  });

  test('a slow telling is one step to undo', async () => {
    await studio.album.add(THREE);
    const before = studio.store.project;
    vi.useFakeTimers({ toFake: ['Date'] });
    studio.afterSentence = () => vi.setSystemTime(Date.now() + 60_000);
    await studio.album.teller.tell(() => true);
    expect(studio.store.settings.title).toBe('Title 2');
    studio.store.undo();
    expect(studio.store.project).toEqual(before);
  });

  test('a failure is shown, and trying again goes on from there', async () => {
    const { writeStory } = studio.script;
    studio.script.writeStory = () => Promise.reject(new Error('The engine stopped.'));
    await studio.album.add(THREE);
    expect(studio.album.teller).toMatchObject({ failure: 'The engine stopped.', progress: null });
    studio.script.writeStory = writeStory;
    await studio.album.teller.resume();
    expect(studio.jobs.filter((job) => job === 'captionPhoto')).toHaveLength(3);
    expect(studio.texts).not.toContain('');
  });

  test('a caption that is typed while the photo is being looked at stays', async () => {
    studio.script.captionPhoto = async () => {
      await studio.album.teller.fixCaption(studio.idAt(0), 'fox');
      return { caption: 'dog', features: featuresOf('dog'), glances: [] };
    };
    await studio.album.add(THREE.slice(0, 1));
    expect(studio.store.frames[0]?.photo).toMatchObject({ caption: 'fox', features: [{ noun: 'fox' }] });
  });

  test('a fixed caption brings new features, and keeps the author’s', async () => {
    const { store, album } = studio;
    await album.add(THREE.slice(0, 1));
    const id = studio.idAt(0);
    store.apply(
      changePhoto(store.project, id, ({ features }) => ({ features: withFeature(features, 'a kite') })),
    );
    await album.teller.fixCaption(id, 'fox ball');
    expect(store.frames[0]?.photo?.features.map(({ noun }) => noun)).toEqual(['fox', 'ball', 'kite']);
  });
});
