import { Resvg } from '@resvg/resvg-js';
import { describe, expect, it } from 'vitest';
import { drawProp } from '../../../src/shared/art/props';
import { PROPS } from '../../../src/shared/art/props/catalogue';
import { DRAWINGS } from '../../../src/shared/art/props/drawn';
import collection from '../../../src/shared/art/props/emoji.generated.json';
import type { PropArt } from '../../../src/shared/art/stage';

function drawn(name: string, colour: string | null = null): PropArt {
  const art = drawProp(name, colour);
  if (!art) throw new Error(`No art for ${name}`);
  return art;
}

const ALL = PROPS.map(({ name, picture }) => ({ name, picture, art: drawn(name) }));

function namesWhere(faulty: (art: PropArt) => boolean, props = ALL): string[] {
  return props.filter(({ art }) => faulty(art)).map(({ name }) => name);
}

describe('drawProp', () => {
  it('has nothing for a name that is not in the catalogue', () => {
    expect(drawProp('constructor', null)).toBeUndefined();
  });

  it('ships no picture that the catalogue does not use', () => {
    const used = (source: string): Set<string> =>
      new Set(ALL.filter(({ picture }) => picture.source === source).map(({ picture }) => picture.name));
    expect(new Set(Object.keys(collection.emoji))).toEqual(used('emoji'));
    expect(new Set(Object.keys(DRAWINGS))).toEqual(used('drawn'));
  });

  it('writes markup that any number of props can share a page with', () => {
    expect(namesWhere(({ svg, front }) => / id=|url\(|href|NaN|undefined/.test(svg + front))).toEqual([]);
  });

  it('stands everything on the origin, large enough to see and small enough for a frame', () => {
    expect(namesWhere(({ box }) => box.y !== -box.height || box.x !== -box.width / 2)).toEqual([]);
    expect(namesWhere(({ box }) => Math.max(box.width, box.height) < 30 || box.height > 640)).toEqual([]);
  });

  it('keeps its anchors within its box', () => {
    const astray = ({ box, top, grip, inside }: PropArt): boolean =>
      [top, grip, inside].some(({ x, y }) => Math.abs(x) > box.width / 2 + 1 || y > 1 || y < box.y - 1);
    expect(namesWhere(astray)).toEqual([]);
  });

  it('gives the box that a renderer measures', () => {
    const loose = ({ svg, front, box }: PropArt): boolean => {
      const page = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${svg}${front}</svg>`;
      const measured = new Resvg(page, { font: { loadSystemFonts: false } }).getBBox();
      const slack = 14 + 0.04 * Math.max(box.width, box.height);
      return (
        !measured ||
        (['x', 'y', 'width', 'height'] as const).some((side) => Math.abs(measured[side] - box[side]) > slack)
      );
    };
    expect(
      namesWhere(
        loose,
        ALL.filter(({ picture }) => picture.source !== 'puppet'),
      ),
    ).toEqual([]);
  });

  it('keeps the order of real sizes', () => {
    const heights = ['ant', 'apple', 'bucket', 'chair', 'door', 'tree'].map((name) => drawn(name).box.height);
    expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  });

  it.each(['apple', 'ball', 'horse'])('repaints the %s', (name) => {
    expect(drawn(name).svg).not.toContain('#1234ab');
    expect(drawn(name, '#1234ab').svg).toContain('#1234ab');
  });

  it.each(['boat', 'canoe', 'car', 'bath', 'bed', 'cage'])(
    'draws a part of the %s over whoever is in it',
    (name) => {
      expect(drawn(name).front).toContain('<path');
    },
  );
});
