/** Round-faced and snouted mammals. */
import { darken, lighten, lightness, mix, WHITE } from '../../../colour';
import { CHARCOAL, ROSE } from '../../palette';
import { fuse } from '../../pen/combine';
import { discs, edged, line, oval, ruff, shape, spot, tube } from '../../pen/shapes';
import { at } from '../../pen/vector';
import {
  buttonNose,
  IVORY,
  leafEar,
  nostrils,
  pair,
  pale,
  pointedEar,
  roundEar,
  stripe,
  wetNose,
  whiskers,
} from './parts';
import type { Portrait, Visage } from './parts';

const ROUND = 'M0 -44C32 -44 50 -26 54 4C56 32 32 45 2 45C-30 45 -56 32 -54 4C-50 -26 -32 -44 0 -44';
const TUFTED =
  'M0 -44C30 -44 46 -28 50 -6L60 10L52 13L56 24Q36 46 2 45Q-34 46 -60 26L-53 18L-66 10L-52 -6C-46 -28 -30 -44 0 -44';

export function maneColour(coat: string): string {
  return mix(coat, '#8c3d1e', 0.62);
}

function roundFace(coat: string, skull = ROUND): Visage {
  return {
    skull: shape(skull, coat),
    markings: spot(14, 26, 27, 21, pale(coat)),
    eyes: { near: at(-10, -4), far: at(30, -4) },
    mouth: { x: 14, y: 27, scale: 0.85 },
    cheek: at(-28, 16),
    crown: -40,
  };
}

function snoutedFace(coat: string, snout: string, skull = ROUND): Visage {
  return {
    skull: [shape(skull, coat), shape(snout, coat)],
    eyes: { near: at(-10, -9), far: at(25, -11) },
    mouth: { x: 27, y: 28, scale: 0.95, turn: -6 },
    cheek: at(-24, 13),
    crown: -40,
  };
}

const BLUNT_SNOUT = 'M10 0Q44 -2 60 2C78 8 72 44 30 45L6 44';
const SHARP_SNOUT = 'M10 -4Q44 4 76 4C80 20 58 44 20 45L4 44';

const cat: Portrait = (coat) => ({
  ...roundFace(coat, TUFTED),
  behind: pair(30, -32, 22, pointedEar(19, 38, coat)),
  markings: [
    spot(13, 28, 24, 19, pale(coat)),
    [-8, 6, 20].map((x) => stripe(x, -48, 0, x === 6 ? 26 : 20, darken(coat, 0.22), 4)),
  ],
  features: [buttonNose(14, 14, 0.85, ROSE), whiskers()],
});

const tiger: Portrait = (coat) => ({
  ...roundFace(coat, TUFTED),
  behind: pair(35, -35, 28, roundEar(16, coat, pale(coat))),
  markings: [
    spot(8, 40, 62, 27, pale(coat)),
    spot(14, 22, 24, 16, pale(coat)),
    [-10, 7, 24].map((x) => stripe(x, -48, 0, x === 7 ? 28 : 18, CHARCOAL, 5)),
    [
      stripe(-58, -14, -80, 28, CHARCOAL, 5),
      stripe(-62, 8, -92, 28, CHARCOAL, 5),
      stripe(60, 4, 85, 18, CHARCOAL, 4),
    ],
  ],
  features: buttonNose(15, 13, 1.1, '#d9707a'),
});

const leopard: Portrait = (coat, mood) => ({
  ...tiger(coat, mood),
  markings: [
    spot(14, 30, 30, 20, pale(coat)),
    discs(
      '-34 -14 4.5, -40 6 4, -28 22 4, -20 -32 4, -2 -36 4.5, 16 -34 3.5, 32 -28 3.5, 6 -24 3',
      darken(coat, 0.65),
    ),
  ],
});

