import { darken, lighten } from '../../colour';
import { box, fill, line, oval } from '../../shapes';
import {
  BARK,
  BLUE,
  CREAM,
  GOLD,
  GREEN,
  IRON,
  METAL,
  TEAL,
  WOOD,
  detail,
  drawing,
  rod,
  solid,
  type Drawing,
} from './pens';

export const CONTAINERS: Record<string, Drawing> = {
  bag: drawing(TEAL, (c) => [rod(darken(c, 0.2), 3, 'M-20-76q0-36 20-36t20 36')], {
    front: (c) => [solid(c, 'M-40-78h80l6 78h-92z'), fill(lighten(c, 0.55), oval(0, -38, 15))],
    grip: [0, -110],
    inside: [0, -44],
  }),
  barrel: drawing(WOOD, (c) => [solid(darken(c, 0.4), oval(0, -160, 54, 10))], {
    front: (c) => [
      solid(c, 'M-54-160Q0-144 54-160 82-80 54 0H-54Q-82-80-54-160z'),
      line(darken(c, 0.25), 2.5, 'M-22-150Q-34-80-22-3M22-150Q34-80 22-3'),
      rod(IRON, 6, 'M-62-122Q0-110 62-122M-63-38Q0-28 63-38'),
    ],
    top: [0, -158],
    inside: [0, -70],
  }),
  box: drawing(
    '#d9a566',
    (c) => [
      solid(darken(c, 0.2), 'M-66-92-92-116l40-4 14 28zM66-92 92-116l-40-4-14 28z', box(-58, -102, 116, 14)),
    ],
    {
      front: (c) => [
        solid(c, box(-68, -92, 136, 92, 2)),
        fill(lighten(c, 0.4), box(-10, -90, 20, 34)),
        detail('M30-16v-20l-6 7M30-36l6 7'),
      ],
      top: [0, -94],
      inside: [0, -44],
    },
  ),
  sack: drawing(
    '#d8b67c',
    (c) => [
      solid(c, 'M-16-116-32-146q32 10 64 0L16-116z'),
      solid(c, 'M-16-118C-70-80-70-10-52 0H52C70-10 70-80 16-118z'),
      rod(BARK, 4, 'M-18-117h36'),
      line(darken(c, 0.3), 2.5, box(6, -52, 26, 26), 'M-10-104-22-80M8-104l8 18'),
    ],
    { grip: [0, -120] },
  ),
  paint: drawing(BLUE, (c) => [
    solid(METAL, box(-28, -56, 56, 56, 4)),
    solid(c, 'M-28-56h56v14q-6 10-12 0-4 26-14 4-8-8-14 2-8 8-16-6z', oval(0, -56, 28, 6)),
  ]),
  mortar: drawing(BARK, (c) => [
    rod(WOOD, 11, 'M0-80 26-210'),
    solid(c, 'M-44-100h88q0 50-24 68L36 0h-72l16-32q-24-18-24-68z'),
    line(CREAM, 3, 'M-36-76h72'),
  ]),
  'watering can': drawing(
    GREEN,
    (c) => [
      rod(c, 5, 'M-32-56q-30-4-28 20t28 20M28-18 68-60'),
      solid(GOLD, 'M60-70 80-50l8-26z'),
      solid(c, box(-34, -68, 68, 68, 8)),
      line(lighten(c, 0.4), 4, 'M-30-50h60'),
    ],
    { grip: [-56, -40] },
  ),
};
