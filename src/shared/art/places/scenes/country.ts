import { darken, lighten, mix } from '../../colour';
import { box, dome, every, fill, leaf, line, oval } from '../../shapes';
import { borrow } from '../kit/borrowed';
import { cottage, lampPost, roundHut, skyline, TRIM, windows } from '../kit/buildings';
import { farHills, land, picketFence, railFence } from '../kit/land';
import { as, at, band, BOTTOM, LEFT, nearness, RIGHT, rolling, scalloped, scatter } from '../kit/layout';
import { acacia, bush, flowers, GRASS, LEAF, pebbles, tree, tufts } from '../kit/plants';
import { choose, unlessProp, type Painter } from '../setting';

const EARTH = '#e3c493';

function countryside(): string {
  return farHills() + fill('#8fc79a', scalloped(428, 70, 2));
}

export const meadow: Painter = (setting) =>
  [
    farHills(),
    as('ground', '#b9df98', rolling(432, 30, 2, 9)),
    tree(420, 440, 0.24, '#8cc890'),
    tree(476, 444, 0.17, '#8cc890'),
    land(GRASS, 474),
    tree(1150, 526, 0.95, choose(setting, LEAF, '#f3b5c8', '#e3ae5c')),
    tree(-200, 520, 0.8),
    bush(110, 516, 100),
    bush(1010, 520, 60),
    tufts('#86bf66'),
    flowers([490, 780], 16),
  ].join('');

export const field: Painter = (setting) => {
  const crop = choose(setting, '#74b560', '#d9b65a');
  const stalk = (x: number): string =>
    `M${x} 536l2-200h5l2 200zm4-44q-8-62-54-36 30 10 54 36zm0-32q10-64 56-36-32 8-56 36zm0-38q-6-60-48-42 28 14 48 42zm0-30q2-54 42-48-24 20-42 48z`;
  const both = (make: (x: number) => string): string =>
    every(-300, 330, 70, make) + every(950, 1580, 70, make);
  return [
    farHills(),
    cottage(760, 424, 0.2, TRIM, '#d98873'),
    tree(690, 426, 0.2),
    as('ground', mix(crop, '#fbf1c0', 0.7), band(424)),
    line(
      lighten(crop, 0.3),
      9,
      every(-1400, 2680, 170, (x) => `M${Math.round(640 + (x - 640) * 0.42)} 430L${x} 520`),
    ),
    as('ground', '#c9a070', rolling(520, 4, 4, 4)),
    as(
      'litter',
      '#bb9162',
      ...[566, 612, 670, 744, 840].map((y) => rolling(y, 5, 3, y, y + Math.round(nearness(y) * 14))),
    ),
    fill(crop, both(stalk)),
    fill(
      '#f6d76b',
      both((x) => leaf(x + 5, 476, 16, -40)),
    ),
    tufts(crop, [556, 800], 18),
  ].join('');
};

export const farm: Painter = (setting) => {
  const paint = choose(setting, '#d9705f', '#7fa5c4', '#bd9468');
  return [
    countryside(),
    land(GRASS, 446),
    borrow('windmill', 880, 452, 0.32),
    fill('#ccd3de', box(440, 230, 96, 280)) +
      fill('#9eabc0', dome(488, 232, 52, 48), box(440, 320, 96, 6), box(440, 410, 96, 6)),
    railFence(LEFT, RIGHT, 512, 66, '#f6ecd8'),
    as('ground', EARTH, rolling(540, 10, 3, 5)),
    at(
      250,
      530,
      1,
      fill(paint, 'M-190 0V-220L-130-330 0-390 130-330 190-220V0z'),
      line(
        darken(paint, 0.08),
        3,
        every(-150, 150, 50, (x) => `M${x} -2V-280`),
      ),
      line('#7d6f7c', 18, 'M-202-208-136-334 0-396 136-334 202-208'),
      fill(darken(paint, 0.16), box(-96, -200, 192, 200)),
      line(TRIM, 9, 'M-96-4V-200H96V-4M0-200V-4M-96-200 0-4 96-200M-96-4 0-200 96-4'),
      windows([0], -316, 64, 64),
    ),
    tree(1230, 524, 0.9),
    unlessProp(setting, 'haystack', borrow('haystack', 1050, 540, 0.68)),
    pebbles('#cfac78'),
    tufts('#d9b75f', [560, 800], 10),
  ].join('');
};

