import { drawProp } from '../../art/props';
import { propInfo, type PropInfo } from '../../art/props/catalogue';
import { scaleToSize } from '../../art/props/fit';
import type { Guise } from '../../art/stage';
import type { OwnProp, Wardrobe } from '../../document/project';
import type { Prop } from '../../document/staging';
import { remembered } from '../markup';
import { IDENTITY } from '../transform';
import { cutoutOf, groupOf, pictureArt, type Cutout, type Member } from './cutout';

/** Anything larger stands in a herd or a row, since it could not be piled. */
const LARGEST_PILED = 100;

/** A face shows through their bars. */
const BARRED = /^(cage|net)$/;

export function ownProp(name: string, wardrobe: Wardrobe): OwnProp | undefined {
  return Object.values(wardrobe.props).find((prop) => prop.name.toLowerCase() === name.toLowerCase());
}

/** What the catalogue knows of a prop, or of the one that stands in for it. */
export function infoOf(name: string, wardrobe: Wardrobe): PropInfo | undefined {
  const art = ownProp(name, wardrobe)?.art;
  return propInfo(typeof art === 'string' ? art : name);
}

function pile(cutout: Cutout, count: number): Member[] {
  const { width, height } = cutout.box;
  const members: Member[] = [];
  const base = count <= 3 ? count : Math.ceil((Math.sqrt(8 * count + 1) - 1) / 2);
  for (let row = 0; members.length < count; row++) {
    const across = Math.min(base - row, count - members.length);
    for (let index = 0; index < across; index++) {
      const x = (index - (across - 1) / 2) * width * 0.92;
      members.push({ cutout, transform: { ...IDENTITY, x, y: -row * height * 0.7 } });
    }
  }
  return members.reverse();
}

function herd(cutout: Cutout, count: number): Member[] {
  const scale = Math.max(0.55, count ** -0.2);
  const step = Math.min(cutout.box.width * scale * 0.72, 640 / count);
  return Array.from({ length: count }, (_, index): Member => {
    const x = (index - (count - 1) / 2) * step;
    const place = index % 2 ? { y: -26 * scale, scale: scale * 0.92 } : { scale };
    return { cutout, transform: { ...IDENTITY, x, ...place } };
  }).sort((a, b) => a.transform.y - b.transform.y);
}

function several(cutout: Cutout, count: number, alive: boolean): Cutout {
  const { width, height } = cutout.box;
  const piles = !alive && Math.max(width, height) <= LARGEST_PILED && height < width * 1.4;
  const members = (piles ? pile : herd)(cutout, count);
  const leader = members.pop();
  return leader && count > 1 ? groupOf(members, leader) : cutout;
}

const cutoutsOf = remembered(
  400,
  (source: Pick<OwnProp, 'art' | 'metres'>, colour: string | null, count: number, guise: Guise): Cutout[] => {
    if (typeof source.art !== 'string') {
      const scale = scaleToSize({ x: 0, y: 0, ...source.art }, source.metres);
      return [several(cutoutOf(pictureArt(source.art, scale)), count, false)];
    }
    const art = drawProp(source.art, colour, guise);
    if (!art) return [];
    const cutout = cutoutOf(art);
    const barred = BARRED.test(source.art) && {
      solid: [...cutout.solid, ...cutout.frontSolid],
      frontSolid: [],
    };
    return [several({ ...cutout, ...barred }, count, propInfo(source.art)?.group === 'animal')];
  },
);

/** Nothing for a name that has no picture. */
export function propCutout(
  { name, colour, count }: Pick<Prop, 'name' | 'colour' | 'count'>,
  wardrobe: Wardrobe,
  guise: Guise = {},
): Cutout | undefined {
  return cutoutsOf(ownProp(name, wardrobe) ?? { art: name, metres: 0 }, colour, count, guise)[0];
}
