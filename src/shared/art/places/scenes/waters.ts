import { darken, lighten, mix } from '../../colour';
import { fill, line, oval, peak, repeat } from '../../shapes';
import { d } from '../../svg';
import { WATER_COLOUR } from '../info';
import { borrow } from '../kit/borrowed';
import { TRIM } from '../kit/buildings';
import { farHills, land, mountain, ripples, rock } from '../kit/land';
import { as, at, band, nearness, rolling, scalloped, scatter } from '../kit/layout';
import { bush, fronds, GRASS, palm, pebbles, pine, tree, tufts } from '../kit/plants';
import { bands, cloud } from '../kit/sky';
import { choose, type Painter } from '../setting';

const SAND = '#f8e2b0';

function sailingBoat(x: number, y: number, scale: number): string {
  return at(
    x,
    y,
    scale,
    fill(TRIM, 'M0-24V-130L62-24zM-8-24V-104L-52-24z'),
    fill('#e07f6f', 'M-62-16H70L48 6H-44z'),
  );
}

function openWater(horizon: number): string {
  return (
    as('water', darken(WATER_COLOUR, 0.08), band(horizon)) +
    as('water', WATER_COLOUR, rolling(horizon + 34, 4, 8, 2))
  );
}

export const beach: Painter = (setting) =>
  [
    fill('#a9d6c8', 'M-640 402Q-300 270-20 350 120 310 330 402z'),
    fill('#8cc7b0', 'M-500 402Q-100 300 190 402z'),
    openWater(400),
    ripples([420, 505]),
    sailingBoat(720, 412, 0.42),
    as('water', '#8fd8e6', rolling(520, 8, 5, 3)),
    as('water', '#f6fdff', rolling(534, 9, 7, 5)),
    as('ground', darken(SAND, 0.06), rolling(545, 7, 5, 3)),
    as('ground', SAND, rolling(562, 8, 4, 9)),
    as('ground', '#f3d69b', rolling(700, 22, 3, 8)),
    pebbles('#e3c185', [580, 820]),
    choose(
      setting,
      rock(40, 556, 0.7) + rock(120, 560, 0.36),
      borrow('lighthouse', 90, 372, 0.3),
      borrow('canoe', 90, 562, 0.5),
    ),
    palm(1330, 556, 0.85),
    palm(1226, 562, -1.05),
    palm(-200, 566, 1),
    borrow('starfish', 1190, 712, 0.5, '#f4a58a'),
  ].join('');

export const sea: Painter = (setting) => {
  const crest = (x: number, y: number): string => {
    const width = Math.round(nearness(y) * 36);
    return d`M${x} ${y}q${width * 0.7} 0 ${width} ${-width / 3}q${width * 0.3} ${width / 3} ${width} ${width / 3}`;
  };
  return [
    fill('#a3d2c6', 'M960 412q70-64 150-36 60-20 150 36z'),
    choose(setting, borrow('lighthouse', 1090, 378, 0.17), palm(1090, 380, 0.2)),
    openWater(410),
    sailingBoat(230, 420, 0.36),
    as('water', darken(WATER_COLOUR, 0.05), rolling(690, 14, 7, 5)),
    as('water', darken(WATER_COLOUR, 0.11), rolling(790, 20, 6, 7)),
    line('#d5f1fa', 4, scatter(36, [440, 860], 4, crest)),
  ].join('');
};

export const underwater: Painter = (setting) => {
  const weed = (x: number, y: number, index: number): string =>
    `M${x} ${y}q-22-30 0-60${repeat(1 + (index % 4), () => 't0-60')}`;
  const coral = (x: number, y: number, scale: number, colour: string): string =>
    at(x, y, scale, line(colour, 20, 'M0 0V-140M0-40q-56-6-58-80M0-66q50-4 54-84M-50-76l-40-14M44-96l40-10'));
  const fish = (x: number, y: number): string => `M${x} ${y}q18-16 36 0-18 16-36 0l-12 9v-18z`;
  return [
    bands(-100, 520, 14, (share) => mix('#86dbe8', '#3c9bcb', share)),
    as('sky', '#8fdcec', 'M260-1200h200L170 330zM760-1200h260L560 380zM1300-1200h200L980 300z'),
    fill('#3a8fc0', scalloped(450, 150, 3)),
    fill('#a9e4f2', scatter(12, [120, 360], 6, fish)),
    line('#3fa5ab', 14, scatter(12, [500, 520], 3, weed)),
    land('#e8d9a8', 515),
    line(
      '#56bb8c',
      18,
      weed(40, 550, 3),
      weed(84, 556, 2),
      weed(1240, 552, 3),
      weed(-160, 560, 2),
      weed(1440, 560, 3),
    ),
    coral(190, 540, 0.9, choose(setting, '#f5979b', '#f7c56e')),
    coral(1110, 540, -1.05, choose(setting, '#f7ad7a', '#c79be0')),
    rock(1190, 552, 0.8, '#8f9cc8'),
    rock(110, 556, 0.55, '#8f9cc8'),
    fill('#c79be0', cloud(980, 540, 80), cloud(250, 544, 64)),
    line(
      '#d5f5fb',
      2.5,
      scatter(18, [20, 440], 8, (x, y, index) => oval(x, y, 5 + (index % 3) * 4)),
    ),
    pebbles('#d2c08c'),
    borrow('starfish', 90, 700, 0.6, '#f4a58a'),
  ].join('');
};