export const garden: Painter = (setting) => {
  const blooms = (colour: string, seed: number): string =>
    fill(
      colour,
      scatter(12, [470, 512], seed, (x, y) => oval(x, y, 8)),
    );
  return [
    cottage(960, 452, 0.7, '#f6e6cf', '#d9a08c'),
    tree(480, 450, 0.62, '#93cb94'),
    fill('#86c28c', scalloped(384, 100, 3)),
    picketFence(506, 140, choose(setting, '#fdf6e8', '#dcb588', '#bcdde0')),
    land(GRASS, 504),
    fill('#63b06c', scalloped(498, 64, 6, 524)),
    blooms('#f995b0', 1) + blooms('#ffdc6e', 2) + blooms('#ffffff', 5),
    as('ground', '#b58c62', band(522, 532)),
    tree(70, 546, 1.15),
    fill(
      '#ec7468',
      oval(-20, 230, 11),
      oval(60, 170, 11),
      oval(130, 216, 11),
      oval(186, 262, 11),
      oval(30, 262, 11),
    ),
    borrow('flower', 1160, 546, 1.6, '#fbd050'),
    borrow('flower', 1226, 550, 1.9, '#fbd050'),
    tufts('#86bf66', [560, 800]),
  ].join('');
};

export const park: Painter = (setting) =>
  [
    skyline(390, '#c3dcec'),
    fill('#93cba0', scalloped(416, 90, 2)),
    land(GRASS, 442),
    as('water', '#8fd0e8', oval(700, 474, 170, 17)),
    tree(400, 462, 0.48, '#86c47f'),
    tree(930, 460, 0.42, choose(setting, '#f3b9cb', '#e8b867')),
    as('ground', '#f0e0b8', rolling(536, 12, 2, 3)),
    as('ground', GRASS, rolling(590, 14, 2, 3)),
    as('ground', darken(GRASS, 0.05), rolling(704, 18, 3, 8)),
    tree(70, 524, 1.08),
    tree(1250, 520, 0.98, '#7fc06a'),
    tree(-330, 520, 0.9),
    unlessProp(setting, 'bench', borrow('bench', 1060, 520, 0.55)),
    lampPost(270, 524, 0.66),
    tufts('#86bf66', [610, 820], 16),
    flowers([478, 512], 8),
  ].join('');

export const playground: Painter = (setting) =>
  [
    skyline(380, '#c9dfee'),
    fill('#93cba0', scalloped(410, 90, 4)),
    land(GRASS, 446),
    railFence(LEFT, RIGHT, 470, 56, TRIM),
    tree(900, 474, 0.6),
    tree(-120, 500, 0.95),
    tree(1400, 500, 0.95),
    as('ground', choose(setting, '#f2d7a6', '#e9b9a0'), rolling(500, 6, 2, 3)),
    line('#fff8e8', 4, 'M1000 700l-22-40h110l28 40zM978 660l-19-34h104l25 34M959 626l-16-28h98l22 28'),
    unlessProp(setting, 'swing', borrow('swing', 200, 526, 0.7, '#ee8b7e')),
    unlessProp(setting, 'slide', borrow('slide', 1080, 528, -0.78, '#f6c65a')),
    unlessProp(setting, 'seesaw', borrow('seesaw', 730, 514, 0.42)),
    pebbles('#dfbf8a', [560, 800], 12),
  ].join('');

