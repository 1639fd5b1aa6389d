import type { Puppet } from '../../document/character';
import { boxAround, clamp, union, type Point } from '../../geometry';
import type { Expression, Pose } from '../../vocabulary';

import { OUTLINE, type FigureArt } from '../stage';
import { round } from '../svg';
import { poseCreature } from './creature';
import { creatureScale } from './creature/natural';
import { effectsFor } from './effects';
import { HEAD_RADIUS, type Acting, type LimbPoints, type Posed, type PuppetOptions } from './figure';
import { poseHuman } from './human';
import { grounded } from './pen/combine';
import { boxOf, place, toSvg, type Drawing } from './pen/mark';

import { INK, slab } from './pen/shapes';
import { at, ORIGIN, placed, placer } from './pen/vector';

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

/** How high a dragged hand or foot stays above the ground. */
const LOWEST_REACH = -8;

function mapPoints(points: LimbPoints, move: (point: Point) => Point): LimbPoints {
  return Object.fromEntries(Object.entries(points).map(([limb, point]) => [limb, move(point)]));
}

function posePuppet(puppet: Puppet, options: PuppetOptions): { posed: Posed; acting: Acting; scale: number } {
  const { pose } = options;
  const scale = creatureScale(puppet);
  const expression =
    options.expression === 'neutral' ? (IMPLIED_EXPRESSIONS[pose] ?? 'neutral') : options.expression;
  const speaking = options.speaking === true || pose === 'talk' || pose === 'eat';
  const acting = {
    ...options,
    reaches: mapPoints(options.reaches ?? {}, ({ x, y }) => at(x / scale, Math.min(LOWEST_REACH, y / scale))),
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

  const onStage = (drawing: Drawing): Drawing => grounded(place({ ...ORIGIN, scale }, drawing));
  const body = onStage(posed.drawing);
  const bodyBox = boxOf(body, outline);
  const face = union([
    boxAround(real(headPlacement), round(HEAD_RADIUS * 2 * headScale)),
    boxAround(real(placed(head.snout ?? head.mouth, headPlacement)), 0),
  ]);
  const effects = effectsFor(puppet, acting, {
    body: bodyBox,
    face,
    head: boxOf([
      slab(face.x, face.y, face.width, face.height, 0, INK),
      onStage(place(headPlacement, head.behind, head.drawing)),
    ]),
    hand: real(ends.farArm ?? posed.hand),
    foot: real(ends.nearLeg ?? posed.hand),
    scale: Math.min(1, headScale * 1.05),
  });
  return {
    svg: toSvg([body, effects], outline),
    front: options.holding ? toSvg(onStage(posed.holder), outline) : '',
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
  return mapPoints(posed.ends, placer({ ...ORIGIN, scale }));
}
