/** Hair and head coverings, for a head of radius 50 with its ear at -46, 10. */
import type { Puppet } from '../../../document/character';
import { darken, lighten } from '../../colour';
import { GOLD } from '../palette';
import { fuse } from '../pen/combine';
import { place, type Drawing } from '../pen/mark';
import { discs, edged, line, lines, oval, patch, ruff, shape, tube } from '../pen/shapes';

export interface Hair {
  /** Behind the body, behind the head, and over the head. */
  hanging?: Drawing;
  behind?: Drawing;
  front: Drawing;
  /** What the head shows from the back, if not a full head of hair. */
  rear?: Drawing;
  coversEar?: boolean;
  /** The height at which a hat sits. */
  crown?: number;
}

interface Dyes {
  hair: string;
  cloth: string;
  skin: string;
  /** A crown goes on long hair only above a dress. */
  isGowned: boolean;
}

const DOME = 'M-47 20C-68 -16 -50 -60 0 -60C38 -60 59 -36 50 -2';
const TIGHT_DOME = 'M-48 16C-62 -18 -44 -55 0 -55C32 -55 52 -36 49 -12';
const FRINGES = {
  swept: 'Q44 -14 40 -27Q22 -16 -2 -21L4 -29Q-14 -18 -31 -19Q-32 -2 -38 10',
  parted: 'Q40 -18 16 -37Q-4 -18 -32 -13Q-33 0 -38 10',
  straight: 'Q47 -12 45 -21Q30 -18 24 -20L21 -29L17 -20Q-10 -18 -31 -19Q-32 0 -38 10',
  drawnBack: 'Q42 -34 12 -35Q-22 -35 -31 -12Q-33 0 -38 10',
};

function shine(hair: string): Drawing {
  return line('M-36 -34Q-26 -48 -8 -51', 4, lighten(hair, 0.22));
}

function combed(fringe: keyof typeof FRINGES, hair: string): Drawing {
  return [shape(DOME + FRINGES[fringe], hair), shine(hair)];
}

function cropped(hair: string): Drawing {
  return shape(`${TIGHT_DOME}Q44 -24 38 -31Q6 -37 -26 -29Q-28 -18 -35 -12L-37 10`, hair);
}

function braid(x: number, y: number, turn: number, { hair, cloth }: Dyes): Drawing {
  return place(
    { x, y, turn },
    shape('M0 54Q-13 68 -4 78L0 73L5 78Q13 68 0 54', hair),
    edged(0.8, discs('0 46 8, 1 32 9, -1 17 10, 0 2 10', hair), oval(0, 56, 7, 4, cloth)),
  );
}

function locs(guides: string[], hair: string): Drawing {
  return guides.map((guide, index) =>
    edged(0.7, tube(guide, [7.5, 6.5], lighten(hair, index % 2 ? 0.12 : 0.03))),
  );
}

function hijab({ cloth }: Dyes): Hair {
  const scarf = lighten(cloth, 0.4);
  const fold = darken(scarf, 0.25);
  const whole = shape(
    'M0 -60C42 -60 60 -28 56 8Q54 36 40 52Q48 66 36 76Q0 98 -40 72Q-52 62 -44 46C-74 10 -58 -60 0 -60',
    scarf,
  );
  return {
    behind: [whole, lines('M-32 56Q0 74 32 58M-24 70Q0 82 20 74', 2.4, fold)],
    front: [
      patch('M-20 47C-70 34 -66 -54 0 -55C36 -55 54 -30 52 0C42 -48 -32 -44 -35 4Q-35 30 -20 47', scarf),
      edged(0.8, shape('M-31 -12C-20 -48 36 -46 47 -14C30 -32 -10 -33 -31 -12', darken(cloth, 0.15))),
      line('M-20 45Q-43 20 -31 -12', 2.8),
      line('M-46 -14Q-52 14 -38 38', 2.4, fold),
    ],
    rear: [whole, lines('M-34 40Q0 62 34 42M-26 62Q0 78 24 64', 2.4, fold)],
    coversEar: true,
  };
}

