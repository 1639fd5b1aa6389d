import type { Puppet } from '../../../document/character';
import { darken, lighten, lightness, WHITE } from '../../colour';
import { blush, eyes, hasLashes, mouth, type EyeStyle } from '../face';
import type { Acting, Head } from '../figure';
import { glasses } from '../glasses';
import { hatOf } from '../hats';
import { WATER } from '../palette';
import { fuse } from '../pen/combine';
import { marksOf, type Drawing } from '../pen/mark';
import { line, lines, oval, shape, spot } from '../pen/shapes';
import { at } from '../pen/vector';
import { hairOf, type Hair } from './hair';

const YOUNG_SKULL = 'M0 -49C30 -49 49 -30 49 -2C54 26 38 47 6 47C-28 47 -50 30 -50 -2C-50 -30 -30 -49 0 -49';
const GROWN_SKULL = 'M0 -49C30 -49 49 -30 48 -2C50 28 34 54 8 54C-22 54 -49 32 -49 -2C-49 -30 -30 -49 0 -49';
const BACK_OF_HAIR = 'M0 -58C44 -58 56 -24 46 2Q34 4 32 24Q20 42 -8 42C-70 40 -72 -58 0 -58';

const WRAPPED: readonly Puppet['hair'][] = ['headwrap', 'turban'];

function ear(x: number, skin: string): Drawing {
  return [oval(x, 10, 9, 11, skin), line(`M${x + 2} 6Q${x - 4} 8 ${x + 1} 15`, 2, darken(skin, 0.35))];
}

function beard({ hairColour, age }: Puppet): Drawing {
  const chin =
    age === 'old' ? 'C46 56 28 76 10 84C-16 76 -42 52 -42 10' : 'C50 46 34 64 8 64C-22 64 -42 44 -42 10';
  return shape(`M-36 8Q-28 28 -10 26Q2 18 13 22Q24 18 33 25Q44 22 48 10${chin}`, hairColour);
}

function helmet(): Drawing {
  const glass = oval(0, -4, 72, 68, WATER);
  return [
    { ...glass, fill: null },
    line('M36 -52Q54 -40 60 -20', 5, WHITE),
    shape('M-42 52Q0 66 42 52L40 66Q0 80 -40 66', lighten(WATER, 0.3)),
  ];
}

/** The hair's pieces melt into one mass, since no face divides them. */
function rearView(puppet: Puppet, hair: Hair, skull: string): Drawing {
  const { skin, hairColour } = puppet;
  const nape = shape(BACK_OF_HAIR, hairColour);
  const pieces = marksOf([hair.front, nape, hair.hanging, hair.behind])
    .filter((mark) => mark.fill)
    .map((mark) => ({ ...mark, edge: 1 }));
  const strands = lines(
    'M-26 -22Q-36 2 -28 22M-6 -30Q-12 0 -6 26M16 -26Q18 -12 15 0',
    2.2,
    lighten(hairColour, 0.2),
  );
  return [
    shape(skull, skin),
    hair.rear ?? (WRAPPED.includes(puppet.hair) ? [nape, hair.front] : [fuse(pieces), strands]),
    !hair.coversEar && !hair.hanging && ear(42, skin),
  ];
}

export function humanHead(puppet: Puppet, { mood, back }: Acting): Head {
  const { skin, age, hairColour } = puppet;
  const young = age === 'toddler' || age === 'child';
  const hair = hairOf(puppet);
  const skull = young ? YOUNG_SKULL : GROWN_SKULL;
  const lips = at(12, young ? 29 : 33);
  const inHelmet = puppet.outfit === 'spacesuit' && helmet();
  const hat = !inHelmet && hatOf(puppet);
  const anchors = { mouth: lips, crown: hair.crown ?? -46 };
  if (back) return { ...anchors, drawing: [rearView(puppet, hair, skull), hat, inHelmet] };

  const level = young ? 6 : 4;
  const style: EyeStyle = {
    near: at(-7, level),
    far: at(29, level),
    size: young ? 1 : 0.9,
    skin,
    brow: lightness(hairColour) > 0.4 && lightness(skin) > 0.6 ? darken(hairColour, 0.68) : undefined,
    lashes: hasLashes(puppet),
  };
  const crease = darken(skin, 0.42);
  return {
    ...anchors,
    behind: [inHelmet && oval(0, -4, 72, 68, lighten(WATER, 0.65)), !inHelmet && hair.hanging],
    drawing: [
      (!inHelmet || hair.coversEar) && hair.behind,
      fuse(shape(skull, skin), blush(-19, 23, 9, skin, mood), blush(41, 22, 7, skin, mood)),
      age === 'old' &&
        lines(
          'M-19 8L-24 10M-18 13L-22 17M-2 24Q-7 28 -7 34M-12 16Q-7 19 -2 16M25 16Q29 19 34 16',
          1.6,
          crease,
        ),
      puppet.beard && [beard(puppet), spot(12, 36, 15, 9, skin)],
      hair.front,
      !hair.coversEar && ear(-46, skin),
      eyes(style, mood),
      line(young ? 'M13 14Q20 18 13 21' : 'M14 9Q24 21 13 23', 2.4, darken(skin, 0.6)),
      mouth({ ...lips, scale: 0.92 }, mood, skin),
      puppet.glasses && glasses(style),
      hat,
      inHelmet,
    ],
  };
}
