/** Frames a shot at 16:9, and reframes it for other aspect ratios. */
import { BACKDROP, STAGE } from '../art/stage';
import type { Staging } from '../document/staging';
import {
  bottomOf,
  boxAround,
  centreOf,
  clamp,
  grown,
  overlapArea,
  rightOf,
  union,
  type Box,
} from '../geometry';
import type { Shot } from '../vocabulary';
import { isPosed, type Placed } from './actor';
import { isInTheSky, isScenery, type Family } from './layout';

const USUAL_ASPECT = STAGE.width / STAGE.height;

/** The share of the frame's height that is left above the subject, without and with balloons. */
const HEADROOM = { silent: 0.07, speaking: 0.26 };
const SIDE_MARGIN = 0.05;

interface Framing {
  subject: Box[];
  /** The camera comes no closer than this. */
  leastHeight: number;
  /** The share of the frame's height that is left below the subject. */
  footroom: number;
}

/** The head with its hair, ears and hat. */
function headsOf({ faces, box }: Placed): Box[] {
  return faces.map((face) => {
    const head = grown(face, face.width * 0.15);
    return union([head, { ...head, y: Math.max(box.y, face.y - face.height * 0.8), height: 0 }]);
  });
}

/** A figure from its top down to so many faces below its chin. */
function bustOf(figure: Placed, faces: number): Box {
  const head = union(headsOf(figure));
  const cut = Math.min(bottomOf(figure.box), bottomOf(head) + (figure.faces[0]?.height ?? 0) * faces);
  const arms = figure.solid.filter((strip) => strip.y < cut && faces > 0.5);
  const { x, y, width } = union([head, ...arms]);
  return { x, y, width, height: Math.max(cut, bottomOf(head)) - y };
}

/** The legs have no part in these. */
function actsFromTheWaistUp(figure: Placed): boolean {
  // prettier-ignore
  const isStill = isPosed(figure, 'stand', 'talk', 'think', 'shrug', 'cry', 'hold', 'give', 'wave', 'point', 'eat', 'drink', 'read', 'hug', 'phone');
  return isStill && figure.follows === null && figure.box.height > figure.box.width * 1.1;
}

function framingOf(shot: Shot, families: readonly Family[]): Framing {
  const all = families.flatMap(({ members }) => members);
  const figures = all.filter(({ role }) => role);
  const props = all.filter(({ role }) => !role);
  const boxes = (pieces: Placed[]): Box[] => pieces.map(({ box }) => box);
  const carried = props.filter(
    ({ piece, follows }) => follows && (piece.anchor === 'held' || piece.anchor === 'worn'),
  );
  const tallest = Math.max(...boxes(figures.length > 0 ? figures : all).map(({ height }) => height));
  const face = Math.max(...figures.map(({ faces }) => faces[0]?.height ?? 0));
  const small = props.filter((prop) => !isScenery(prop));

  if (shot === 'wide') {
    const leastHeight =
      figures.length > 0 ? clamp(tallest * 1.7, 360, STAGE.height) : clamp(tallest * 4, 480, STAGE.height);
    return { subject: boxes(all), leastHeight, footroom: 0.1 };
  }
  if (figures.length === 0 || (shot === 'insert' && props.length > 0)) {
    const shown = shot === 'insert' ? insertedOf(props, families) : props;
    const holders = figures.filter(
      ({ piece, role }) => role?.acting.speaking || shown.some(({ follows }) => follows === piece.id),
    );
    const subject = [...boxes(shown), ...holders.flatMap(headsOf)];
    const leastHeight = Math.max(shot === 'medium' ? 340 : 150, union(boxes(shown)).height * 1.5);
    return { subject, leastHeight, footroom: 0.16 };
  }
  const listener = families.find(({ listens }) => listens)?.root;
  if (listener || shot === 'close' || shot === 'insert') {
    const busts = figures.map((figure) => bustOf(figure, figure === listener ? 0.3 : listener ? 0.6 : 0.35));
    const shown = carried.filter(
      ({ follows, piece }) => follows !== listener?.piece.id || piece.anchor === 'worn',
    );
    return { subject: [...busts, ...boxes(shown)], leastHeight: Math.max(150, face * 2.2), footroom: 0.02 };
  }
  // Of a tree or a house, the trunk or the door is enough. A vehicle with passengers shows whole.
  const trunks = props
    .filter(isScenery)
    .map(({ box, piece, info }) =>
      box.height < 380 || (info?.group === 'vehicle' && figures.some(({ follows }) => follows === piece.id))
        ? box
        : boxAround({ x: centreOf(box).x, y: bottomOf(box) - 150 }, box.width * 0.6, 300),
    );
  const sky = families.filter(isInTheSky).map(({ box }) => box);
  const isCut = figures.every(actsFromTheWaistUp) && small.every((prop) => carried.includes(prop));
  const bodies = figures.map((figure) => (isCut ? bustOf(figure, 1.1) : figure.box));
  return {
    subject: [...bodies, ...boxes(small), ...trunks, ...sky],
    leastHeight: 250,
    footroom: isCut ? 0 : 0.06,
  };
}

/** An insert shows the letter, not the desk that it lies on, nor the smoke or the moon far above it. */
function insertedOf(props: Placed[], families: readonly Family[]): Placed[] {
  const isSupport = ({ piece, box }: Placed): boolean =>
    Math.max(box.width, box.height) > 200 &&
    props.some((prop) => prop.follows === piece.id && prop.piece.anchor === 'on');
  const shown = props.filter((prop) => !isSupport(prop));
  const aloft = families.filter(isInTheSky).flatMap(({ members }) => members);
  const near = shown.filter((prop) => !aloft.includes(prop));
  return near.length > 0 ? near : shown;
}

