/** What every kind of body is asked for, and what it hands back. */
import type { Puppet } from '../../document/character';
import type { Limb } from '../../document/staging';
import type { Point } from '../../geometry';
import type { Expression, Pose } from '../../vocabulary';
import type { Mood } from './face';
import type { Drawing } from './pen/mark';
import type { Placement } from './pen/vector';

export type LimbPoints = Partial<Record<Limb, Point>>;

/** What a person has put on for one frame. */
export interface Attire extends Partial<Pick<Puppet, 'outfit' | 'topColour' | 'bottomColour'>> {
  shoes?: string;
}

export interface PuppetOptions {
  pose: Pose;
  expression: Expression;
  speaking?: boolean;
  /** Seen from behind, for a shot over the shoulder. */
  back?: boolean;
  /** Something will be drawn at `hand`, so a hand is raised for it and no built-in accessory is drawn. */
  holding?: boolean;
  /** On a seat, with hanging legs. A pose that needs the legs, such as `stand` or `run`, ignores it. */
  seated?: boolean;
  /** Sits with its legs stretched out, in any pose that does not need them. */
  onTheFloor?: boolean;
  /** Gets down to hug somebody much smaller. */
  stooping?: boolean;
  attire?: Attire;
  /** An animal that is no character, and so wears no neckerchief. */
  wild?: boolean;
  /** Where hands and feet have been dragged to. */
  reaches?: LimbPoints;
}

export interface Acting extends PuppetOptions {
  mood: Mood;
}

/** A head, drawn round the origin with a radius of about 50 and turned three-quarters to the right. */
export interface Head {
  /** Behind the body: long hair. */
  behind?: Drawing;
  drawing: Drawing;
  mouth: Point;
  /** The tip of a snout or beak, which counts as part of the face. */
  snout?: Point;
  /** The height at which a hat sits. */
  crown: number;
}

export const HEAD_RADIUS = 50;

/** A body in a pose, standing on y = 0, before it is scaled to its real size. */
export interface Posed {
  drawing: Drawing;
  /** The limb that holds things, which is topmost. */
  holder: Drawing;
  head: Head;
  headPlacement: Placement;
  hand: Point;
  contact: Point;
  top: Point;
  ends: LimbPoints;
}
