import { darken, lighten } from '../../colour';
import { arch, box, dome, every, fill, line, oval, peak, repeat } from '../../shapes';
import { borrow } from '../kit/borrowed';
import {
  awning,
  bunting,
  clock,
  cottage,
  lampPost,
  PANE,
  paving,
  skyline,
  TRIM,
  windows,
} from '../kit/buildings';
import { TIMBER } from '../kit/interior';
import { farHills, land, mountain, picketFence } from '../kit/land';
import { as, at, band, LEFT, RIGHT, scalloped } from '../kit/layout';
import { bush, GRASS, palm, pebbles, pine, tree, TRUNK, tufts } from '../kit/plants';
import { cloud } from '../kit/sky';
import { choose, unlessProp, type Painter } from '../setting';

const PAVEMENT = '#ddd6cf';
const FACADES = ['#f2b8a2', '#f8e0a0', '#b5d6e2', '#d9c3e6', '#bfe0c0'] as const;

function facade(index: number): string {
  return FACADES[Math.abs(index) % FACADES.length] ?? TRIM;
}

function stall(x: number, colour: string, left: string, right: string): string {
  const heap = (from: number): string =>
    `M${from} -112a14 14 0 0 1 16-20a14 14 0 0 1 20-14a14 14 0 0 1 26 0a14 14 0 0 1 20 14a14 14 0 0 1 16 20z`;
  return at(
    x,
    528,
    1,
    line(TRUNK, 8, 'M-122-4V-300M122-4V-300'),
    awning(-147, -316, 294, colour),
    fill(left, heap(-106)),
    fill(right, heap(8)),
    fill(TIMBER, box(-132, -112, 264, 112)),
    fill(lighten(colour, 0.3), 'M-138-116H138v46l-46 16-46-16L0-54l-46-16-46 16-46-16z'),
  );
}

export const market: Painter = (setting) =>
  [
    fill(
      '#f0dcc0',
      every(LEFT, RIGHT, 230, (x, index) => box(x, 250 + ((index * 47) % 80), 210, 260)),
      dome(615, 320, 74, 96),
    ),
    as(
      'lamp',
      '#d9bf9f',
      every(LEFT, RIGHT, 115, (x) => arch(x + 48, 400, 30, 54)),
    ),
    palm(830, 470, 0.7),
    land('#ead0a4', 474),
    bunting(110),
    stall(-260, '#86c5a3', '#f3cf74', '#e8756a'),
    stall(150, choose(setting, '#ec8b7d', '#a993d6'), '#f6a54f', '#8cc66e'),
    at(290, 206, 0.56, stall(640, '#f3c862', '#b58ad0', '#e8756a')),
    stall(1130, choose(setting, '#6fb5cf', '#86c5a3'), '#e8756a', '#f6d76b'),
    stall(1540, '#ec8b7d', '#8cc66e', '#f6a54f'),
    borrow('sack', 340, 534, 0.55),
    borrow('clay pot', 944, 534, 0.6),
    pebbles('#d6b684'),
  ].join('');

export const street: Painter = (setting) => {
  const building = (x: number, index: number): string => {
    const colour = facade(index + setting.variant * 2);
    const height = 400 + ((index * 37) % 70);
    const shop = index % 2 === 0;
    return at(
      x,
      516,
      1,
      fill(colour, box(0, -height, 300, height)),
      fill(darken(colour, 0.16), box(-6, -height - 8, 312, 20), box(200, -190, 72, 190)),
      windows([60, 150, 240], -360, 50, 80),
      shop
        ? as('lamp', PANE, box(26, -180, 152, 130)) + awning(10, -226, 280, darken(facade(index + 2), 0.18))
        : windows([96], -176, 110, 106),
    );
  };
  return [
    skyline(330, '#c3dcec'),

    fill('#9ccfa5', cloud(470, 516, 280)),
    tree(640, 516, 0.72),
    building(-700, 0) + building(-400, 1) + building(-100, 2) + building(200, 3),
    building(780, 4) + building(1080, 5) + building(1380, 6) + building(1680, 7),
    paving(PAVEMENT, 514, 150),
    lampPost(520, 534, 0.72),
    as('ground', darken(PAVEMENT, 0.14), band(704)),
    as('ground', '#9a9cad', band(716)),
    line(
      TRIM,
      9,
      every(LEFT, RIGHT, 260, (x) => `M${x} 860h130`),
    ),
  ].join('');
};

