import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sharp } from 'sharp';
import { describe, expect, it } from 'vitest';
import { openImage, sharp, toRgb } from '../../../src/main/images';
import { openPhoto } from '../../../src/main/images/photo';
import type { Photo } from '../../../src/shared/document/photo';
import { compareInAlbum, findRepeated, isJunkFile } from '../../../src/shared/photos/album';
import { DATA_FOLDER, HAS_DATA } from '../support/data';

/** 60 × 40 and white, with its top left quarter red. */
const flag = (): Sharp =>
  openImage(
    '<svg width="60" height="40"><path d="M0 0h60v40H0z" fill="#fff"/><path d="M0 0h30v20H0z" fill="red"/></svg>',
  );

/** Which quarter is red, counted row by row. */
async function redQuarter(bytes: Uint8Array): Promise<number> {
  const { data } = await toRgb(openImage(bytes), { width: 2, height: 2 }, 'fill');
  return [1, 4, 7, 10].findIndex((green) => (data[green] ?? 255) < 110);
}

describe('a photo', () => {
  it.each(['jpeg', 'png', 'webp', 'avif', 'tiff', 'gif'] as const)(
    'opens as %s, whatever its name',
    async (format) => {
      const { image, photo } = await openPhoto('a.txt', await flag().toFormat(format).toBuffer());
      expect(photo).toMatchObject({ file: 'a.txt', width: 60, height: 40, takenAt: null });
      expect(await redQuarter(image.bytes)).toBe(0);
    },
  );

  it.each([0, 1, 3, 2, 0, 1, 3, 2].map((quarter, index) => [index + 1, quarter]))(
    'is turned upright from orientation %i',
    async (orientation, quarter) => {
      const { image, photo } = await openPhoto(
        'a.jpg',
        await flag().withMetadata({ orientation }).jpeg().toBuffer(),
      );
      expect([photo.width, photo.height]).toEqual(orientation > 4 ? [40, 60] : [60, 40]);
      expect(await redQuarter(image.bytes)).toBe(quarter);
    },
  );

  it('gives its capture time, and is stored at print size with no EXIF data', async () => {
    const exif = { IFD2: { DateTimeOriginal: '2024:05:17 09:30:00' }, IFD3: { GPSLatitudeRef: 'N' } };
    const { image, photo } = await openPhoto(
      'a.jpg',
      await flag().resize(3000, 200).withExif(exif).jpeg().toBuffer(),
    );
    expect(photo).toMatchObject({ takenAt: '2024-05-17T09:30:00', width: 3000 });
    const stored = await sharp(image.bytes).metadata();
    expect([stored.width, stored.exif, stored.xmp]).toEqual([2400, undefined, undefined]);
  });

  it('is refused by name when it is empty, cut short, too large or no photo', async () => {
    const jpeg = await flag().resize(600).jpeg().toBuffer();
    const huge = Buffer.from(jpeg);
    const sizeAt = huge.indexOf(Buffer.of(0xff, 0xc0)) + 5;
    huge.writeUInt16BE(20_000, sizeAt);
    huge.writeUInt16BE(20_000, sizeAt + 2);
    await expect(openPhoto('a.jpg', new Uint8Array())).rejects.toThrow('a.jpg: the file is empty.');
    await expect(openPhoto('b.jpg', jpeg.subarray(0, -600))).rejects.toThrow('b.jpg: the picture is damaged');
    await expect(openPhoto('c.jpg', huge)).rejects.toThrow('c.jpg: 20000 × 20000 is over the limit');
    await expect(openPhoto('d.jpg', Buffer.from('<svg width="9" height="9"/>'))).rejects.toThrow(
      'd.jpg: this is not',
    );
  });

  it('is noticed as a repeat in another size and format', async () => {
    const open = async (name: string, image: Sharp): Promise<Photo> =>
      (await openPhoto(name, await image.toBuffer())).photo;
    const large = await flag().resize(900).png().toBuffer();
    const earlier = [await open('other', sharp(large).flop()), await open('first', sharp(large))];
    expect(findRepeated(await open('again', sharp(large).resize(640).jpeg()), earlier)?.file).toBe('first');
    expect(findRepeated(await open('new', sharp(large).flip()), earlier)).toBeUndefined();
  });
});

describe.skipIf(!HAS_DATA)('files from other programs (needs ../shared/data)', () => {
  const read = (path: string): Buffer => readFileSync(join(DATA_FOLDER, 'formats', path));

  it('opens every kind of PNG, and a progressive JPEG', async () => {
    const paths = readdirSync(join(DATA_FOLDER, 'formats/png')).map((name) => `png/${name}`);
    for (const path of [...paths, 'jpeg/video-001.progressive.jpeg']) {
      const { image, photo } = await openPhoto(path, read(path));
      expect(await sharp(image.bytes).metadata()).toMatchObject({
        width: photo.width,
        channels: 3,
        depth: 'uchar',
      });
    }
  });

  it('does not invert a CMYK JPEG', async () => {
    const [cmyk, right] = await Promise.all(
      ['jpeg', 'png'].map(async (type) =>
        Buffer.from((await openPhoto('', read(`jpeg/video-001.cmyk.${type}`))).photo.fingerprint, 'base64'),
      ),
    );
    const differences = [...(cmyk ?? [])].map((byte, at) => Math.abs(byte - (right?.[at] ?? NaN)));
    expect(differences.reduce((sum, each) => sum + each) / differences.length).toBeLessThan(25);
  });

  it('opens a HEIC that is named .jpg', async () => {
    const { image, photo } = await openPhoto('IMG_5195.jpg', read('heic/IMG_5195.HEIC'));
    expect(photo.takenAt).toMatch(/^20\d\d-/);
    expect(image.width / image.height).toBeCloseTo(photo.width / photo.height, 2);
  });
});

describe('an album', () => {
  it('is in order of capture time, and then of name', () => {
    const times: Record<string, string> = { z: '2024-01-02T09:00:00', y: '2024-01-02T10:00:00' };
    const photos = ['11.jpg', 'y', '2.jpg', 'z', '1.jpg'].map((file) => ({
      file,
      takenAt: times[file] ?? null,
    }));
    expect(photos.sort(compareInAlbum).map(({ file }) => file)).toEqual([
      'z',
      'y',
      '1.jpg',
      '2.jpg',
      '11.jpg',
    ]);
  });

  it('passes over what file managers leave', () => {
    expect(
      ['.DS_Store', 'Thumbs.db', '._a.jpg', 'a.jpg', 'thumbs.jpg'].filter((name) => !isJunkFile(name)),
    ).toEqual(['a.jpg', 'thumbs.jpg']);
  });
});
