import { darken, lighten } from '../../colour';
import { WOOD } from '../../props/drawn/pens';
import { box, every, fill, line, repeat } from '../../shapes';
import { borrow } from '../kit/borrowed';
import { clock, TRIM } from '../kit/buildings';
import {
  cabinets,
  casement,
  dado,
  floor,
  FLOOR,
  pendant,
  potPlant,
  shelving,
  STANDING,
  STEEL,
  TIMBER,
  view,
  wall,
  wallShelf,
  wares,
  worktop,
} from '../kit/interior';
import { as, at, LEFT, RIGHT } from '../kit/layout';
import { underSky } from '../light';
import { choose, unlessProp, type Painter } from '../setting';

export const office: Painter = (setting) => {
  const workstation = (x: number): string =>
    borrow('desk', x, STANDING, 0.95, '#e0cdb2') +
    at(
      x - 20,
      405,
      1,
      fill('#737b92', box(-56, -96, 112, 74, 6), box(-6, -24, 12, 22), box(-28, -5, 56, 5)),
      as('light', '#c9e8f6', box(-49, -89, 98, 60)),
    );
  return [
    wall(choose(setting, '#e4ebf1', '#f0eadf')),
    floor('#b9c4d2', 'tiles'),
    view(setting, { x: 420, y: 110, width: 440, height: 270 }),
    as(
      'light',
      underSky('#aec7dd', setting),
      every(424, 790, 73, (x, index) => box(x, 240 + ((index * 47) % 80), 66, 140 - ((index * 47) % 80))),
    ),
    as(
      'lamp',
      '#dcebf5',
      every(438, 810, 73, (x) => box(x, 330, 12, 16) + box(x + 24, 352, 12, 16)),
    ),
    line(TRIM, 10, box(420, 110, 440, 270), 'M567 110v270M713 110v270'),
    fill(STEEL, box(70, 130, 250, 150, 5)) +
      fill('#ffffff', box(77, 137, 236, 136)) +
      fill(
        '#8fb9e2',
        repeat(4, (bar) => box(104 + bar * 48, 226 - bar * 22, 30, 30 + bar * 22)),
      ),
    unlessProp(setting, 'desk', workstation(200)),
    workstation(-240),
    workstation(1500),
    clock(960, 170, 32, '#737b92'),
    wallShelf('books', 1040, 250, 190),
    cabinets(1030, 350, 2, 184, '#b3bfd0'),
    potPlant(940, STANDING, 1.15),
    pendant(640, 40, STEEL),
  ].join('');
};

export const hospital: Painter = (setting) => {
  const scrubs = choose(setting, '#a8d8cf', '#b3cdee');
  return [
    wall('#eef6f4'),
    dado(lighten(scrubs, 0.3)),
    floor('#dde6ea', 'tiles'),
    casement(setting, 720, 210),
    fill(scrubs, box(-140, 100, 190, 390, 8)) +
      line(
        darken(scrubs, 0.1),
        4,
        every(-110, 30, 32, (x) => `M${x} 106V484`),
      ) +
      line(STEEL, 7, 'M-300 96H520'),
    unlessProp(setting, 'bed', borrow('bed', 270, STANDING + 4, 0.86, '#8db6e4').replaceAll(WOOD, '#c9d1de')),
    fill('#8b93a8', box(200, 200, 130, 90, 8)) +
      as('light', '#40566a', box(209, 209, 112, 72)) +
      line('#8ff0c0', 3, 'M214 250h28l10-26 14 44 10-18h40'),
    line(STEEL, 6, 'M510 532V230h-30M486 534h48') +
      fill('#cfeaf6', box(466, 236, 30, 52, 9)) +
      line('#cfeaf6', 3, 'M481 288q0 80-40 110'),
    fill('#6fc0a0', box(970, 170, 110, 110, 14)) +
      fill('#ffffff', box(1012, 188, 26, 74), box(988, 212, 74, 26)),
    worktop(930, 3, '#f6fafb'),
    wares('jars', 1080, 140, [370]),
    pendant(720, 60, scrubs),
    borrow('door', 1440, FLOOR, 0.92, scrubs),
  ].join('');
};

export const workshop: Painter = (setting) => {
  const boards = choose(setting, '#dfcdb2', '#cdd6de');
  return [
    wall(boards),
    line(
      darken(boards, 0.07),
      3,
      every(LEFT, RIGHT, 90, (x) => `M${x} -72V${FLOOR}`),
    ),
    floor('#c9c3bd', 'tiles'),
    casement(setting, 690, 200),
    fill('#c9a273', box(70, 150, 400, 190, 6)),
    line('#d9705f', 11, 'M120 200v104M270 180v46M316 180v36'),
    line('#7d859b', 7, 'M270 230v66M316 220v56M196 214v90M184 186q-4 28 12 28t12-28'),
    fill('#7d859b', box(94, 180, 54, 24, 4)) +
      fill('#dde2ea', 'M376 214h52l-14 108h-22z') +
      line('#8f6a48', 9, box(382, 180, 40, 32, 8)),
    fill(darken(TIMBER, 0.15), box(60, 390, 20, 146), box(460, 390, 20, 146), box(60, 486, 420, 14)) +
      fill(TIMBER, box(40, 376, 460, 24, 4)),
    fill('#d9705f', box(110, 436, 120, 50, 6)) + line('#8b7f88', 5, 'M150 434v-12h40v12M112 456h116'),
    borrow('paint', 380, 486, 0.8),
    borrow('paint', 420, 376, 0.7, '#f3c862'),
    shelving('jars', 900, 230, 4, '#a9b2c2'),
    borrow('ladder', 1210, STANDING, 0.88),
    borrow('box', 810, STANDING, 0.7),
    borrow('barrel', -120, STANDING, 0.95),
    pendant(540, 110, '#72a598'),
  ].join('');
};
