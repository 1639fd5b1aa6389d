import type { Time } from '../../../vocabulary';
import { darken, mix } from '../../colour';
import { oval, repeat } from '../../shapes';
import { HORIZON } from '../../stage';
import { d } from '../../svg';
import { as, band, scalloped, scatter, TOP } from './layout';
import { unlessProp, type Conditions, type Setting } from '../setting';

type Stops = [zenith: string, middle: string, horizon: string];

const CLEAR: Record<Time, Stops> = {
  day: ['#74c0f0', '#a5daf8', '#e2f5fb'],
  sunset: ['#7263b4', '#ee8f94', '#ffd58a'],
  night: ['#161c4a', '#27326f', '#475596'],
};
const OVERCAST: Record<Time, string> = { day: '#a3afc2', sunset: '#9b849f', night: '#2a3052' };
const CLOUD: Record<Time, string> = { day: '#ffffff', sunset: '#ffcdb8', night: '#46518c' };

/** The sky's colour from 0 at the top of the stage to 1 at the horizon. */
export function skyColour(share: number, { time, weather }: Conditions): string {
  const [zenith, middle, horizon] = CLEAR[time];
  const clear = share < 0.5 ? mix(zenith, middle, share * 2) : mix(middle, horizon, share * 2 - 1);
  return mix(clear, OVERCAST[time], { clear: 0, rain: 0.72, snow: 0.55 }[weather]);
}

function cloudColour({ time, weather }: Conditions): string {
  return {
    clear: CLOUD[time],
    rain: darken(OVERCAST[time], 0.14),
    snow: mix(OVERCAST[time], CLOUD[time], 0.55),
  }[weather];
}

/** Flat bands from the top of the backdrop, changing colour between two heights. */
export function bands(from: number, to: number, count: number, colourAt: (share: number) => string): string {
  const top = (index: number): number => (index ? Math.round(from + ((to - from) * index) / count) : TOP);
  return repeat(count, (index) => as('sky', colourAt(index / (count - 1)), band(top(index))));
}

export function cloud(x: number, y: number, size: number): string {
  const [small, large] = [Math.round(size * 0.24), Math.round(size * 0.33)];
  return d`M${x} ${y}a${small} ${small} 0 0 1 ${small * 1.2} ${-small * 1.2}a${large} ${large} 0 0 1 ${large * 1.9} ${-small * 0.2}a${small} ${small} 0 0 1 ${small * 1.5} ${small * 1.4}z`;
}

export function crescent(x: number, y: number, radius: number): string {
  return d`M${x} ${y - radius}a${radius} ${radius} 0 1 0 ${radius * 0.9} ${radius * 1.4}a${radius * 0.85} ${radius * 0.85} 0 0 1 ${-radius * 0.9} ${-radius * 1.4}z`;
}

export function stars(count: number, heights: [number, number]): string {
  const twinkle = (x: number, y: number, index: number): string =>
    index % 4 ? `M${x} ${y}l2-2 2 2-2 2z` : `M${x} ${y}q7-1 8-9 1 8 8 9-7 1-8 9-1-8-8-9z`;
  return as('light', '#fff3c4', scatter(count, heights, 3, twinkle));
}

function sunOrMoon(setting: Setting): string {
  const halo = (colour: string, x: number, y: number, radius: number): string =>
    as('sky', mix(skyColour(y / HORIZON.outdoors, setting), colour, 0.2), oval(x, y, radius));
  if (setting.time === 'night') {
    const moon = halo('#8f9bd8', 900, 150, 72) + as('light', '#fff3c4', crescent(902, 150, 44));
    return (
      stars(44, [-60, 360]) +
      stars(12, [-800, -80]) +
      unlessProp(setting, 'moon', unlessProp(setting, 'full moon', moon))
    );
  }
  const [y, radius, colour] = setting.time === 'day' ? [104, 48, '#ffe58a'] : [318, 72, '#fff0b0'];
  const sun = halo('#ffffff', 900, y, radius * 1.45) + as('light', colour, oval(900, y, radius));
  return unlessProp(setting, 'sun', unlessProp(setting, 'moon', sun));
}

/** Clouds in fair weather; `drift` moves them, so that no two places share a sky. */
function fairClouds(drift: number): string[] {
  const [high, low] = [(drift * 97) % 380, (drift * 53) % 90];
  return [
    cloud(130 + high, 110 + (low % 50), 170),
    cloud(640 - high, 250 + low / 3, 104),
    cloud(1010 + low, 200 + (high % 60), 128),
    cloud(-330, 210, 160),
    cloud(1500, 120, 190),
    cloud(640, -260, 220),
    cloud(260, -520, 180),
  ];
}

export function sky(setting: Setting, drift: number): string {
  const clear = setting.weather === 'clear';
  const clouds = clear
    ? fairClouds(drift)
    : [scalloped(60, 190, 5, TOP), cloud(180, 260, 190), cloud(820, 240, 220)];
  return (
    bands(-40, HORIZON.outdoors, 20, (share) => skyColour(share, setting)) +
    (clear ? sunOrMoon(setting) : '') +
    as('light', cloudColour(setting), ...clouds)
  );
}