export const station: Painter = (setting) => {
  const livery = choose(setting, '#e38577', '#6fa8d0', '#72b598');
  const carriage = (x: number): string =>
    at(
      x,
      514,
      1,
      fill('#f6efe2', box(0, -270, 620, 260, 30)),
      fill(livery, box(0, -110, 620, 100), box(270, -236, 84, 226, 8)),
      as(
        'lamp',
        PANE,
        ...[36, 150, 384, 498].map((left) => box(left, -220, 88, 84, 12)),
        box(288, -220, 48, 84, 8),
      ),
    );
  return [
    skyline(380, '#c9dfee'),
    fill('#a9a6b0', band(440)),
    line('#7f7c8e', 5, `M${LEFT} 480H${RIGHT}M${LEFT} 502H${RIGHT}`),
    unlessProp(setting, 'train', every(-620, 1320, 640, carriage)),
    paving(PAVEMENT, 514, 170),
    as('litter', '#f3d06e', band(524, 534)),
    line(
      '#6f9a98',
      16,
      every(-440, 1720, 540, (x) => (x === 640 ? '' : `M${x} 544V90M${x - 70} 96q70 10 70 90 0-80 70-90`)),
    ),
    fill('#6f9a98', band(-60, 80)),
    fill(TRIM, `M${LEFT} 70${repeat(64, () => 'v30l20 16 20-16v-30')}z`),
    line('#6f9a98', 6, 'M420 110v40'),
    clock(420, 184, 42, '#6f9a98'),
  ].join('');
};

export const school: Painter = (setting) => {
  const brick = choose(setting, '#e9a78a', '#f5dc9c', '#c5dbe6');
  return [
    fill('#93cba0', scalloped(410, 90, 4)),
    land(GRASS, 450),
    fill(brick, box(170, 250, 940, 266)),
    as('ground', '#8f8fae', 'M140 256l50-76h900l50 76z'),
    fill(lighten(brick, 0.25), 'M520 516V200L640 110 760 200V516z'),
    line('#7b7b9c', 16, 'M504 208 640 104 776 208'),
    clock(640, 206, 38, '#7b7b9c'),
    windows([240, 340, 440, 840, 940, 1040], 306, 70, 116),
    fill(darken(brick, 0.12), box(170, 480, 350, 36), box(760, 480, 350, 36)),
    fill(TRIM, arch(640, 516, 156, 226)),
    fill('#6fa3c4', arch(640, 516, 132, 214)),
    line(TRIM, 4, 'M640 304V514M626 420v22M654 420v22'),
    paving('#e2d9cc', 514, 200),
    line('#fffdf6', 4, 'M900 690l-14-34h90l18 34zM886 656l-12-30h84l18 30M874 626l-10-26h78l16 26'),
    borrow('flag', 1170, 526, 1.05, '#f3c862'),
    tree(30, 526, 1),
    tree(1400, 526, 0.95),
    bush(470, 524, 70),
    bush(820, 524, 70),
  ].join('');
};

