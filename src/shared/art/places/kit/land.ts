import { darken, lighten } from '../../colour';
import { every, fill, line } from '../../shapes';
import { d } from '../../svg';
import { WATER_COLOUR } from '../info';
import { as, at, band, LEFT, nearness, RIGHT, rolling, scatter } from './layout';

export function farHills(colour = '#a9d6c3', seed = 1): string {
  return (
    as('ground', lighten(colour, 0.3), rolling(372, 44, 4, seed)) +
    as('ground', colour, rolling(402, 30, 3, seed + 1))
  );
}

/** Open ground from `y` down, a little darker as it comes nearer. */
export function land(colour: string, y = 450): string {
  return (
    as('ground', lighten(colour, 0.14), rolling(y, 8, 3, 4)) +
    as('ground', colour, rolling(Math.max(y + 50, 548), 14, 2, 6)) +
    as('ground', darken(colour, 0.05), rolling(694, 20, 3, 8))
  );
}

export function ripples(heights: [number, number], count = 14): string {
  return line(
    lighten(WATER_COLOUR, 0.55),
    3.5,
    scatter(count, heights, 2, (x, y) => `M${x} ${y}h${Math.round(nearness(y) * 90)}`),
  );
}

export function mountain(x: number, y: number, scale: number, colour: string): string {
  return at(
    x,
    y,
    scale,
    fill(colour, 'M-400 0-190-190-150-170 0-360 130-220l40 14L400 0z'),
    fill(darken(colour, 0.12), 'M0-360 130-220l40 14L400 0H90L10-130l34-80z'),
    fill('#fafcff', 'M0-360 98-254 56-268 34-228-6-270-44-236-52-264-92-244z'),
  );
}

export function rock(x: number, y: number, scale: number, colour = '#b5b3c2'): string {
  return at(
    x,
    y,
    scale,
    fill(colour, 'M-90 0l10-50 44-40 60-2 50 34L92 0z'),
    fill(darken(colour, 0.12), 'M24-92l50 34L92 0H10l24-40z'),
  );
}

export function railFence(from: number, to: number, y: number, height: number, colour: string): string {
  const rails = d`M${from} ${y - height * 0.75}H${to}M${from} ${y - height * 0.35}H${to}`;
  return line(
    colour,
    height / 8,
    rails,
    every(from, to, Math.round(height * 1.3), (x) => `M${x} ${y}v${-height}`),
  );
}

export function picketFence(y: number, height: number, colour: string): string {
  const rails = band(y - height * 0.75, y - height * 0.62) + band(y - height * 0.3, y - height * 0.17);
  const picket = (x: number): string => `M${x} ${y}v${12 - height}l14-12 14 12V${y}z`;
  return fill(darken(colour, 0.12), rails) + fill(colour, every(LEFT, RIGHT, 44, picket));
}
