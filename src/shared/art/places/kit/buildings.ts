import { darken, lighten } from '../../colour';
import { arch, box, every, fill, line, oval, peak, repeat } from '../../shapes';
import { d, path, stroke } from '../../svg';
import { as, at, band, BOTTOM, LEFT, RIGHT } from './layout';

export const PANE = '#c4e4f2';
export const TRIM = '#fffaf0';

/** A row of windows that light up after dark. */
export function windows(xs: number[], y: number, width: number, height: number, frame = TRIM): string {
  const panes = xs.map((x) => box(x - width / 2, y, width, height)).join('');
  const bars = xs.map((x) => d`M${x} ${y}v${height}M${x - width / 2} ${y + height / 2}h${width}`).join('');
  return as('lamp', PANE, panes) + line(frame, Math.max(3, Math.round(width / 14)), panes, bars);
}

/** A small gabled house for the distance, about 300 tall at scale 1. */
export function cottage(x: number, y: number, scale: number, wall: string, roof: string): string {
  return at(
    x,
    y,
    scale,
    fill(wall, box(-140, -180, 280, 180)),
    as('ground', roof, 'M-168-170-110-280H110l58 110z'),
    fill(darken(roof, 0.2), arch(-60, 0, 62, 130), box(56, -312, 32, 50)),
    as('lamp', PANE, box(20, -126, 76, 66)),
  );
}

export function roundHut(x: number, y: number, scale: number, wall = '#dca572'): string {
  return at(
    x,
    y,
    scale,
    fill(wall, box(-150, -220, 300, 220)),
    fill(darken(wall, 0.12), box(90, -220, 60, 220), box(-150, -34, 300, 34)),
    line(TRIM, 5, `M-144-84${repeat(8, () => 'l18-20 18 20')}`),
    as('lamp', '#7a5544', arch(-20, 0, 92, 166)),
    fill('#e2c078', 'M0-390Q90-270 196-204 0-166-196-204-90-270 0-390z'),
    line('#c9a35c', 4, 'M-20-330-120-210M-6-310-44-200M10-310 40-200M22-330 118-210M-92-276Q0-254 92-276'),
  );
}

export function awning(x: number, y: number, width: number, colour: string): string {
  const stripe = width / 7;
  const strips = (first: number): string =>
    every(
      first,
      6,
      2,
      (index) => d`M${x + index * stripe} ${y}h${stripe}v40a${stripe / 2} 14 0 0 1 ${-stripe} 0z`,
    );
  return (
    fill(colour, strips(0)) +
    fill(TRIM, strips(1)) +
    fill(darken(colour, 0.12), box(x - 4, y - 8, width + 8, 12, 4))
  );
}

export function skyline(y: number, colour: string): string {
  const tower = (x: number, index: number): string => box(x, y - 90 - ((index * 53) % 130), 96, 400);
  const lights = (x: number, index: number): string =>
    box(x + 20 + (index % 3) * 20, y - 70 - ((index * 53) % 130), 14, 18);
  return (
    fill(colour, every(LEFT, RIGHT, 110, tower)) +
    as('lamp', lighten(colour, 0.4), every(LEFT, RIGHT, 110, lights))
  );
}

export function lampPost(x: number, y: number, scale: number): string {
  return at(
    x,
    y,
    scale,
    fill('#6d7690', box(-6, -400, 12, 400), 'M-20 0l8-60h24l8 60z', peak(0, -456, 76, 32)),
    as('lamp', '#eef4f8', 'M-29-456h58l-12 58h-34z'),
  );
}

export function bunting(y: number): string {
  const sag = (x: number): number => Math.round(y + 44 * Math.sin((Math.PI * ((x - LEFT) % 640)) / 640));
  const flags = ['#f08a80', '#f9d56e', '#7cc5d8'].map((colour, index) =>
    fill(
      colour,
      every(
        LEFT + index * 64,
        RIGHT - 64,
        192,
        (x) => `M${x + 10} ${sag(x + 10)}L${x + 50} ${sag(x + 50)} ${x + 30} ${sag(x + 30) + 40}z`,
      ),
    ),
  );
  return line('#a8968f', 2, `M${LEFT} ${y}${repeat(4, () => 'q320 88 640 0')}`) + flags.join('');
}

export function clock(x: number, y: number, radius: number, rim: string): string {
  return (
    fill(rim, oval(x, y, radius)) +
    fill(TRIM, oval(x, y, radius * 0.82)) +
    line('#6d6480', radius / 10, d`M${x} ${y - radius * 0.58}V${y}l${radius * 0.38} ${radius * 0.22}`)
  );
}

/** Paving whose joints run towards the middle of the horizon. */
export function paving(colour: string, from: number, step: number, crossed = true): string {
  const spread = (BOTTOM - 120) / (from - 120);
  const along = every(
    LEFT,
    RIGHT,
    step,
    (x) => `M${x} ${from}L${Math.round(640 + (x - 640) * spread)} ${BOTTOM}`,
  );
  const across = crossed
    ? repeat(8, (row) => `M${LEFT} ${from + 34 * (row + 1) + 9 * row * row}H${RIGHT}`)
    : '';
  return (
    as('ground', colour, band(from)) +
    path(along + across, 'none', { ...stroke(darken(colour, 0.08), 2.5), class: 'litter' })
  );
}