const lion: Portrait = (coat, _, maned) => ({
  ...roundFace(coat),
  behind: [
    maned && ruff(-4, 2, 70, 66, 13, maneColour(coat), 0.2),
    maned && edged(0, ruff(-3, 2, 58, 54, 13, darken(maneColour(coat), 0.15), 0.16)),
    pair(36, -35, 28, roundEar(14, coat, darken(coat, 0.25))),
  ],
  features: [
    buttonNose(15, 12, 1.3, '#6e4034'),
    edged(0, discs('-3 22 1.2, 0 27 1.2, 33 21 1.2, 31 26 1.2', darken(coat, 0.5))),
  ],
  crown: maned ? -52 : -40,
});

const bear: Portrait = (coat) => ({
  ...roundFace(coat),
  behind: pair(36, -35, 28, roundEar(17, coat, mix(coat, pale(coat), 0.6))),
  eyes: { near: at(-9, -7), far: at(29, -7), size: 0.88 },
  features: buttonNose(16, 12, 1.25),
});

const hare: Portrait = (coat, { expression }) => ({
  ...roundFace(
    coat,
    'M0 -45C28 -45 42 -26 45 -2C62 26 36 45 2 45C-32 45 -60 28 -46 -2C-42 -26 -28 -45 0 -45',
  ),
  behind: pair(19, -38, ['sad', 'crying', 'asleep'].includes(expression) ? 52 : 11, leafEar(16, 84, coat)),
  eyes: { near: at(-10, -4), far: at(27, -4) },
  features: [
    buttonNose(13, 14, 0.8, ROSE),
    whiskers(),
    expression === 'neutral' && edged(0.5, shape('M9 30L19 30L18 38L10 38', WHITE)),
  ],
});

const mouse: Portrait = (coat) => ({
  ...snoutedFace(
    coat,
    'M10 -14Q40 4 66 12C66 30 44 44 16 44L4 44',
    'M0 -42C28 -42 46 -24 46 2C46 30 28 44 0 44C-28 44 -47 28 -47 2C-47 -24 -28 -42 0 -42',
  ),
  behind: pair(37, -34, 36, roundEar(31, coat, ROSE)),
  markings: spot(26, 38, 42, 22, pale(coat), -12),
  eyes: { near: at(-8, -3), far: at(25, -5) },
  mouth: { x: 22, y: 28, scale: 0.85, turn: -6 },
  features: [edged(0.7, discs('65 13 7', ROSE)), line('M48 22L72 36', 1.7), line('M43 25L58 46', 1.7)],
});

const squirrel: Portrait = (coat, { expression }) => ({
  ...roundFace(coat),
  behind: pair(
    28,
    -34,
    14,
    shape('M-5 -30Q-8 -46 2 -54Q2 -44 6 -30', darken(coat, 0.3)),
    pointedEar(14, 36, coat, pale(coat)),
  ),
  markings: [
    spot(10, 34, 44, 22, pale(coat)),
    spot(-10, -4, 14, 16, pale(coat)),
    spot(30, -4, 13, 16, pale(coat)),
  ],
  features: [
    buttonNose(14, 14, 0.8),
    expression === 'neutral' && edged(0.5, shape('M10 30L20 30L19 38L11 38', WHITE)),
  ],
});

const monkey: Portrait = (coat) => {
  const face = mix(coat, '#ffdcb4', 0.8);
  return {
    ...roundFace(coat),
    behind: [
      pair(48, 2, 90, roundEar(17, coat, face)),
      shape('M-12 -40Q-16 -56 -24 -60Q-6 -62 -2 -50Q2 -62 12 -62Q8 -52 10 -40', coat),
    ],
    skull: oval(0, 0, 50, 46, coat),
    markings: [spot(-9, -7, 22, 24, face), spot(27, -7, 19, 23, face), spot(10, 23, 38, 22, face)],
    eyes: { near: at(-7, -3), far: at(26, -3), skin: face },
    mouth: { x: 11, y: 27, scale: 1.05 },
    features: nostrils(12, 15, 9, face),
    cheek: undefined,
  };
};

const pig: Portrait = (coat) => ({
  ...roundFace(coat),
  behind: pair(33, -30, 38, pointedEar(18, 34, coat, darken(mix(coat, '#f2607a', 0.4), 0.05))),
  markings: undefined,
  eyes: { near: at(-11, -9), far: at(28, -10), size: 0.92 },
  mouth: { x: 10, y: 32, scale: 0.8 },
  features: [edged(0.8, oval(22, 12, 19, 13, mix(coat, '#f2607a', 0.35))), nostrils(23, 13, 13, coat)],
});

