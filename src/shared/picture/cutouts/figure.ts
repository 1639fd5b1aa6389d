import { drawProp } from '../../art/props';
import { drawPuppet, limbEnds, type PuppetOptions } from '../../art/puppet';
import { varyPuppet } from '../../art/puppet/design';
import type { Art } from '../../art/stage';
import { standInFor } from '../../art/stand-in';
import type { Image } from '../../document/basics';
import type { Character, Kind, Puppet } from '../../document/character';
import { boxAround, centreOf, union, type Box } from '../../geometry';
import { remembered } from '../markup';
import { applyToBox, IDENTITY, joining, transformed } from '../transform';
import { cutoutOf, groupOf, pictureArt, type Cutout, type Member } from './cutout';
import { nearestDrawing } from './nearest-pose';

export interface Acting extends PuppetOptions {
  /** Holds a second thing, in the far hand. */
  bothHands?: boolean;
  /** Brings a chair of its own, to sit at a table. */
  chair?: boolean;
  /** Pulls on a rope, which the picture draws. */
  hauling?: boolean;
  /** Lies in a bed that is seen from its foot. */
  abed?: boolean;
}

const CROWD_SCALE = 0.88;

/** Where the rest of a crowd stand, from back to front, in shoulder widths from its leader. */
const CROWD_PLACES = [-1, 1, -2, 2];

/** A crowd by such a name is of many kinds. */
const ANY_ANIMALS = /\b(animal|creature|beast)s\b/i;
const MENAGERIE: readonly Kind[] = ['monkey', 'hare', 'duck', 'squirrel'];

/** The chair is sized to meet the hips. A creature that sits on its haunches needs none. */
function onAChair(figure: Cutout): Cutout {
  const chair = drawProp('chair', null);
  const scale = chair ? figure.contact.y / chair.top.y : 0;
  if (!chair || scale < 0.3) return figure;
  const transform = joining(chair.top, figure.contact, { scale });
  return {
    ...figure,
    svg: transformed(transform, chair.svg + chair.front) + figure.svg,
    box: union([figure.box, applyToBox(transform, chair.box)]),
  };
}

const puppetCutout = remembered(600, (puppet: Puppet, acting: Acting): Cutout => {
  const { face, hand, crown, ...art } = drawPuppet(puppet, acting);
  const otherHand = acting.bothHands ? limbEnds(puppet, acting).farArm : undefined;
  const cutout = cutoutOf({
    ...art,
    faces: [face],
    hands: [hand, otherHand ?? hand],
    crown: { ...crown, width: face.height },
    skins: [puppet.skin],
  });
  return acting.chair ? onAChair(cutout) : cutout;
});

/** A drawing does not say where its face is: guess the top of an upright one, and the front of a long one. */
function withGuessedFace(art: Art, seated: boolean, head?: Box): Cutout {
  const { width, height } = art.box;
  const guess = Math.min(width * 0.8, height * 0.42);
  const face =
    head ?? boxAround({ x: width > height ? (width - guess) * 0.4 : 0, y: -height + guess * 0.6 }, guess);
  const [{ x }, size] = [centreOf(face), face.height];
  const hand = { x: width * 0.35, y: -height * 0.35 };
  return cutoutOf({
    ...art,
    faces: [face],
    mouth: { x, y: face.y + size * 0.78 },
    hands: [hand, { ...hand, x: -hand.x }],
    crown: { x, y: face.y + size * 0.15, tilt: 0, width: size },
    contact: { x: 0, y: seated ? -height * 0.2 : 0 },
  });
}

const drawingCutout = remembered(200, (image: Image, scale: number, seated: boolean): Cutout =>
  withGuessedFace(pictureArt(image, scale), seated),
);

/** A prop that plays a character is at least this tall, so that it can carry a frame. */
const LEAST_STAND_IN_HEIGHT = 110;

const standInCutout = remembered(50, (name: string): Cutout => {
  const art = drawProp(name, null);
  if (!art) throw new RangeError(`The catalogue lists "${name}" but cannot draw it.`);
  const enlarged = { ...IDENTITY, scale: Math.max(1, LEAST_STAND_IN_HEIGHT / art.box.height) };
  const box = applyToBox(enlarged, art.box);
  return withGuessedFace(
    { svg: transformed(enlarged, art.svg + art.front), front: '', box, top: { x: 0, y: box.y } },
    false,
    art.head && applyToBox(enlarged, art.head),
  );
});

export function standingHeight(puppet: Puppet): number {
  return puppetCutout(puppet, { pose: 'stand', expression: 'neutral' }).box.height;
}

function singleCutout({ puppet, drawings }: Pick<Character, 'puppet' | 'drawings'>, acting: Acting): Cutout {
  const [drawing, standing] = [nearestDrawing(drawings, acting.pose), nearestDrawing(drawings, 'stand')];
  if (!drawing || !standing) return puppetCutout(puppet, acting);
  const seated = acting.seated === true && (acting.pose === 'sit' || acting.pose === 'ride');
  return drawingCutout(drawing.image, standingHeight(puppet) / standing.image.height, seated);
}

const crowdCutout = remembered(
  60,
  (puppet: Puppet, drawings: Character['drawings'], acting: Acting, isMixed: boolean): Cutout => {
    const leader = singleCutout({ puppet, drawings }, acting);
    const step = Math.max(
      leader.crown.width * 1.08,
      union([...leader.solid, ...leader.faces]).width * (isMixed ? 0.78 : 0.62),
    );
    const others = CROWD_PLACES.map((place, index): Member => {
      const kind = (isMixed && MENAGERIE[index]) || puppet.kind;
      const member = { puppet: varyPuppet(puppet, index + 1, kind), drawings };
      const isBehind = Math.abs(place) === 1;
      const scale = CROWD_SCALE * (isBehind ? 0.95 : 0.98);
      return {
        cutout: singleCutout(member, { ...acting, holding: false, speaking: false }),
        transform: { ...IDENTITY, x: place * step * CROWD_SCALE, y: isBehind ? -14 : 0, scale },
      };
    });
    return groupOf(others, { cutout: leader, transform: { ...IDENTITY, scale: CROWD_SCALE } });
  },
);

export function figureCutout(character: Character, acting: Acting): Cutout {
  const { crowd, puppet, drawings, name } = character;
  if (crowd) return crowdCutout(puppet, drawings, acting, puppet.kind !== 'human' && ANY_ANIMALS.test(name));
  const standIn = standInFor(character);
  return standIn ? standInCutout(standIn) : singleCutout(character, acting);
}
