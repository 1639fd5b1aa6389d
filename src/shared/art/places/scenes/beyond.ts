import { darken, lighten, mix } from '../../colour';
import { dome, fill, line, oval } from '../../shapes';
import { borrow } from '../kit/borrowed';
import { land, rock } from '../kit/land';
import { as, at, band, nearness, rolling, scalloped, scatter, TOP } from '../kit/layout';
import { bands, stars } from '../kit/sky';
import { choose, type Painter } from '../setting';

/** Shapes that are neither indoors nor out, for a text that does not say. */
export const neutral: Painter = (setting) => {
  const [air, earth, accent] = choose(
    setting,
    ['#b5dde6', '#f3d9b0', '#f7c5b4'],
    ['#f7d3c4', '#dde8d0', '#f6dc94'],
    ['#d9cff2', '#f6dfd0', '#b5dfd2'],
  );
  const plain = setting.time === 'day' && setting.weather === 'clear';
  const backdrop = [
    as('sky', air, band(TOP)),
    as('sky', lighten(air, 0.2), oval(640, 500, 700, 520)),
    as('sky', lighten(air, 0.4), oval(640, 500, 540, 400)),
    as('sky', lighten(air, 0.62), oval(640, 500, 380, 280)),
    as(
      'sky',
      mix(air, '#ffffff', 0.5),
      oval(90, 110, 46),
      oval(1190, 150, 62),
      oval(1100, 50, 24),
      oval(180, 40, 20),
    ),
  ];
  return [
    ...(plain ? backdrop : []),
    as('ground', mix(air, accent, 0.55), dome(20, 530, 190), dome(1300, 530, 220), dome(-420, 530, 150)),
    as('ground', lighten(accent, 0.3), dome(1060, 530, 100), dome(1640, 530, 130)),
    as('ground', darken(air, 0.08), dome(230, 530, 84)),
    as('ground', lighten(earth, 0.2), band(520)),
    as('ground', lighten(earth, 0.42), oval(640, 640, 560, 84)),
  ].join('');
};

export const highSky: Painter = (setting) =>
  [
    line('#8aa5c8', 3, 'M150 300q12-12 22 0 10-12 22 0M216 270q9-9 17 0 8-9 17 0M1130 330q9-9 17 0 8-9 17 0'),
    choose(setting, '', borrow('rainbow', 300, 500, 1.2)),
    fill('#d3e9f9', scalloped(500, 150, 2)),
    fill('#e9f4fd', scalloped(570, 190, 5)),
    as('ground', '#ffffff', scalloped(680, 240, 7)),
    as('ground', '#edf5fd', scalloped(960, 300, 3)),
  ].join('');

export const space: Painter = (setting) => {
  const dust = choose(setting, '#c3c0d8', '#dd9c7c', '#9fd0bd');
  const crater = (inset: number) => (x: number, y: number) =>
    oval(x, y + inset / 2, Math.round(nearness(y) * 52) - inset, Math.round(nearness(y) * 12) - inset / 2);
  return [
    bands(-100, 480, 12, (share) => mix('#14173f', '#3d3680', share)),
    stars(64, [-60, 450]),
    stars(16, [-900, -80]),
    at(
      230,
      230,
      1,
      fill('#5aa9e6', oval(0, 0, 74)),
      fill(
        '#86d08f',
        'M-52-46q30-26 56-14 4 22-20 30 10 26-12 34-30-10-24-50zM14 6q30-24 54 0-4 40-36 54-6-30-18-54z',
      ),
    ),
    at(
      1050,
      190,
      1,
      fill('#f3bd7e', oval(0, 0, 54)),
      line('#fbe3b4', 9, 'M-52-6C-150 40-40 50 20 22S140-50 46-34'),
    ),
    fill('#e78fa6', oval(720, 100, 16)),
    as('ground', darken(dust, 0.25), rolling(468, 24, 5, 3)),
    land(dust, 500),
    as('litter', lighten(dust, 0.3), scatter(10, [530, 800], 4, crater(0))),
    as('litter', darken(dust, 0.14), scatter(10, [530, 800], 4, crater(6))),
    rock(1210, 540, 0.7, darken(dust, 0.1)),
  ].join('');
};
