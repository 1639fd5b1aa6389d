import { darken, lighten, WHITE } from '../../../colour';
import { isOpenMouthed, type Mood } from '../../face';
import { RED } from '../../palette';
import { fuse } from '../../pen/combine';
import { place, type Drawing } from '../../pen/mark';
import { discs, edged, oval, shape, spot } from '../../pen/shapes';
import { at } from '../../pen/vector';
import { pair, pale, pointedEar, type Portrait, type Visage } from './parts';

export const HORN = '#f7a633';

const BEAKS = {
  pointed: { upper: 'M-6 0Q-2 -13 10 -11Q26 -8 40 2Q16 6 -6 0', lower: 'M-5 0L30 2Q14 16 2 11Q-4 8 -5 0' },
  flat: {
    upper: 'M-10 2Q-4 -14 10 -12Q24 -2 46 -6Q56 -2 48 5Q20 10 -10 2',
    lower: 'M-8 2L42 4Q38 16 14 15Q-4 14 -8 2',
  },
  hooked: { upper: 'M-9 -4Q0 -14 10 -4Q9 8 2 16Q-7 8 -9 -4', lower: 'M-5 2L7 2Q6 12 1 13Q-4 12 -5 2' },
};

function beak(kind: keyof typeof BEAKS, mood: Mood): Drawing {
  const { upper, lower } = BEAKS[kind];
  const open = isOpenMouthed(mood);
  const dropped = kind === 'hooked' ? { x: 0, y: 15, scale: 0.9, stretch: 1.5 } : { x: 0, y: 2, turn: 26 };
  return edged(
    0.8,
    open &&
      shape(kind === 'hooked' ? 'M-10 0L11 0Q14 12 8 20L-7 20Q-13 12 -10 0' : 'M-4 0L24 2L20 14', '#b8485a'),
    place(open ? dropped : at(0, 0), shape(lower, darken(HORN, 0.12))),
    shape(upper, HORN),
  );
}

function birdFace(coat: string, kind: keyof typeof BEAKS, mood: Mood): Visage {
  return {
    skull: oval(0, 0, 48, 46, coat),
    eyes: { near: at(-7, -5), far: at(28, -7), size: 1.05 },
    mouth: at(30, 20),
    beak: place(at(18, 17), beak(kind, mood)),
    cheek: at(-20, 17),
    crown: -42,
  };
}

const tuft = (coat: string): Drawing =>
  shape('M-14 -40Q-30 -52 -28 -62Q-14 -60 -8 -52Q-10 -68 0 -72Q10 -58 6 -42', coat);

const bird: Portrait = (coat, mood) => ({
  ...birdFace(coat, 'pointed', mood),
  behind: tuft(darken(coat, 0.12)),
  markings: spot(14, 40, 38, 26, pale(coat)),
});

const duck: Portrait = (coat, mood) => ({
  ...birdFace(coat, 'flat', mood),
  behind: place({ x: 2, y: -14, scale: 0.68 }, tuft(coat)),
});

const hen: Portrait = (coat, mood) => ({
  ...birdFace(coat, 'pointed', mood),
  behind: fuse(discs('-22 -48 13, -3 -57 15, 18 -51 13', RED)),
  features: edged(0.8, oval(30, 40, 7, 12, RED, -10), oval(20, 41, 8, 13, RED, 8)),
});

const penguin: Portrait = (coat, mood) => {
  const face = birdFace(coat, 'pointed', mood);
  return {
    ...face,
    markings: [spot(-7, 0, 22, 28, WHITE), spot(27, -2, 18, 27, WHITE), spot(10, 26, 36, 22, WHITE)],
    eyes: { ...face.eyes, skin: WHITE },
    beak: place({ x: 13, y: 18, scale: 0.8 }, beak('pointed', mood)),
    cheek: undefined,
  };
};

const owl: Portrait = (coat, mood) => ({
  behind: pair(36, -30, 34, pointedEar(14, 32, coat, darken(coat, 0.25))),
  skull: oval(0, 0, 56, 45, coat),
  markings: [discs('-16 0 29, 28 0 26', darken(coat, 0.2)), discs('-16 0 26, 28 0 23', lighten(coat, 0.75))],
  eyes: { near: at(-15, 1), far: at(28, 1), size: 1.4, skin: WHITE },
  mouth: at(8, 26),
  beak: place(at(7, 19), beak('hooked', mood)),
  crown: -40,
});

export const BIRD_HEADS = { bird, duck, hen, penguin, owl };
