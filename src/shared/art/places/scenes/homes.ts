import { darken, lighten } from '../../colour';
import { arch, box, dome, every, fill, leaf, line, oval, repeat } from '../../shapes';
import { borrow } from '../kit/borrowed';
import { clock, TRIM } from '../kit/buildings';
import {
  cabinets,
  casement,
  dado,
  floor,
  FLOOR,
  pendant,
  picture,
  potPlant,
  rug,
  shelving,
  standardLamp,
  STANDING,
  STEEL,
  stripes,
  tiling,
  TIMBER,
  view,
  wall,
  wallShelf,
  worktop,
} from '../kit/interior';
import { as, band, LEFT, RIGHT, scatter, TOP } from '../kit/layout';
import { TRUNK } from '../kit/plants';
import { skyColour } from '../kit/sky';
import { choose, unlessProp, type Painter } from '../setting';

export const room: Painter = (setting) => {
  const paper = choose(setting, '#f8e7c9', '#d7e8dc', '#e6def2', '#f8dcd2');
  const accent = choose(setting, '#7fbcb6', '#e59a86', '#eec672');
  return [
    wall(paper),
    stripes(darken(paper, 0.025)),
    floor('#dfb887'),
    rug(choose(setting, '#e9a896', '#a9c6de', '#b7d3b0')),
    casement(setting, 660, 230, accent),
    picture(220, 240, 1, '#8fbf9f'),
    picture(350, 256, 0.62, '#e59a86'),
    unlessProp(setting, 'sofa', borrow('sofa', 260, STANDING, 0.86, accent)),
    standardLamp(40),
    shelving('books', 960, 200, 3),
    potPlant(1010, 264, 0.5),
    clock(1110, 170, 32, accent),
    potPlant(1230, STANDING, 1.1),
    borrow('door', -190, FLOOR, 0.92, '#d9b08a'),
    picture(1480, 240, 1.2, '#8fb0d6'),
  ].join('');
};

export const kitchen: Painter = (setting) => {
  const units = choose(setting, '#9ccbbf', '#f0c987', '#a5bfe0');
  return [
    wall('#fbf0d9'),
    tiling(lighten(units, 0.6), 270, FLOOR),
    floor(choose(setting, '#ecd9bd', '#d9dee6'), 'tiles'),
    casement(setting, 640, 220),
    cabinets(-300, 96, 5, 140, units),
    cabinets(860, 96, 2, 140, units),
    wallShelf('jars', 250, 226, 200),
    line(STEEL, 8, 'M640 372v-40q0-18 18-18t18 18'),
    worktop(-300, 5, units),
    worktop(360, 7, units),
    fill('#c9d1de', box(570, 368, 150, 9, 4)),
    unlessProp(
      setting,
      'stove',
      borrow('stove', 280, STANDING - 4, 0.96) + borrow('pot', 256, 364, 0.6, '#e58f85'),
    ),
    borrow('kettle', 90, 370, 0.75, '#f0b45f'),
    fill('#ec8a6e', oval(910, 338, 13), oval(936, 334, 13)) + borrow('bowl', 924, 370, 0.8, '#8fb5dc'),
    potPlant(470, 370, 0.42),
    unlessProp(setting, 'fridge', borrow('fridge', 1160, STANDING, 1.05)),
    pendant(640, 70, '#ec9a86'),
    borrow('door', 1430, FLOOR, 0.92, '#d9b08a'),
  ].join('');
};

export const bedroom: Painter = (setting) => {
  const paper = choose(setting, '#d6e5f5', '#f8dfe2', '#e1eed6', '#fbeccb');
  const accent = choose(setting, '#f2c879', '#a99bd8', '#82b9d9');
  return [
    wall(paper),
    fill(
      lighten(paper, 0.55),
      scatter(26, [-40, 420], 4, (x, y) => `M${x} ${y}l9-3 3-9 3 9 9 3-9 3-3 9-3-9z`),
    ),
    floor('#e3c197'),
    rug(lighten(accent, 0.3)),
    casement(setting, 720, 210, accent),
    wallShelf('books', 130, 230, 170),
    picture(410, 226, 0.8, '#8fb0d6'),
    unlessProp(
      setting,
      'bed',
      borrow('bed', 240, STANDING + 4, 0.86, choose(setting, '#8db6e4', '#ee9fb0', '#93c9a0')),
    ),
    borrow('drawers', 500, STANDING, 0.66, '#e0b584'),
    line(TRUNK, 6, 'M500 426v-40M486 427h28') + as('lamp', '#f6d58e', 'M482 342h36l16 48h-68z'),
    borrow('cupboard', 1110, STANDING, 0.98, '#e0b584'),
    borrow('blocks', 940, STANDING + 4, 0.7),
    borrow('door', -190, FLOOR, 0.92, '#f1e6d6'),
    picture(1440, 240, 1.1, '#8fbf9f'),
  ].join('');
};

