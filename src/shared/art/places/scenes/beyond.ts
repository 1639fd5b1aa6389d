import { darken, lighten, mix } from '../../colour';
import { fill, line, oval } from '../../shapes';
import { borrow } from '../kit/borrowed';
import { land, rock } from '../kit/land';
import { as, at, band, nearness, rolling, scalloped, scatter, TOP } from '../kit/layout';
import { pebbles } from '../kit/plants';
import { bands, stars } from '../kit/sky';
import { choose, type Painter } from '../setting';

export const neutral: Painter = (setting) => {
  const tint = choose(setting, '#f6d9a8', '#bfe0d6', '#d9cdf0', '#f7cbc4');
  const plain = setting.time === 'day' && setting.weather === 'clear';
  const backdrop = [
    as('sky', lighten(tint, 0.62), band(TOP)),
    as('sky', lighten(tint, 0.74), oval(640, 480, 640, 470)),
    as('sky', lighten(tint, 0.86), oval(640, 480, 470, 340)),
  ];
  return [
    ...(plain ? backdrop : []),
    as('ground', lighten(tint, 0.42), rolling(466, 26, 3, 2)),
    as('ground', lighten(tint, 0.16), rolling(520, 8, 2, 6)),
    as('ground', tint, rolling(700, 18, 3, 8)),
    pebbles(darken(tint, 0.07), [560, 820], 12),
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