const STYLES: Record<Puppet['hair'], (dyes: Dyes) => Hair> = {
  short: ({ hair }) => ({
    behind: shape('M-14 -56Q-22 -68 -32 -68Q-14 -74 -4 -60Q-2 -70 6 -72Q8 -62 6 -54', hair),
    front: combed('swept', hair),
  }),
  cropped: ({ hair }) => ({ front: cropped(hair) }),
  spiky: ({ hair }) => ({
    front: shape(
      'M-47 18Q-58 0 -56 -16L-65 -26L-52 -34L-55 -52L-37 -51L-31 -70L-14 -59L0 -76L11 -60L31 -70L33 -52L54 -52L48 -36L59 -26L49 -10L42 -26L32 -20L24 -30L10 -21L3 -31L-12 -21L-18 -29L-32 -16L-38 10',
      hair,
    ),
  }),
  curly: ({ hair }) => ({
    front: [
      fuse(
        discs(
          '-48 -6 12, -47 -25 16, -34 -43 17, -13 -53 17, 11 -54 17, 32 -45 16, 45 -29 12, 25 -34 12, 4 -36 13, -18 -33 14, -34 -21 10',
          hair,
        ),
      ),
      lines('M-40 -40Q-36 -50 -27 -47M-12 -56Q-4 -62 2 -54M20 -48Q28 -52 33 -44', 2.6, lighten(hair, 0.25)),
    ],
    crown: -52,
  }),
  afro: ({ hair }) => ({
    behind: ruff(-4, -22, 64, 58, 15, hair, 0.13),
    front: [
      patch('M-52 14C-70 -70 66 -80 53 -6Q44 -30 22 -31Q4 -35 -14 -31Q-32 -26 -37 10', hair),
      lines('M-46 -46Q-42 -58 -31 -58M-14 -67Q-5 -72 3 -67', 3, lighten(hair, 0.22)),
    ],
    crown: -64,
  }),
  locs: ({ hair }) => ({
    hanging: locs(
      ['30 -40 58 -20 58 42', '-20 -40 -44 0 -40 58', '-20 -46 -58 -14 -54 52', '-16 -50 -70 -34 -68 38'],
      hair,
    ),
    front: [
      cropped(hair),
      locs(
        [
          '6 -52 -46 -52 -56 -4',
          '8 -53 44 -52 53 -12',
          '8 -50 -28 -44 -40 -8',
          '10 -50 30 -44 36 -27',
          '8 -50 -6 -42 -12 -29',
        ],
        hair,
      ),
    ],
  }),
  bald: ({ hair, skin }) => ({
    front: [
      shape('M-46 20Q-62 -4 -48 -24Q-36 -20 -35 -8L-38 10', hair),
      line('M-14 -39Q0 -44 14 -41', 4, lighten(skin, 0.4)),
    ],
    rear: shape('M-51 -14Q0 10 51 -14Q54 28 24 38Q0 43 -24 38Q-54 28 -51 -14', hair),
    crown: -40,
  }),
  bob: ({ hair }) => ({
    behind: shape('M-52 -24C-66 6 -68 44 -46 48L42 46C64 42 62 4 50 -24Q0 -70 -52 -24', darken(hair, 0.12)),
    front: [
      shape(
        'M-34 47Q-58 54 -62 30C-68 -20 -52 -61 0 -61C40 -61 60 -34 53 4Q47 -8 45 -21Q30 -18 24 -20L21 -29L17 -20Q-10 -18 -29 -19Q-38 16 -34 47',
        hair,
      ),
      shine(hair),
    ],
    coversEar: true,
  }),
  long: ({ hair }) => ({
    hanging: shape(
      'M-52 -24C-68 10 -60 40 -68 74Q-62 96 -36 90L36 88Q60 90 60 68C54 40 66 8 50 -24Q0 -70 -52 -24',
      darken(hair, 0.1),
    ),
    front: combed('parted', hair),
    rear: [
      shape(
        'M0 -60C46 -60 60 -24 52 8C46 34 34 44 36 66Q36 80 26 90L20 80Q16 98 2 104L-4 90Q-12 100 -26 98L-26 86Q-36 90 -46 84C-34 62 -52 44 -57 10C-64 -28 -46 -60 0 -60',
        hair,
      ),
      lines(
        'M-10 -46C-48 -16 -22 36 -26 76M-2 -40C-14 0 0 40 -4 80M8 -46C40 -20 16 30 19 70',
        2.2,
        lighten(hair, 0.2),
      ),
    ],
  }),
  ponytail: ({ hair, cloth }) => ({
    behind: [
      shape('M-42 -42C-66 -76 -100 -44 -88 -6Q-82 16 -92 34C-60 32 -56 -2 -54 -26', hair),
      oval(-50, -40, 7, 12, cloth, 38),
    ],
    front: combed('swept', hair),
  }),
  pigtails: ({ hair, cloth }) => ({
    behind: [1, -0.94].map((stretch) =>
      place(
        { x: 0, y: 0, stretch },
        shape('M-50 -26C-78 -44 -94 -10 -86 12Q-82 24 -88 34C-60 32 -56 4 -52 -10', hair),
        oval(-56, -22, 6, 10, cloth, 20),
      ),
    ),
    front: combed('straight', hair),
  }),
  braids: (dyes) => ({
    behind: [braid(47, 20, -8, dyes), braid(-47, 24, 10, dyes)],
    front: combed('parted', dyes.hair),
  }),
  bun: ({ hair, cloth }) => ({
    behind: [
      discs('-24 -64 21', hair),
      line('M-36 -68Q-30 -78 -19 -76', 3, lighten(hair, 0.22)),
      oval(-19, -54, 19, 8, cloth, -22),
    ],
    front: combed('drawnBack', hair),
  }),
  puffs: ({ hair, cloth }) => ({
    behind: [
      [ruff(-46, -50, 22, 22, 9, hair), ruff(41, -53, 21, 21, 9, hair)],
      [oval(-37, -41, 16, 8, cloth, -45), oval(32, -44, 15, 8, cloth, 40)],
    ],
    front: [shape(TIGHT_DOME + FRINGES.drawnBack, hair), line('M10 -37Q8 -46 2 -52', 2, lighten(hair, 0.3))],
  }),
  hijab,
  headwrap: ({ cloth }) => {
    const wrap = [
      [oval(4, -80, 13, 20, darken(cloth, 0.15), -32), oval(36, -76, 12, 20, darken(cloth, 0.15), 42)],
      fuse(
        shape('M-50 8C-76 -30 -52 -72 0 -70C42 -70 62 -42 50 -12Q36 -32 12 -30Q-26 -28 -50 8', cloth),
        discs('-46 -26 5, -34 -48 5, -12 -58 5, -18 -40 4, 42 -40 5, 6 -43 4', lighten(cloth, 0.65)),
      ),
      line('M-54 -10Q-24 -46 16 -58', 2.2),
      oval(20, -62, 10, 9, cloth),
    ];
    return { front: [wrap, edged(0.6, discs('-47 27 6', GOLD))], crown: -60 };
  },
  turban: ({ cloth }) => ({
    front: [
      shape('M-50 12C-74 -24 -52 -72 8 -76C48 -72 66 -36 50 -6Q38 -24 12 -36Q-22 -22 -50 12', cloth),
      lines(
        'M12 -36Q30 -50 38 -64M-56 -8Q-20 -44 24 -72M-54 -32Q-30 -58 2 -72M24 -45Q42 -38 54 -24',
        2.4,
        darken(cloth, 0.5),
      ),
    ],
    crown: -62,
  }),
  cap: ({ hair }) => ({ front: combed('swept', hair) }),
  crown: ({ hair, isGowned }) => ({
    behind: isGowned && shape('M-52 -24C-66 6 -66 36 -46 42L42 40C62 34 60 4 50 -24Q0 -70 -52 -24', hair),
    front: combed('parted', hair),
  }),
  pointedHat: ({ hair }) => ({
    hanging: shape('M-52 -24Q-66 20 -62 62L-48 56L-40 66L40 62L48 52L58 58Q62 16 50 -24', hair),
    front: combed('parted', hair),
  }),
};

export function hairOf({ hair, hairColour, topColour, skin, outfit }: Puppet): Hair {
  return STYLES[hair]({
    hair: hairColour,
    cloth: topColour,
    skin,
    isGowned: ['dress', 'skirt', 'sari'].includes(outfit),
  });
}
