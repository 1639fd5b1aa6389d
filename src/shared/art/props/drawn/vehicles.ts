import { boxAround } from '../../../geometry';
import { darken } from '../../colour';
import { box, every, fill, line, oval, repeat } from '../../shapes';
import { d } from '../../svg';
import {
  BARK,
  CLAY,
  CREAM,
  GLASS,
  GOLD,
  GREEN,
  INK,
  IRON,
  METAL,
  ORANGE,
  PURPLE,
  RED,
  SNOW,
  STRAW,
  TEAL,
  WOOD,
  detail,
  drawing,
  rod,
  solid,
  wheel,
  type Drawing,
} from './pens';

function spokedWheel(x: number, radius: number, rim: string): string {
  const spokes = repeat(6, (index) => {
    const [dx, dy] = [Math.cos((index * Math.PI) / 6) * radius, Math.sin((index * Math.PI) / 6) * radius];
    return d`M${x - dx} ${-radius - dy}l${2 * dx} ${2 * dy}`;
  });
  return (
    line(rim, radius > 50 ? 5 : 1.5, spokes) +
    rod(rim, 5, oval(x, -radius, radius - 4)) +
    solid(METAL, oval(x, -radius, 6))
  );
}

export const VEHICLES: Record<string, Drawing> = {
  bicycle: drawing(
    RED,
    (c) => [
      spokedWheel(-76, 47, IRON),
      spokedWheel(88, 47, IRON),
      rod(METAL, 5, 'M-30-104l-4-16M68-112l-8-46q-2-10-20-8'),
      rod(c, 6, 'M-76-47-29-104H70L88-47M-76-47H0L-29-104M0-47 70-104'),
      solid(METAL, oval(0, -47, 12)),
      rod(IRON, 3, 'M0-47l14 14h12'),
      solid(INK, 'M-58-130q24-4 48 4-2 8-20 8t-28-2z'),
    ],
    { top: [-32, -128], inside: [-32, -128], grip: [46, -166] },
  ),
  boat: drawing(RED, (c) => [solid(darken(c, 0.45), 'M-210-88Q0-120 232-104L180-50H-190z')], {
    front: (c) => [
      solid(c, 'M-212-88Q20-60 234-106 210-10 130 0H-160Q-204-20-212-88z'),
      line(CREAM, 9, 'M-196-58Q20-34 210-70'),
      rod(WOOD, 7, 'M-212-88Q20-60 234-106'),
    ],
    top: [0, -52],
    inside: [0, -52],
  }),
  canoe: drawing(CLAY, (c) => [solid(darken(c, 0.45), 'M-240-74Q0-86 240-74L180-30H-180z')], {
    front: (c) => [
      solid(c, 'M-264-100Q-220-60 0-60T264-100Q260 0 160 0H-160Q-260 0-264-100z'),
      line(CREAM, 4, `M-180-26${repeat(9, () => 'l20-14 20 14')}`),
    ],
    top: [0, -42],
    inside: [0, -42],
  }),
  raft: drawing(
    WOOD,
    (c) => [
      solid(darken(c, 0.15), box(-176, -48, 352, 26, 13)),
      solid(c, box(-196, -28, 392, 28, 14)),
      rod(STRAW, 4, 'M-126-48q-12 20-10 46M126-48q12 20 10 46'),
    ],
    { top: [0, -30], inside: [0, -30] },
  ),
  // An open top, so that any head shows, however large.
  car: drawing(
    RED,
    (c) => [
      solid(darken(c, 0.5), box(-128, -190, 40, 100, 16), box(-110, -138, 220, 40)),
      rod(IRON, 5, 'M84-128 58-160M48-150l20-22'),
    ],
    {
      front: (c) => [
        solid(GLASS, 'M126-130 84-222H70L92-130z'),
        solid(c, 'M-250-44v-46q0-48 60-48h76q14 18 40 18H70q20 0 30-16h50q100 6 104 60v32z'),
        detail('M-84-120v46q0 16 16 16H60q20 0 20-20v-42M-64-100h22'),
        solid(GOLD, oval(236, -92, 11, 15)),
        solid(METAL, box(-262, -56, 60, 18, 9), box(206, -56, 60, 18, 9)),
        wheel(-150, 44),
        wheel(152, 44),
      ],
      top: [170, -134],
      inside: [-36, -88],
    },
  ),
  bus: drawing(GOLD, () => [solid(GLASS, box(-350, -340, 700, 190))], {
    front: (c) => [
      solid(
        c,
        'M-366-44V-330q0-36 36-36H310q56 0 60 70v252z' +
          every(-340, 180, 173, (x) => d`M${x} -334v174h154v-174z`),
      ),
      fill(RED, box(-364, -132, 732, 20)),
      solid(CREAM, oval(354, -88, 11, 14)),
      solid(METAL, box(-376, -58, 756, 20, 10)),
      wheel(-226, 52),
      wheel(226, 52),
    ],
    inside: [78, -96],
    windows: [256, 83, -90, -263].map((x) => boxAround({ x, y: -250 }, 130)),
  }),
  aeroplane: drawing(
    RED,
    (c) => [
      solid(darken(c, 0.15), 'M-170-100-226-200h-46l14 110z'),
      rod(IRON, 6, 'M110-50v30'),
      wheel(110, 18),
    ],
    {
      front: (c) => [
        solid(SNOW, 'M-266-116-70-142q20 22 60 22t60-26H170q50 8 50 52t-60 52H0Q-160-50-266-96z'),
        solid(GLASS, 'M52-146l10-46q40 10 52 46z'),
        solid(c, 'M90-86 10-14H-56L-20-86z', 'M180-144q44 10 44 50t-44 50z'),
        solid(METAL, oval(236, -132, 7, 38), oval(236, -56, 7, 38)),
        solid(GOLD, oval(234, -94, 12)),
      ],
      inside: [-14, -96],
    },
  ),
  cart: drawing(WOOD, (c) => [rod(darken(c, 0.2), 9, 'M110-88 240-104M120-86V-7')], {
    front: (c) => [
      solid(c, 'M-160-152H150l-12 76H-148z'),
      detail('M-155-126H145M-151-101H141'),
      spokedWheel(-30, 58, BARK),
    ],
    top: [0, -130],
    inside: [0, -108],
  }),
  wheelbarrow: drawing(GREEN, () => [rod(WOOD, 7, 'M-168-132-70-86 96-30M-56-80-66-6'), wheel(96, 30)], {
    front: (c) => [solid(c, 'M-86-120H128L70-50H-52z'), solid(darken(c, 0.15), box(-94, -128, 230, 12, 6))],
    inside: [10, -92],
    grip: [-162, -129],
  }),
  pram: drawing(
    PURPLE,
    (c) => [
      rod(METAL, 5, 'M-44-24 30-80M44-24-30-80M-70-120l-34-60h-20'),
      solid(darken(c, 0.2), 'M80-124q0-76-70-78l10 78z'),
      wheel(-44, 23),
      wheel(44, 23),
    ],
    {
      front: (c) => [solid(c, 'M-76-126H82q0 64-60 64h-38q-60 0-60-64z')],
      inside: [-10, -96],
      grip: [-118, -180],
    },
  ),
  scooter: drawing(
    TEAL,
    (c) => [rod(METAL, 6, 'M72-18 52-176H30'), rod(c, 8, 'M-66-24H40l26-30'), wheel(-66, 17), wheel(72, 17)],
    { top: [-10, -31], grip: [38, -176] },
  ),
  skateboard: drawing(
    ORANGE,
    (c) => [wheel(-48, 11), wheel(48, 11), rod(c, 7, 'M-86-38q8 10 24 10H62q16 0 24-10')],
    { top: [0, -34] },
  ),
  surfboard: drawing(
    GOLD,
    (c) => [solid(c, 'M-170-18Q0-56 176-20 0 18-170-10z'), line(RED, 6, 'M-150-15 150-20')],
    { top: [0, -20] },
  ),
  sledge: drawing(
    RED,
    (c) => [
      rod(WOOD, 7, 'M-66-8v-36M50-8v-36'),
      rod(c, 7, 'M-116-7H90q40 0 40-32 0-22-22-20'),
      solid(WOOD, box(-112, -58, 206, 15, 6)),
    ],
    { top: [-10, -58], inside: [-10, -58] },
  ),
  'hot-air balloon': drawing(
    RED,
    (c) => [
      detail('M-78-90-62-270M78-90 62-270'),
      solid(c, 'M-62-266C-250-400-190-590 0-590S250-400 62-266z'),
      solid(CREAM, 'M-36-266C-140-420-110-590 0-590S140-420 36-266z'),
      solid(c, 'M-12-266C-50-420-44-590 0-590S50-420 12-266z'),
    ],
    {
      front: () => [
        solid(WOOD, 'M-82-86H82L70 0H-70z'),
        detail('M-76-56H76M-72-28H72'),
        solid(BARK, box(-90, -96, 180, 16, 8)),
      ],
      inside: [0, -14],
    },
  ),
};