function nearBank(): string {
  return [
    as('ground', '#e6d6a2', rolling(538, 7, 4, 3)),
    as('ground', GRASS, rolling(552, 6, 4, 3)),
    as('ground', darken(GRASS, 0.05), rolling(694, 20, 3, 8)),
    tufts('#86bf66', [580, 820]),
    borrow('reeds', 70, 560, 0.7),
    borrow('reeds', 1210, 562, -0.8),
  ].join('');
}

export const river: Painter = (setting) =>
  [
    farHills(),
    fill('#86c296', scalloped(404, 80, 2)),
    as('ground', lighten(GRASS, 0.15), rolling(424, 6, 3, 4)),
    choose(
      setting,
      tree(180, 440, 0.66) + tree(1060, 438, 0.5, '#8cc66e'),
      palm(160, 440, 0.62) + palm(1080, 440, -0.5),
    ),
    tree(-220, 440, 0.55),
    tree(1420, 440, 0.7),
    bush(420, 440, 70),
    bush(880, 442, 56),
    as('ground', '#c9ab78', rolling(448, 7, 4, 5)),
    as('water', WATER_COLOUR, rolling(458, 7, 4, 5)),
    line(
      '#c3eaf7',
      3.5,
      scatter(13, [474, 526], 2, (x, y) => `M${x} ${y}q18-7 36 0t36 0`),
    ),
    rock(330, 476, 0.3),
    rock(980, 484, 0.36),
    nearBank(),
  ].join('');

export const lake: Painter = (setting) =>
  [
    choose(setting, mountain(330, 410, 0.62, '#aebfe0') + mountain(1130, 410, 0.48, '#b9c9e6'), farHills()),
    as('ground', '#9ccfb2', rolling(392, 20, 3, 2)),
    fill(
      '#6fb195',
      scatter(34, [416, 420], 5, (x, y, index) => peak(x, y, 44, 50 + ((index * 17) % 44))),
    ),
    as('water', lighten(WATER_COLOUR, 0.25), band(414)),
    as('water', WATER_COLOUR, rolling(446, 4, 6, 2)),
    ripples([428, 520]),
    fill('#7cc784', oval(230, 506, 28, 7), oval(290, 520, 22, 6), oval(1020, 512, 30, 8)),
    fill('#fbc1d4', fronds(232, 504, 16, 0.6, 0.4), fronds(1020, 510, 18, 0.6, 0.4)),
    nearBank(),
    tree(-50, 560, 1.15),
    pine(1360, 560, 1.1),
  ].join('');

export const arctic: Painter = (setting) =>
  [
    mountain(180, 410, 0.66, '#c9def2'),
    mountain(-360, 410, 0.5, '#c9def2'),
    mountain(1380, 410, 0.6, '#c9def2'),
    as('water', '#6fb6dc', band(404)),
    fill(
      '#f4fbff',
      'M640 436l30-70 40 10 44-66 50 60 30-6 36 72zM420 440l16-16h70l20 16zM980 446l20-20h90l14 20z',
    ),
    fill('#c4e2f4', 'M754 310l50 60 30-6 36 72H770z'),
    as('ground', '#dcecf9', rolling(466, 12, 4, 2)),
    land('#f3f9ff', 500),
    choose(setting, borrow('igloo', 1150, 520, -0.55), pine(1150, 520, 0.7, '#a5cfcb')),
    rock(90, 536, 0.8, '#cfe6f7'),
    line(
      '#d0e2f3',
      4,
      scatter(14, [540, 800], 4, (x, y) => `M${x} ${y}q36-12 76 0`),
    ),
  ].join('');
