import type { Puppet } from '../../document/character';
import { boxAround, clamp, type Point } from '../../geometry';
import type { Expression, Pose } from '../../vocabulary';
import { WHITE } from '../colour';
import { OUTLINE, type FigureArt } from '../stage';
import { round } from '../svg';
import { poseCreature } from './creature';
import { creatureScale } from './creature/natural';
import { effectsFor } from './effects';
import { HEAD_RADIUS, type Acting, type LimbPoints, type Posed, type PuppetOptions } from './figure';
import { poseHuman } from './human';
import { boxOf, place, toSvg } from './pen/mark';
import { oval } from './pen/shapes';
import { at, ORIGIN, placed } from './pen/vector';

export type { PuppetOptions };

const GLANCES: Partial<Record<Pose, Point>> = {
  think: at(0.6, -1),
  read: at(0.6, 1),
  dig: at(0.6, 1),
  climb: at(0.6, -1),
  reach: at(0.7, -0.9),
  hide: at(1, 0),
};

/** A neutral face would contradict these poses. */
const IMPLIED_EXPRESSIONS: Partial<Record<Pose, Expression>> = {
  cry: 'crying',
  cheer: 'happy',
  dance: 'happy',
  fall: 'surprised',
  hide: 'worried',
  shrug: 'worried',
};

function scaled(points: LimbPoints, scale: number): LimbPoints {
  return Object.fromEntries(
    Object.entries(points).map(([limb, { x, y }]) => [limb, at(x * scale, y * scale)]),
  );
}

function posePuppet(puppet: Puppet, options: PuppetOptions): { posed: Posed; acting: Acting; scale: number } {
  const { pose } = options;
  const scale = creatureScale(puppet);
  const expression =
    options.expression === 'neutral' ? (IMPLIED_EXPRESSIONS[pose] ?? 'neutral') : options.expression;
  const speaking = options.speaking === true || pose === 'talk' || pose === 'eat';
  const acting = {
    ...options,
    reaches: scaled(options.reaches ?? {}, 1 / scale),
    mood: { expression, speaking, glance: GLANCES[pose] },
  };
  const posed =
    puppet.kind === 'human' ? poseHuman(puppet, acting) : poseCreature(puppet.kind, puppet, acting);
  return { posed, acting, scale };
}

export function drawPuppet(puppet: Puppet, options: PuppetOptions): FigureArt {
  const { posed, acting, scale } = posePuppet(puppet, options);
  const { head, headPlacement, ends } = posed;
  const real = ({ x, y }: Point): Point => at(round(x * scale), round(y * scale));
  const headScale = (headPlacement.scale ?? 1) * scale;
  // Small creatures get a finer line, or it would swallow their faces.
  const outline = OUTLINE.width * clamp((headScale * 1.15) ** 0.7, 0.55, 1);

  const body = place({ ...ORIGIN, scale }, posed.drawing);
  const face = boxAround(real(headPlacement), round(HEAD_RADIUS * 2 * headScale));
  const effects = effectsFor(acting, {
    body: boxOf(body, outline),
    face,
    head: boxOf(
      place(
        { ...ORIGIN, scale },
        place(headPlacement, head.drawing, oval(0, 0, HEAD_RADIUS, HEAD_RADIUS, WHITE)),
      ),
    ),
    hand: real(ends.farArm ?? posed.hand),
    foot: real(ends.nearLeg ?? posed.hand),
    scale: Math.min(1, headScale * 1.05),
  });
  return {
    svg: toSvg([body, effects], outline),
    front: options.holding ? toSvg(place({ ...ORIGIN, scale }, posed.holder), outline) : '',
    box: boxOf([body, effects], outline),
    face,
    mouth: real(placed(head.mouth, headPlacement)),
    crown: { ...real(placed(at(0, head.crown), headPlacement)), tilt: headPlacement.turn ?? 0 },
    hand: real(posed.hand),
    contact: real(posed.contact),
    top: real(posed.top),
  };
}

/** The hands and feet that can be dragged, and where they are. */
export function limbEnds(puppet: Puppet, options: PuppetOptions): LimbPoints {
  const { posed, scale } = posePuppet(puppet, options);
  return scaled(posed.ends, scale);
}