/** Slides a stretch the least way that puts it inside the bounds, or centres it where it is too long. */
function slid(start: number, length: number, from: number, to: number): number {
  return length > to - from ? (from + to - length) / 2 : clamp(start, from, to - length);
}

/** The view at an aspect ratio, grown and moved as little as it takes to hold `needed` and stay on the backdrop. */
function holding(view: Box, needed: Box, aspect: number): Box {
  const height = Math.max(view.height, needed.height, needed.width / aspect);
  const width = height * aspect;
  // Extra height is better spent on sky, where balloons go, than on bare ground.
  const top = view.y - (height - view.height) * 0.72;
  const x = slid(centreOf(view).x - width / 2, width, BACKDROP.x, rightOf(BACKDROP));
  const y = slid(top, height, BACKDROP.y, bottomOf(BACKDROP));
  return {
    x: clamp(x, rightOf(needed) - width, needed.x),
    y: clamp(y, bottomOf(needed) - height, needed.y),
    width,
    height,
  };
}

/** Widens the view until it cuts no face: whoever shows at all shows their head. */
function uncropped(view: Box, needed: Box, figures: readonly Placed[], aspect: number): Box {
  const fitted = holding(view, needed, aspect);
  const seen = figures.filter(
    (figure) => overlapArea(union([figure.box, ...figure.faces]), grown(fitted, 2)) > 0,
  );
  if (seen.length === 0) return fitted;
  const heads = seen.flatMap(({ faces }) => faces.map((face) => grown(face, face.width * 0.1 + 2)));
  return uncropped(
    fitted,
    union([needed, ...heads]),
    figures.filter((figure) => !seen.includes(figure)),
    aspect,
  );
}

function figuresOf(families: readonly Family[]): Placed[] {
  return families.flatMap(({ members }) => members.filter(({ role }) => role));
}

export function cameraFor(shot: Shot, families: readonly Family[]): Staging['camera'] {
  if (families.length === 0) return { ...centreOf(STAGE), height: STAGE.height };
  const framing = framingOf(shot, families);
  const subject = union(framing.subject);
  const figures = figuresOf(families);
  const speakers = figures.filter(({ role }) => role?.acting.speaking);
  const { footroom, leastHeight } = framing;
  const belowBalloons = bottomOf(subject) - Math.min(...speakers.map(({ box }) => box.y));
  const height = Math.max(
    leastHeight,
    subject.height / (1 - footroom - HEADROOM.silent),
    belowBalloons / (1 - footroom - HEADROOM.speaking),
    subject.width / (1 - 2 * SIDE_MARGIN) / USUAL_ASPECT,
  );
  const width = height * USUAL_ASPECT;
  const middle = centreOf(subject).x;
  // A wide shot shows where on the stage the subject stands. A closer one leaves a lone figure room to look into.
  const leeway = Math.max(0, Math.min(width / 6, (width * (1 - 2 * SIDE_MARGIN) - subject.width) / 2));
  const lookRoom =
    families.length === 1 && figures.length === 1 ? (figures[0]?.transform.side ?? 0) * width * 0.06 : 0;
  const x =
    clamp(shot === 'wide' ? STAGE.width / 2 : middle + lookRoom, middle - leeway, middle + leeway) -
    width / 2;
  const isAirborne = families.every(({ element }) => element === 'air');
  const spare = height * (1 - footroom) - subject.height;
  const bottom = bottomOf(subject) + height * footroom + (isAirborne ? spare * 0.4 : 0);
  const view = uncropped({ x, y: bottom - height, width, height }, subject, figures, USUAL_ASPECT);
  const centre = centreOf(view);
  const tidy = (value: number): number => Math.round(value * 2 + 1e-6) / 2;
  return { x: tidy(centre.x), y: tidy(centre.y), height: tidy(view.height) };
}

/** What the frame shows of the stage. */
export function viewOf({ camera, pins, shot }: Staging, families: readonly Family[], aspect: number): Box {
  const view = boxAround(camera, camera.height * aspect, camera.height);
  if (pins.includes('camera') || Math.abs(aspect - USUAL_ASPECT) < 1e-3 || families.length === 0) return view;
  const usual = boxAround(camera, camera.height * USUAL_ASPECT, camera.height);
  // A narrow frame may cut into an elbow or a tree, but keeps the heart of everything that the usual one shows.
  const hearts = families
    .flatMap(({ members }) => members)
    .filter(
      (member) =>
        (shot === 'wide' || shot === 'medium' || !member.role) && overlapArea(member.box, usual) > 0,
    )
    .map((member) =>
      boxAround(
        centreOf(member.box),
        member.box.width * (!member.role && member.box.width > 200 && shot !== 'insert' ? 0.4 : 1),
        0,
      ),
    );
  const heads = figuresOf(families)
    .flatMap(headsOf)
    .filter((head) => overlapArea(head, usual) > 0);
  const wanted = union([boxAround(camera, 0), ...hearts, ...heads]);
  const margin = camera.height * 0.05;
  const [left, right] = [
    Math.max(usual.x, wanted.x - margin),
    Math.min(rightOf(usual), rightOf(wanted) + margin),
  ];
  const needed = { x: left, y: view.y, width: right - left, height: view.height };
  return uncropped(view, needed, figuresOf(families), aspect);
}