export const pitch: Painter = (setting) => {
  const seats = choose(setting, '#8fb5dc', '#e59a90');
  const floodlight = (x: number): string =>
    line('#9aa5b8', 8, `M${x} 440V170`) +
    fill('#9aa5b8', box(x - 44, 124, 88, 54, 6)) +
    as(
      'lamp',
      TRIM,
      every(x - 26, x + 26, 26, (bulb) => oval(bulb, 151, 10)),
    );
  return [
    fill('#93cba0', scalloped(400, 90, 4)),
    floodlight(130),
    floodlight(1150),
    fill('#dfe5ee', box(300, 300, 680, 130)),
    line(
      seats,
      13,
      every(326, 402, 25, (y) => `M324 ${y}h190m30 0h190m30 0h190`),
    ),
    fill(darken(seats, 0.12), 'M270 304l30-36h680l30 36z'),
    fill(TRIM, band(416, 452)),
    fill(
      '#f6d27a',
      every(LEFT, RIGHT, 320, (x) => box(x, 416, 160, 36)),
    ),
    as('ground', '#93cf74', band(450)),
    as('litter', '#a3d882', band(474, 504), band(542, 590), band(650, 726), band(820, 940)),
    line('#f4fbee', 5, `M${LEFT} 486H${RIGHT}M640 486V${BOTTOM}`, oval(640, 620, 250, 52)),
    unlessProp(setting, 'goal', borrow('goal', 1130, 520, 0.62).replace('#8e96ab', '#e8eef4')),
    borrow('flag', 60, 490, 0.3),
  ].join('');
};

export const road: Painter = (setting) => {
  const surface = choose(setting, EARTH, '#b0b2bf');
  return [
    farHills(),
    land(GRASS, 436),
    as('ground', surface, 'M770 432q-90 14-20 36 70 26-130 84h330q60-60-110-88-90-18-54-32z'),
    cottage(930, 440, 0.2, TRIM, '#d98873'),
    tree(1010, 446, 0.28),
    railFence(LEFT, 500, 524, 60, '#c9a578'),
    tree(130, 516, 0.95),
    tree(1420, 516, 0.9),
    bush(1200, 526, 110),
    as('ground', surface, rolling(544, 4, 3, 3)),
    choose(
      setting,
      pebbles('#cfac78', [560, 700]),
      line(
        TRIM,
        7,
        every(LEFT, RIGHT, 200, (x) => `M${x} 616h100`),
      ),
    ),
    as('ground', darken(GRASS, 0.05), rolling(714, 6, 4, 8)),
    unlessProp(setting, 'sign', borrow('sign', 1080, 536, 0.6)),
    tufts('#86bf66', [730, 860]),
    flowers([470, 526], 5),
  ].join('');
};

export const village: Painter = (setting) => {
  const huts = [
    acacia(640, 458, 0.56),
    roundHut(450, 474, 0.42, '#e3b485'),
    roundHut(830, 470, 0.38),
    line(
      '#b8946a',
      6,
      every(250, 370, 15, (x) => `M${x} 506v-${62 + (x % 4) * 4}`),
      'M244 470H376',
    ),
    roundHut(130, 528, 0.92),
    roundHut(1130, 522, -0.82, '#d99870'),
    roundHut(-330, 510, 0.7),
    roundHut(1560, 510, 0.7),
    borrow('clay pot', 300, 536, 0.55),
  ];
  const cottages = [
    tree(640, 462, 0.56),
    cottage(440, 476, 0.5, '#f6d9c0', '#b98a7a'),
    cottage(840, 474, -0.46, '#dfe9ee', '#d98873'),
    cottage(130, 526, 1.1, TRIM, '#d98873'),
    cottage(1140, 522, -1.05, '#f8e3a8', '#8f9cb8'),
    cottage(-330, 510, 0.9, '#dfe9ee', '#b98a7a'),
    cottage(1560, 510, 0.9, TRIM, '#d98873'),
  ];
  return [
    countryside(),
    land('#e8c796', 448),
    ...choose(setting, huts, cottages),
    bush(960, 520, 64),
    pebbles('#d3ac78'),
    tufts('#b3bd70', [500, 800], 10),
  ].join('');
};
