import { darken, lighten, mix } from '../../colour';
import { box, dome, fill, leaf, line, oval, peak, puff } from '../../shapes';
import { d } from '../../svg';
import { borrow } from '../kit/borrowed';
import { TRIM } from '../kit/buildings';
import { land, mountain, rock } from '../kit/land';
import { as, at, band, rolling, scalloped, scatter, TOP } from '../kit/layout';
import { acacia, bush, cactus, fronds, palm, pebbles, pine, tufts } from '../kit/plants';
import { choose, type Painter } from '../setting';

function trunks(colour: string, count: number, foot: number, width: number, seed: number): string {
  const trunk = (x: number, y: number, index: number): string =>
    d`M${x} ${y}l${width / 4} -60V0h${width}V${y - 60}l${width / 4} 60z` +
    (index % 2 ? d`M${x + width} ${y - 190}l50-90h12l-50 120z` : '');
  return fill(colour, scatter(count, [foot, foot + 14], seed, trunk));
}

function greatTrunk(x: number, side: number, colour: string): string {
  return at(
    x,
    552,
    side,
    fill(colour, 'M-84 0q40-30 40-130V-600h88v190l90-110 22 18L44-340v210q0 100 46 130z'),
    line(darken(colour, 0.14), 5, 'M-16-50v-110M14-200v-90M-14-330v-80'),
  );
}

export const forest: Painter = (setting) => {
  const leaves = choose(setting, '#5fae6c', '#dfa052', '#4f9f7f');
  const toadstool = (x: number, y: number, scale: number): string =>
    at(
      x,
      y,
      scale,
      fill(TRIM, box(-6, -22, 12, 22)),
      fill('#e8756a', dome(0, -18, 22, 20)),
      fill(TRIM, oval(-8, -27, 3), oval(7, -30, 3)),
    );
  return [
    fill(mix(leaves, '#dff3e4', 0.68), scalloped(300, 130, 2)),
    trunks('#a9c9b4', 14, 450, 16, 3),
    fill(mix(leaves, '#dff3e4', 0.42), scalloped(432, 100, 4)),
    land('#9bcb78', 462),
    trunks('#ab9a7c', 8, 484, 30, 6),
    fill(lighten(leaves, 0.22), scalloped(140, 130, 8, TOP)),
    as(
      'ground',
      '#d9c896',
      'M640 470q-90 30 0 60 60 30-330 110-300 70-500 300L-500 1600H1900L1300 940q-300-200-330-290 10-70-200-120-150-30-90-60z',
    ),
    greatTrunk(30, 1, '#9a7352'),
    greatTrunk(1250, -1, '#9a7352'),
    greatTrunk(-420, -1, '#9a7352'),
    greatTrunk(1700, 1, '#9a7352'),
    fill(leaves, scalloped(50, 160, 9, TOP)),
    fill(darken(leaves, 0.12), scalloped(-90, 220, 4, TOP)),
    bush(190, 536, 120, leaves),
    bush(1070, 530, 110, leaves),
    toadstool(110, 566, 1) + toadstool(142, 570, 0.7) + toadstool(1170, 566, 0.9),
    tufts('#7db562', [500, 800], 16),
  ].join('');
};

export const jungle: Painter = (setting) => {
  const bloom = choose(setting, '#f57f86', '#f9b84f');
  return [
    fill('#b2e0c0', scalloped(280, 150, 3)),
    trunks('#92c7a8', 10, 450, 20, 5),
    fill('#7cc49a', scalloped(410, 110, 6)),
    palm(330, 480, 0.75),
    palm(960, 480, -0.8),
    fill(
      '#58ad80',
      scatter(9, [484, 496], 2, (x, y) => fronds(x, y, 120)),
    ),
    land('#8dc470', 486),
    greatTrunk(20, 1, '#8d7050'),
    greatTrunk(1270, -1, '#8d7050'),
    line(
      '#4f9a62',
      7,
      'M60 60Q230 330 440 50M820 40Q1010 300 1230 90M540 40q20 90-6 170M1120 60q-20 130 8 260M170 60q20 140-8 250',
    ),
    fill('#4aa06c', scalloped(50, 140, 9, TOP)),
    fill(
      '#62b878',
      scatter(18, [20, 70], 4, (x, y, index) => leaf(x, y, index % 2 ? 50 : -50, 110, 0.4)),
    ),
    fill('#3a8d63', scalloped(-60, 200, 4, TOP)),
    fill(
      '#3f9868',
      fronds(60, 566, 200, 0.42, 0.3),
      fronds(1220, 566, 210, 0.42, 0.3),
      fronds(-260, 566, 200),
      fronds(1520, 566, 200),
    ),
    fill('#72c277', fronds(150, 560, 110), fronds(1120, 560, 116)),
    fill(bloom, puff(96, 470, 14, 14, 5), puff(1176, 456, 15, 15, 5), puff(1128, 300, 11, 11, 5)),
    tufts('#6fae5c'),
  ].join('');
};

