import { describe, expect, it } from 'vitest';
import { openImage, RGBA, toRgba } from '../../../src/main/images';
import { openArt } from '../../../src/main/images/own-art';
import { paperPhoto, SNOWMAN } from './paper-photo';

const svgOf = (body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200">${body}</svg>`;
const pngOf = (body: string): Promise<Uint8Array> => openImage(svgOf(body)).png().toBuffer();

async function cut(
  bytes: Uint8Array,
): Promise<{ width: number; height: number; at(x: number, y: number): number[] }> {
  const art = await openArt({ name: 'a.png', bytes, cutOut: true });
  const { data, width, height } = await toRgba(openImage(art.bytes));
  const at = (x: number, y: number): number[] => {
    const start = (Math.floor(y * height) * width + Math.floor(x * width)) * RGBA;
    return [...data.slice(start, start + RGBA)];
  };
  return { width: art.width, height: art.height, at };
}

describe('cutting out', () => {
  it.each([false, true])(
    'takes uneven paper away and keeps the white inside (on a table: %s)',
    async (onTable) => {
      const { width, height, at } = await cut(await paperPhoto({ onTable }));
      expect(Math.abs(width - SNOWMAN.width)).toBeLessThan(8);
      expect(Math.abs(height - SNOWMAN.height)).toBeLessThan(8);
      for (const corner of [at(0.02, 0.02), at(0.98, 0.98), at(0.03, 0.42)]) expect(corner[3]).toBe(0);
      for (const inside of [at(0.4, 0.25), at(0.5, 0.75)]) expect(Math.min(...inside)).toBeGreaterThan(235);
      const [red = 0, green = 0, , alpha] = at(0.5, 0.44);
      expect([red > 200, green < 90, alpha]).toEqual([true, true, 255]);
    },
  );

  it('cuts out a drawing that touches every edge', async () => {
    const { at } = await cut(
      await pngOf(
        '<rect width="200" height="200" fill="#fff"/><circle cx="100" cy="100" r="102" fill="#37c"/>',
      ),
    );
    expect([at(0.03, 0.03), at(0.97, 0.03), at(0.97, 0.97), at(0.5, 0.5)].map((pixel) => pixel[3])).toEqual([
      0, 0, 0, 255,
    ]);
  });

  it('only trims a picture that is cut out already, even a white one', async () => {
    const { width, height, at } = await cut(
      await pngOf('<rect x="20" y="50" width="40" height="100" fill="#fff"/>'),
    );
    expect([width, height, at(0.1, 0.1)]).toEqual([40, 100, [255, 255, 255, 255]]);
  });

  it('leaves a picture whole that is not on paper', async () => {
    const { width, at } = await cut(
      await pngOf('<rect width="200" height="200" fill="#284"/><circle cx="90" cy="90" r="40"/>'),
    );
    expect([width, at(0, 0)[3]]).toEqual([200, 255]);
  });

  it('gives a vector drawing its own size', async () => {
    const { width } = await cut(new TextEncoder().encode(svgOf('<rect x="50" width="100" height="90"/>')));
    expect(width).toBeCloseTo(100, -0.5);
  });

  it('names a file that is empty, cut short, blank or no picture', async () => {
    const blank = await pngOf('<rect width="200" height="200" fill="#fff"/>');
    await expect(cut(new Uint8Array())).rejects.toThrow('a.png: the file is empty.');
    await expect(cut(blank.slice(0, 120))).rejects.toThrow(/^a\.png: .*damaged/);
    await expect(cut(blank)).rejects.toThrow('a.png: the picture is blank.');
    await expect(cut(new TextEncoder().encode('hello'))).rejects.toThrow(/^a\.png: this is not a/);
  });
});