const dog: Portrait = (coat) => {
  const ear = lightness(coat) > 0.85 ? '#a9744a' : darken(mix(coat, '#7a4422', 0.45), 0.1);
  return {
    ...snoutedFace(coat, BLUNT_SNOUT),
    behind: shape('M22 -42C52 -52 70 -26 64 -2Q50 0 40 -20', ear),
    markings: [spot(38, 26, 42, 25, pale(coat)), spot(9, -18, 7, 34, pale(coat), -8)],
    features: wetNose(58, 9, 11),
    over: shape('M-20 -43C-52 -54 -76 -14 -66 20C-60 34 -40 26 -37 4Q-36 -24 -20 -43', ear),
  };
};

const fox: Portrait = (coat) => ({
  ...snoutedFace(coat, SHARP_SNOUT, TUFTED),
  behind: pair(28, -32, 18, pointedEar(20, 50, darken(coat, 0.12), pale(coat))),
  markings: [spot(-26, 34, 46, 26, lighten(coat, 0.9), 14), spot(44, 36, 52, 22, lighten(coat, 0.9), -14)],
  features: wetNose(74, 7, 8),
});

const wolf: Portrait = (coat, mood) => ({
  ...fox(coat, mood),
  skull: [shape(TUFTED, coat), shape('M10 -4Q48 0 80 0C92 14 76 40 24 45L4 44', coat)],
  behind: pair(28, -32, 16, pointedEar(18, 44, coat, darken(coat, 0.4))),
  markings: [
    spot(-24, 38, 44, 22, pale(coat), 14),
    spot(48, 34, 54, 20, pale(coat), -12),
    stripe(6, -48, -4, 34, darken(coat, 0.25), 13),
  ],
  mouth: { x: 32, y: 26, scale: 1.05, stretch: 1.25, turn: -7 },
  features: [
    wetNose(79, 5, 10),
    mood.expression === 'neutral' && !mood.speaking && edged(0.5, shape('M33 31L40 28L39 38', WHITE)),
  ],
});

const hyena: Portrait = (coat) => ({
  ...snoutedFace(coat, BLUNT_SNOUT),
  behind: [
    pair(34, -34, 30, leafEar(19, 40, coat, darken(coat, 0.5))),
    shape('M-20 -38L-24 -60L-10 -52L-6 -70L4 -54L16 -64L16 -38', darken(coat, 0.6)),
  ],
  markings: [
    spot(48, 22, 38, 27, darken(coat, 0.36)),
    discs('-38 -8 4, -42 10 3.4, -30 28 4, -28 -26 3', darken(coat, 0.45)),
  ],
  features: wetNose(60, 8, 11),
  cheek: undefined,
});

const warthog: Portrait = (coat) => ({
  ...snoutedFace(coat, 'M10 -8Q40 0 62 -2L64 36Q40 46 6 44'),
  behind: [
    pair(36, -28, 48, leafEar(13, 34, coat, darken(coat, 0.3))),
    shape('M-26 -34L-34 -58L-16 -52L-14 -72L-2 -55L10 -68L12 -52L24 -56L18 -36', darken(coat, 0.6)),
    edged(0.8, tube('58 18 88 14 84 -16', [7, 5, 1.5], IVORY)),
  ],
  mouth: { x: 12, y: 29, scale: 0.8 },
  features: [
    edged(0.8, oval(62, 17, 14, 20, mix(coat, ROSE, 0.55))),
    nostrils(63, 18, 11, coat),
    fuse(edged(0.8, tube('36 32 48 16 38 2', [6, 5, 1.5], IVORY))),
    edged(0.5, discs('-30 6 4', darken(coat, 0.15))),
  ],
  cheek: undefined,
});

export const FURRY_HEADS = {
  cat,
  tiger,
  leopard,
  lion,
  bear,
  hare,
  mouse,
  squirrel,
  monkey,
  pig,
  dog,
  fox,
  wolf,
  hyena,
  warthog,
};
