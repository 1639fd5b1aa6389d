import { darken, lighten } from '../../colour';
import { box, dome, every, fill, line, oval, peak, repeat, star } from '../../shapes';
import { borrow } from '../kit/borrowed';
import { awning, bunting, clock, paving, TRIM } from '../kit/buildings';
import {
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
  TIMBER,
  wall,
  wallShelf,
  worktop,
} from '../kit/interior';
import { as, at, band, LEFT, scatter, TOP } from '../kit/layout';
import { TRUNK } from '../kit/plants';
import { choose, unlessProp, type Painter } from '../setting';

export const classroom: Painter = (setting) =>
  [
    wall(choose(setting, '#fbf0cd', '#e0eef2')),
    dado(choose(setting, '#b7dbc5', '#f3cfa8')),
    floor('#e2c094'),
    bunting(40),
    casement(setting, 150, 220),
    casement(setting, -240, 220),
    unlessProp(
      setting,
      'blackboard',
      fill(TIMBER, box(380, 150, 520, 230, 6), box(368, 372, 544, 12, 4)) +
        fill('#5f8f7d', box(392, 162, 496, 206)) +
        line(
          '#e9f4ec',
          4,
          'M426 240l18-48 18 48M433 224h22M484 192v48q44-12 4-26 32-16-4-22M560 198q-34-12-34 20t34 18',
          'M700 206l10-10v42M734 218h22M745 207v22M780 204q26-16 22 6l-22 28h28M828 212h22M828 226h22',
          'M428 290h150M428 322h100',
          oval(740, 310, 28),
          'M794 338l30-54 30 54z',
        ),
    ),
    clock(970, 170, 34, '#e58f85'),
    picture(1110, 250, 0.9, '#8fbf9f'),
    picture(1230, 236, 0.7, '#e59a86'),
    shelving('books', 1010, 260, 2),
    fill('#7fb9e2', oval(1070, 304, 28)) +
      fill('#9bd39a', 'M1052 290q16-14 26 0-4 20-20 22zM1082 308q14-4 10 12l-12 6z') +
      fill(TRUNK, peak(1070, 345, 34, 16)),
    unlessProp(setting, 'desk', borrow('desk', 190, STANDING, 0.9, '#dcae7a')),
    borrow('door', 1460, FLOOR, 0.92, '#8fb5dc'),
  ].join('');

export const library: Painter = (setting) => {
  const wood = choose(setting, '#bd8f63', '#e3c9a2');
  return [
    wall('#efe3cc'),
    dado('#a9c4b3'),
    floor('#d3ab7d'),
    rug('#c98f8a'),
    casement(setting, 640, 200, '#8fb5a2'),
    shelving('books', -330, 300, 5, wood),
    shelving('books', -10, 440, 5, wood),
    shelving('books', 850, 440, 5, wood),
    shelving('books', 1310, 300, 5, wood),
    borrow('ladder', 1130, STANDING + 4, 0.9),
    unlessProp(setting, 'armchair', borrow('armchair', 620, STANDING, 0.75, '#d9a066')),
    standardLamp(780),
  ].join('');
};

export const shop: Painter = (setting) => {
  const livery = choose(setting, '#ec8b7d', '#72b598', '#7fa9d9');
  return [
    wall('#fdf2dc'),
    dado(lighten(livery, 0.55)),
    floor('#e6e2da', 'tiles'),
    shelving('jars', -380, 340, 4, '#efe2cc'),
    shelving('jars', 10, 470, 4, '#efe2cc'),
    awning(0, 130, 490, livery),
    casement(setting, 660, 200),
    fill(TIMBER, box(550, 456, 220, 78)) +
      fill(
        '#f6a54f',
        every(572, 640, 26, (x) => oval(x, 446, 14)),
      ) +
      fill(
        '#8cc66e',
        every(686, 750, 26, (x) => oval(x, 446, 14)),
      ) +
      fill(darken(TIMBER, 0.1), box(544, 452, 232, 18)),
    wallShelf('jars', 870, 190, 370),
    wallShelf('jars', 870, 280, 370),
    unlessProp(
      setting,
      'counter',
      worktop(860, 4, livery) +
        fill('#8b93a8', 'M910 370l10-44h76l10 44z', box(936, 296, 46, 26, 4), box(954, 320, 10, 8)) +
        fill('#cfeedd', box(942, 302, 34, 14)),
    ),
    pendant(660, 70, livery),
    borrow('door', 1460, FLOOR, 0.92, livery),
  ].join('');
};