export const bathroom: Painter = (setting) => {
  const tile = choose(setting, '#b9e0e4', '#f5d0d0', '#cfe3c3');
  return [
    wall(lighten(tile, 0.65)),
    tiling(tile, 270, FLOOR),
    floor('#e4e9f0', 'tiles'),
    rug('#f6dc9c'),
    casement(setting, 640, 150),
    line(STEEL, 8, 'M110 420V170q0-30 40-30h20v14') + fill(STEEL, dome(170, 176, 30, 24)),
    wallShelf('jars', 290, 250, 150),
    unlessProp(setting, 'bath', borrow('bath', 270, STANDING + 4, -1)),
    fill(TIMBER, oval(930, 236, 62, 76)) +
      fill('#e6f5fb', oval(930, 236, 53, 67)) +
      line('#ffffff', 6, 'M906 236l34-40M920 256l30-34'),
    unlessProp(setting, 'sink', borrow('sink', 930, STANDING, 0.95)),
    line(STEEL, 7, 'M1060 310h130') +
      fill('#f09c90', box(1080, 302, 88, 126, 8)) +
      fill(TRIM, box(1080, 398, 88, 10)),
    potPlant(1250, STANDING, 0.9),
    pendant(800, 70, tile),
    borrow('door', 1470, FLOOR, 0.92, '#f1e6d6'),
  ].join('');
};

export const hut: Painter = (setting) => {
  const mud = choose(setting, '#e0b284', '#c99f74');
  const pattern =
    line(TRIM, 5, `M${LEFT} 420${repeat(43, () => 'l30-26 30 26')}`) +
    fill(darken(mud, 0.14), band(440, FLOOR));
  const logs = line(
    darken(mud, 0.14),
    4,
    every(150, 500, 50, (y) => `M${LEFT} ${y}H${RIGHT}`),
  );
  return [
    fill(mud, band(TOP)),
    choose(setting, pattern, logs),
    fill('#d3b06c', `M${LEFT} ${TOP}H${RIGHT}V150Q640 60 ${LEFT} 150z`),
    line(
      '#b8934f',
      4,
      every(-600, 1880, 62, (x) => `M${Math.round(640 + (x - 640) * 0.3)} -500L${x} 96`),
    ),
    line(
      '#8f6a48',
      16,
      every(-560, 1840, 400, (x) => `M640 -760L${x} 110`),
      `M${LEFT} 150Q640 60 ${RIGHT} 150`,
    ),
    view(setting, { x: 760, y: 200, width: 150, height: 130 }),
    line('#8f6a48', 12, box(760, 200, 150, 130), 'M835 200v130M60 130V520M1220 130V520'),
    as('ground', '#cfa373', band(FLOOR)),
    as('litter', '#e6c98c', 'M330 596H950l90 96H240z'),
    line('#cf8f68', 5, 'M366 602 296 686M914 602l70 84M392 602l-62 84M888 602l62 84'),
    fill('#d97f62', box(430, 190, 130, 160)) +
      fill(
        '#f6dc9c',
        every(222, 320, 48, (y) => `M451 ${y}l44-20 44 20-44 20z`),
      ),
    fill('#8f6a48', box(130, 290, 200, 11, 3)) +
      borrow('bowl', 180, 290, 0.7, '#b98560') +
      borrow('jug', 280, 290, 0.7, '#d98a62'),
    line('#8f6a48', 3, 'M1040 116v90') + borrow('calabash', 1040, 290, 0.8),
    as('lamp', '#f3dfae', box(648, 170, 30, 40, 10)) +
      line('#8f6a48', 4, 'M663 106v62M648 170h30M648 210h30'),
    borrow('clay pot', 160, STANDING, 1.15),
    borrow('clay pot', 262, STANDING + 2, 0.75, '#b98560'),
    borrow('firewood', 1010, STANDING, 0.9),
    borrow('sack', 1140, STANDING, 0.9),
  ].join('');
};

export const palace: Painter = (setting) => {
  const velvet = choose(setting, '#cf6470', '#6f7fc9', '#5aa58f');
  const gold = '#efc867';
  const tallWindow = (x: number): string =>
    as('sky', skyColour(0.1, setting), dome(x, 171, 65)) +
    view(setting, { x: x - 65, y: 170, width: 130, height: 210 }) +
    line(gold, 9, arch(x, 380, 130, 275), `M${x} 106V380`);
  const column = (x: number): string =>
    fill('#fcf5ea', box(x - 32, -74, 64, 600)) +
    fill(gold, box(x - 44, 496, 88, 34), box(x - 44, 40, 88, 22)) +
    line('#e9dcc8', 4, `M${x - 13} 76V484M${x + 13} 76V484`);
  return [
    wall('#f0dfc8'),
    dado('#e0c7a8', 410),
    floor('#ece4ea', 'tiles'),
    tallWindow(230) + tallWindow(1050),
    fill(darken(velvet, 0.1), box(500, 60, 280, 460)),
    fill(velvet, 'M470 50H640Q620 200 520 260L530 520H470zM810 50H640q20 150 120 210L750 520h60z'),
    fill(gold, box(456, 34, 368, 26, 8), 'M600 36l-10-54 28 22 22-32 22 32 28-22-10 54z'),
    ...[-340, 60, 400, 880, 1220, 1620].map(column),
    as('litter', gold, 'M516 520H764L1640 1600H-360z'),
    as('litter', lighten(velvet, 0.12), 'M528 520H752L1590 1600H-310z'),
    unlessProp(setting, 'throne', borrow('throne', 640, STANDING, 0.82, velvet)),
    line(gold, 5, ...[400, 880].map((x) => `M${x - 24} 236q24 44 48 0M${x} 230v50`)),
    as('lamp', '#f7e3b5', ...[376, 400, 424, 856, 880, 904].map((x) => leaf(x, 232, 0, -30, 0.5))),
  ].join('');
};