export const house: Painter = (setting) => {
  const walls = choose(setting, '#fbe6b8', '#c4deea', '#f3c3b3', '#d5e6c3', '#e5d5ef');
  const roof = choose(setting, '#d67f6b', '#7c86a8', '#977565');
  const door = choose(setting, '#5fb0ac', '#e07a6c', '#6f92c9', '#f0bd55');
  return [
    farHills(),
    cottage(1120, 452, 0.5, '#f1ece4', '#c9a99e'),
    fill('#8fc79a', scalloped(446, 70, 2)),
    land(GRASS, 470),
    picketFence(514, 84, TRIM),
    fill(darken(roof, 0.15), box(610, 50, 54, 120)),
    fill(walls, box(150, 220, 620, 310)),
    fill(darken(walls, 0.09), box(150, 220, 620, 28), box(150, 502, 620, 28)),
    as('ground', roof, choose(setting, 'M110 228 220 84H700L810 228z', 'M106 228 460 30 814 228z')),
    as('lamp', PANE, oval(460, 158, 28)) + line(TRIM, 6, oval(460, 158, 28)),
    fill(door, ...[186, 330, 566, 710].map((x) => box(x, 306, 24, 116))),
    windows([270, 650], 308, 108, 112),
    fill(TRIM, arch(460, 530, 132, 256)),
    fill(door, arch(460, 530, 110, 245)),
    as('lamp', PANE, dome(460, 350, 34)),
    fill('#f8d977', oval(496, 424, 7)),
    as('ground', '#efdfbd', 'M400 528H520Q560 640 800 730L1300 1600H500L480 730Q400 630 400 528z'),
    bush(250, 538, 110),
    bush(680, 538, 100),
    fill('#f995b0', oval(220, 506, 6), oval(270, 516, 6), oval(650, 508, 6), oval(700, 518, 6)),
    tree(1230, 536, 1.05),
    tree(-120, 530, 0.9),
    tufts('#86bf66', [560, 800], 14),
  ].join('');
};

export const castle: Painter = (setting) => {
  const stone = choose(setting, '#d9d3e0', '#ecd5ae', '#a9a3bd');
  const roof = choose(setting, '#7f93d0', '#de8672', '#6a5c8f');
  const tower = (x: number, y: number, scale: number): string =>
    at(
      x,
      y,
      scale,
      fill(lighten(stone, 0.15), box(-60, -300, 120, 300), box(-72, -322, 144, 36)),
      fill(darken(stone, 0.06), box(30, -286, 30, 286)),
      fill(roof, peak(0, -322, 164, 130)),
      fill('#f08a80', 'M-2-446v-46l50 14-46 14v18z'),
      as('lamp', '#7d7598', arch(0, -210, 28, 56), arch(0, -100, 22, 44)),
    );
  return [
    mountain(60, 430, 0.6, '#bcc9e6'),
    mountain(1280, 430, 0.7, '#bcc9e6'),
    farHills(),
    land(GRASS, 462),
    tower(530, 420, 0.8) + tower(750, 420, 0.8),
    fill(
      darken(stone, 0.05),
      box(540, 190, 200, 200),
      every(548, 700, 50, (x) => box(x, 168, 32, 24)),
    ),
    as('lamp', '#7d7598', arch(640, 270, 40, 60)),
    fill(
      stone,
      box(300, 310, 680, 206),
      every(364, 900, 58, (x) => box(x, 284, 34, 28)),
    ),
    fill(
      darken(stone, 0.09),
      ...[
        [400, 350],
        [460, 420],
        [390, 470],
        [810, 360],
        [850, 440],
        [770, 470],
      ].map(([x = 0, y = 0]) => box(x, y, 44, 18, 4)),
    ),
    tower(290, 520, 1) + tower(990, 520, 1),
    fill(darken(stone, 0.16), arch(640, 516, 168, 186)),
    fill('#a87c55', arch(640, 516, 136, 170)),
    line('#8a6343', 4, 'M640 348V514M606 358V514M674 358V514'),
    as('ground', '#e9dcbf', 'M572 514H708L1900 1600H-620z'),
    pine(80, 530, 0.7),
    pine(1210, 530, 0.76),
    pebbles('#cdc5a6', [560, 800], 12),
  ].join('');
};