export const cafe: Painter = (setting) => {
  const livery = choose(setting, '#6fada5', '#d9857a');
  const tableForTwo = (x: number): string =>
    borrow('chair', x - 110, STANDING, 0.72) +
    borrow('chair', x + 110, STANDING, -0.72) +
    at(
      x,
      STANDING,
      1,
      line('#7d7388', 8, 'M0-110V-4M-30-3h60'),
      fill(TRIM, 'M-70-122H70l8 40H-78z'),
      fill(livery, box(-77, -92, 154, 7)),
    ) +
    borrow('cup', x + 10, STANDING - 122, 0.5, livery);
  return [
    wall('#f7e2c6'),
    dado(lighten(livery, 0.45)),
    floor('#e8d5bb', 'tiles'),
    casement(setting, 230, 340),
    awning(45, 110, 370, livery),
    unlessProp(setting, 'table', tableForTwo(230)),
    tableForTwo(-260),
    fill(TIMBER, box(520, 170, 150, 180, 6)) +
      fill('#5d6470', box(530, 180, 130, 160)) +
      line(
        '#f1ece0',
        4,
        'M566 206h58',
        every(240, 320, 26, (y) => `M546 ${y}h64m18 0h16`),
      ),
    wallShelf('jars', 800, 230, 420),
    worktop(760, 6, livery),
    fill(STEEL, box(1070, 280, 130, 90, 8)) +
      fill('#6d7690', box(1084, 316, 102, 46)) +
      fill(TRIM, box(1102, 342, 22, 20), box(1146, 342, 22, 20)),
    fill('#e6f3f7', dome(870, 362, 58, 66)) +
      fill('#f3aebc', box(836, 326, 68, 36, 6)) +
      fill(TRIM, box(836, 338, 68, 6), box(806, 360, 128, 10, 4)),
    ...[480, 720, 1000].map((x) => pendant(x, 110, '#eebb62')),
    potPlant(690, STANDING, 0.85),
  ].join('');
};

export const stage: Painter = (setting) => {
  const velvet = choose(setting, '#cc5560', '#5f6fc0');
  const drape = (x: number, side: number): string =>
    at(
      x,
      0,
      side,
      fill(velvet, `M-640 ${TOP}H250V40Q230 270 80 370q40 90 40 180H-640z`),
      line(
        darken(velvet, 0.16),
        9,
        'M190 60Q170 260 60 360M110 60Q100 240 40 356M30 60 14 356M50 390l20 150M0 390v150',
        every(-580, -60, 74, (fold) => `M${fold} 60V540`),
      ),
      line('#f3cd6c', 12, 'M-20 380l98-8'),
    );
  return [
    fill('#54508f', band(TOP)),
    as('light', '#7470ad', 'M300-60h60L880 520H420zM980-60H920L400 520H860z'),
    fill(
      '#f6dc8c',
      scatter(20, [130, 420], 5, (x, y, index) =>
        x > 180 && x < 1100 ? star(x, y, 9 + (index % 3) * 4) : '',
      ),
    ),
    paving('#d3a26c', FLOOR, 80, false),
    as('light', '#f3d7a2', oval(640, 632, 430, 70)),
    drape(0, 1),
    drape(1280, -1),
    fill('#f3cd6c', `M${LEFT} 70${repeat(12, () => 'q107 84 214 0')}V0H${LEFT}z`),
    fill(darken(velvet, 0.08), `M${LEFT} 58${repeat(12, () => 'q107 84 214 0')}V${TOP}H${LEFT}z`),
    fill('#5a4258', band(730)),
    as(
      'light',
      '#ffe9a8',
      every(-560, 1840, 160, (x) => dome(x, 730, 24, 20)),
    ),
  ].join('');
};
