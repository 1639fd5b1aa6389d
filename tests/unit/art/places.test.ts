import { Resvg } from '@resvg/resvg-js';
import { describe, expect, it } from 'vitest';
import { colourDistance, lightness } from '../../../src/shared/art/colour';
import { drawPlace, type Setting } from '../../../src/shared/art/places';
import { PLACE_INFO } from '../../../src/shared/art/places/info';
import { inLight, SEALED } from '../../../src/shared/art/places/light';
import { BACKDROP } from '../../../src/shared/art/stage';
import type { Box } from '../../../src/shared/geometry';
import { PLACES, TIMES, WEATHERS, type Place } from '../../../src/shared/vocabulary';

const DAY: Setting = { time: 'day', weather: 'clear', variant: 0 };
const SIDE = 32;

/** The colours of a small picture of one part of a place, as #rrggbbaa. */
function colours(place: Place, setting: Setting, { x, y, width, height }: Box = BACKDROP): string[] {
  const page = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}" viewBox="${x} ${y} ${width} ${height}" preserveAspectRatio="none">${drawPlace(place, setting).back}</svg>`;
  const { pixels } = new Resvg(page, { font: { loadSystemFonts: false }, shapeRendering: 1 }).render();
  return Array.from(
    { length: SIDE * SIDE },
    (_, index) => `#${pixels.toString('hex', index * 4, index * 4 + 4)}`,
  );
}

function brightness(place: Place, setting: Setting): number {
  return colours(place, setting).reduce((sum, colour) => sum + lightness(colour), 0);
}

describe.each(PLACES)('%s', (place) => {
  const sealed = SEALED.includes(place);

  it('covers the whole backdrop', () => {
    expect(colours(place, DAY).filter((colour) => !colour.endsWith('ff'))).toEqual([]);
  });

  it('is a small amount of flat, plain markup in every light', () => {
    for (const [variant, time] of TIMES.entries()) {
      for (const weather of WEATHERS) {
        const { back, front } = drawPlace(place, { time, weather, variant });
        expect(back + front).not.toMatch(
          / id=|url\(|NaN|undefined|<(?!path|\/?g)|(fill|stroke)="(?!none"|#[0-9a-f]{6}")/,
        );
        expect(back.length).toBeLessThan(18_000);
      }
    }
  });

  it('has weather in front only under an open sky', () => {
    expect(drawPlace(place, DAY).front).toBe('');
    expect(drawPlace(place, { ...DAY, weather: 'rain' }).front === '').toBe(
      sealed || PLACE_INFO[place].indoors,
    );
  });

  it('is darker at night, if daylight reaches it', () => {
    expect(brightness(place, { ...DAY, time: 'night' }) < brightness(place, DAY)).toBe(!sealed);
  });

  it('has another variant', () => {
    expect(drawPlace(place, { ...DAY, variant: 1 }).back).not.toBe(drawPlace(place, DAY).back);
  });
});

describe('places', () => {
  it('have water of the stated colour at the stated line', () => {
    const night: Setting = { ...DAY, time: 'night' };
    for (const place of PLACES) {
      const { water } = PLACE_INFO[place];
      if (!water) continue;
      const found = colours(place, night, { x: 100, y: water.y, width: 1080, height: 4 });
      const wet = found.filter(
        (colour) => colourDistance(colour, inLight(water.colour, place, night)) < 0.02,
      );
      expect(wet.length / found.length, place).toBeGreaterThan(0.7);
    }
  });

  it('show rain through an indoor window', () => {
    expect(drawPlace('kitchen', { ...DAY, weather: 'rain' }).back).toContain('class="weather"');
  });

  it('leave out what the frame has as a prop', () => {
    const size = (place: Place, props: string[]): number => drawPlace(place, { ...DAY, props }).back.length;
    expect(size('bedroom', ['bed'])).toBeLessThan(size('bedroom', ['apple']));
    expect(size('meadow', ['sun'])).toBeLessThan(size('meadow', ['apple']));
  });
});
