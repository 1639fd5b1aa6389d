/** A comic's signs for what a still picture cannot show: speed, music, sleep. */
import type { Puppet } from '../../document/character';
import type { Box, Point } from '../../geometry';
import type { Pose } from '../../vocabulary';
import { lighten, WHITE } from '../colour';
import type { Acting } from './figure';
import { CLOTH_COLOURS, GOLD, RED, WATER } from './palette';
import { fuse } from './pen/combine';
import { flatten, marksOf, place, type Drawing } from './pen/mark';
import { discs, edged, line, lines, oval, shape, star } from './pen/shapes';
import { at } from './pen/vector';

export interface Landmarks {
  body: Box;
  face: Box;
  /** The head with its hair, ears and snout. */
  head: Box;
  /** The hand that gestures, and the foot that kicks. */
  hand: Point;
  foot: Point;
  scale: number;
}

type Effect = (landmarks: Landmarks) => Drawing;

const MOTION = '#6f6680';

/** Signs drawn from just ahead of the head, level with the top of the face. */
function overHead(...drawing: Drawing[]): Effect {
  return ({ face, head, scale }) => place({ x: head.x + head.width - 8 * scale, y: face.y, scale }, drawing);
}

/** The same signs on both sides of the head. */
function roundHead(...drawing: Drawing[]): Effect {
  return (landmarks) => {
    const { face, head, scale } = landmarks;
    return [
      overHead(drawing)(landmarks),
      place({ x: head.x + 8 * scale, y: face.y, scale, stretch: -1 }, drawing),
    ];
  };
}

/** Signs drawn from a point given as shares of the body's box. */
function beside(across: number, down: number, ...drawing: Drawing[]): Effect {
  return ({ body, scale }) =>
    place({ ...at(body.x + body.width * across, body.y + body.height * down), scale }, drawing);
}

function note(x: number, y: number, colour: string): Drawing {
  return place(
    { x, y, turn: 10 },
    edged(0, oval(0, 0, 7, 5.5, colour, -20)),
    line('M5.5 -1L5.5 -24Q9 -17 15 -16', 3.2, colour),
  );
}

function heart(x: number, y: number, scale: number): Drawing {
  return place(
    { x, y, scale, turn: 12 },
    edged(0.6, shape('M0 11C-24 -5 -7 -19 0 -6C7 -19 24 -5 0 11', RED)),
  );
}

function drop(x: number, y: number, turn: number): Drawing {
  return place({ x, y, turn }, edged(0.5, shape('M0 -9C12 9 -12 9 0 -9', WATER)));
}

const speed = beside(0.04, 0.42, lines('M-22 -22L8 -22M-34 -4L-4 -4M-24 14L-4 14', 3, MOTION));
const effort = overHead(drop(14, 4, 55), drop(22, 26, 85));

const EFFECTS: Partial<Record<Pose, Effect>> = {
  run: speed,
  fly: beside(0.1, 0.3, lines('M-10 -12L34 -22M-26 6L8 -2', 3, MOTION)),
  jump: beside(0.5, 1, lines('M-20 8L-25 24M0 10L0 28M20 8L25 24', 3, MOTION)),
  climb: beside(0.1, 0.75, lines('M-8 -20L-8 14M-20 -4L-20 22', 3, MOTION)),
  fall: beside(0.55, 0, lines('M-4 -14L-4 12M14 -6L14 22M32 -12L32 8', 3, MOTION)),
  swim: beside(
    0.5,
    0.8,
    lines(
      'M-84 0Q-72 10 -60 0Q-48 10 -36 0Q-24 10 -12 0M14 6Q26 16 38 6Q50 16 62 6Q74 16 86 6',
      4,
      '#4aa8e0',
    ),
  ),
  dance: overHead(note(20, 4, CLOTH_COLOURS.purple), note(42, 30, CLOTH_COLOURS.pink)),
  cheer: roundHead(edged(0.55, star(18, -8, 11, GOLD))),
  think: overHead(
    edged(
      0.6,
      discs('10 14 4, 21 1 6', WHITE),
      fuse(discs('34 -22 11, 48 -28 13, 60 -20 10, 46 -15 10', WHITE)),
    ),
  ),
  shrug: overHead(
    line('M12 -6C12 -22 34 -20 31 -7Q29 -2 22 2L22 8', 4, MOTION),
    edged(0, discs('22 17 2.8', MOTION)),
  ),
  talk: overHead(lines('M15 58L27 51M17 70L31 70', 2.8, MOTION)),
  cry: roundHead(drop(18, 34, 60), drop(26, 54, 95)),
  // Behind the head, since the partner's face is ahead of it.
  hug: ({ head, scale }) => place({ x: head.x, y: head.y, scale }, heart(8, -6, 1), heart(-16, 18, 0.65)),
  push: effort,
  pull: effort,
  wave: ({ hand, scale }) =>
    place({ ...hand, scale }, lines('M20 -18Q29 -8 28 5M29 -26Q41 -12 39 6', 2.8, MOTION)),
  kick: ({ foot, scale }) =>
    place({ ...foot, scale }, lines('M8 22Q0 48 -24 62M20 26Q14 46 0 58', 3, MOTION)),
};

const snore = overHead(lines('M6 -8L16 -8L6 3L17 3M22 -34L37 -34L22 -18L38 -18', 3.2, '#5b6fc4'));

const bubbles = overHead(edged(0.55, discs('22 52 4, 30 34 6, 24 12 8', lighten(WATER, 0.6))));

export function effectsFor({ kind }: Puppet, { pose, expression }: Acting, landmarks: Landmarks): Drawing {
  if (expression === 'asleep') return snore(landmarks);
  if (kind === 'fish' && pose === 'swim') return bubbles(landmarks);
  // Motion lines are left out where there is no room for them above the ground.
  return marksOf(EFFECTS[pose]?.(landmarks)).filter((mark) => flatten(mark).every(({ y }) => y < 4));
}