export const savanna: Painter = (setting) =>
  [
    fill('#c3c3df', 'M180 424 430 306q60-16 130 0L860 424z'),
    fill('#f8f8ff', 'M430 306q60-16 130 0l50 20-56-4-26 14-34-14-44 12-10-12-50 4z'),
    as('ground', '#d5d3a4', rolling(412, 12, 3, 2)),
    land('#ecd286', 436),
    acacia(760, 444, 0.22, '#aebf7c'),
    acacia(330, 452, 0.3, '#a5b972'),
    acacia(-240, 490, 0.7),
    acacia(1130, 524, choose(setting, 1.05, -0.9)),
    acacia(1620, 470, 0.5),
    borrow('mound', 90, 526, 0.8, '#d3a06c'),
    bush(210, 500, 70, '#a9bb68'),
    bush(940, 478, 54, '#a9bb68'),
    fill('#d1b35f', fronds(20, 570, 90, 0.25, 0.08), fronds(1250, 580, 100, 0.25, 0.08)),
    tufts('#d1b35f', [460, 820], 34),
  ].join('');

export const desert: Painter = (setting) =>
  [
    choose(
      setting,
      fill('#e5ab8a', 'M60 420l50-50 10-70h130l14 70 60 50zM960 420l40-36 8-50h60l6 30h80l50 56z'),
      fill('#edc590', peak(250, 420, 320, 170), peak(470, 420, 200, 104)) +
        fill('#d9aa76', 'M250 250 410 420H290zM470 316l100 104h-76z'),
    ),
    as('ground', '#f7dca8', rolling(404, 26, 3, 3)),
    as('ground', '#edc384', rolling(456, 34, 2, 7)),
    land('#f5d496', 505),
    choose(
      setting,
      cactus(1160, 540, 0.95) + cactus(330, 470, 0.3) + cactus(-180, 540, 0.8),
      palm(1140, 530, 0.85) + palm(1230, 536, -0.6),
    ),
    rock(90, 548, 0.62, '#d9a27c'),
    line(
      '#e6bd7c',
      4,
      scatter(14, [540, 820], 4, (x, y) => `M${x} ${y}q24-10 48 0t48 0`),
    ),
    pebbles('#dcb074', [520, 800], 10),
  ].join('');

export const mountains: Painter = (setting) =>
  [
    mountain(-240, 440, 0.9, '#b5c3e2'),
    mountain(1130, 440, 0.8, '#b5c3e2'),
    mountain(1650, 440, 1, '#a4b3d8'),
    mountain(190, 450, -0.75, '#adbcde'),
    mountain(590, 460, 1.08, '#9dadd4'),
    as('ground', '#93c2ac', rolling(440, 30, 3, 5)),
    fill(
      '#6aa892',
      scatter(22, [474, 490], 5, (x, y, index) => peak(x, y, 36, 56 + ((index * 17) % 30))),
    ),
    land(choose(setting, '#b2d08e', '#cbc6b8'), 492),
    pine(70, 540, 0.85),
    pine(180, 520, 0.52),
    pine(1240, 540, 0.75),
    pine(-260, 540, 0.7),
    rock(1110, 546, 0.8),
    rock(1020, 548, 0.36),
    pebbles('#a9adb0'),
    tufts('#93b973', [530, 800], 12),
  ].join('');

export const cave: Painter = (setting) => {
  const stone = choose(setting, '#8a7fa3', '#a08672');
  const spikes = (count: number, y: number, height: number, seed: number): string =>
    scatter(count, [y, y + 10], seed, (x, foot, index) =>
      peak(x, foot, 56, Math.round(height * (0.5 + ((index * 7) % 5) / 6))),
    );
  const crystals = (x: number, y: number, size: number): string =>
    as('light', '#9fe6e6', fronds(x, y, size, 0.42, 0.2)) +
    as('light', '#dbfbf8', fronds(x, y, size / 2, 0.5, 0.2));
  return [
    fill(darken(stone, 0.38), band(TOP)),
    fill(darken(stone, 0.12), 'M-140 540Q-120 60 330 30 640-40 960 40 1400 80 1420 540z'),
    fill(lighten(stone, 0.1), 'M170 540Q170 200 440 150 660 90 880 160 1110 220 1120 540z'),
    fill(darken(stone, 0.24), 'M480 520Q480 290 620 260 800 240 830 520z'),
    fill(darken(stone, 0.62), 'M550 520Q560 350 640 330 740 330 760 520z'),
    fill(darken(stone, 0.2), spikes(12, 500, 110, 3)),
    land(mix(stone, '#e9d8c4', 0.5), 500),
    fill(darken(stone, 0.42), rolling(40, 30, 5, 2, TOP), spikes(20, 4, -210, 5)),
    rock(60, 556, 1.2, lighten(stone, 0.2)),
    rock(1230, 556, -1.3, lighten(stone, 0.2)),
    crystals(190, 544, 76),
    crystals(1080, 540, 60),
    pebbles(stone),
  ].join('');
};
