/**
 * What must hold whatever the model prefers. Nobody can be there twice, or be added by completion,
 * since each character has one token, in the plan. `arrange` then keeps faces clear.
 */
import { propInfo, type PropGroup } from '../../../../shared/art/props/catalogue';
import { propId } from '../../../../shared/document/staging';
import { ANCHORS, isOneOf, POSES, RELATIONS, SHOTS, type Pose } from '../../../../shared/vocabulary';
import { HIDDEN, isEmpty, type Rules, type Token, type TokenFrame, type Word } from '../codebook';
import { cueFlag, has, NO_TARGET, SHOWN, TIES, type Tie } from './codebook';
import { CUES } from './cues/cues';

const AIRBORNE_POSES: readonly Pose[] = ['fly', 'jump', 'fall', 'swim'];
/** Somebody who is only standing by does not take these up. */
const HANDLING_POSES = ['hold', 'give', 'carry'] as const;
const HAULING_POSES = ['carry', 'push', 'pull', 'throw'] as const;
const FIXTURES: readonly (PropGroup | undefined)[] = ['furniture', 'structure'];
const UNRIDEABLE: readonly (PropGroup | undefined)[] = ['nature', 'food'];
/** Figures come through these or warm themselves at them, and the model takes that for resting there. */
const NO_FOOTHOLD = ['door', 'window', 'fire'].map(propId);
const MOST_FACES_IN_CLOSE_SHOT = 2;

const present = (frame: TokenFrame, kind: 'figure' | 'prop'): Token[] =>
  frame.tokens.filter((token) => has(token, kind) && !isEmpty(token));

function targetOf(frame: TokenFrame, token: Token): Token | undefined {
  const seat = token.values.target ?? HIDDEN;
  return seat > NO_TARGET ? frame.tokens.find((other) => other.seat === seat) : undefined;
}

const poseOf = (token: Token): Pose | undefined => POSES[token.values.pose ?? HIDDEN];

const isTied = ({ ties }: Word, tie: Tie, { track }: Token): boolean =>
  ties[TIES.indexOf(tie)]?.includes(track) ?? false;

const groupOf = (token: Token): PropGroup | undefined => propInfo(token.track.replace(propId(''), ''))?.group;

/** Wiping a counter is not holding it. */
const isFixture = (token: Token): boolean => !has(token, 'handheld') && FIXTURES.includes(groupOf(token));

const isSmallAnimal = (token: Token): boolean => has(token, 'handheld') && groupOf(token) === 'animal';

/** Anyone can be ridden, and any prop but what grows or is eaten. */
function isMount(token: Token): boolean {
  return (
    has(token, 'figure') ||
    (has(token, 'prop') && !UNRIDEABLE.includes(groupOf(token)) && !isSmallAnimal(token))
  );
}

/** Nobody lies on top of somebody else, and only a bed has room for several. */
function hasRoomToLie(frame: TokenFrame, token: Token, target: Token): boolean {
  const isTaken = frame.tokens.some(
    (other) => other !== token && poseOf(other) === 'lie' && targetOf(frame, other) === target,
  );
  return has(target, 'prop') && (!isTaken || target.track === propId('bed'));
}

/** A relation needs grounds: it lasts from before, or the text brings the two together, or furniture is at hand. */
function hasGrounds({ words }: TokenFrame, token: Token, target: Token): boolean {
  if (token.previous.target === target.seat) return true;
  if (has(target, 'figure') && has(target, 'unmentioned')) return false;
  const shareSentence = words.some(
    (word) => isTied(word, 'sentence', token) && isTied(word, 'sentence', target),
  );
  const namesProp = [token, target].some((piece) => has(piece, 'prop') && !has(piece, 'unmentioned'));
  return shareSentence || namesProp || groupOf(target) === 'furniture';
}

/** Whether `token` could be anchored to `target`: it is there, and does not itself rest on `token`. */
function canAnchor(frame: TokenFrame, token: Token, target: Token): boolean {
  const chain = new Set<Token>();
  for (let link: Token | undefined = target; link && !chain.has(link); link = targetOf(frame, link)) {
    chain.add(link);
  }
  if (has(token, 'figure') && NO_FOOTHOLD.includes(target.track)) return false;
  if (has(token, 'figure') && isSmallAnimal(target)) return false;
  if (poseOf(token) === 'ride' && !isMount(target)) return false;
  const isCarried = ANCHORS[token.values.anchor ?? HIDDEN] === 'held';
  if (isCarried && isFixture(token) && !isOneOf(HAULING_POSES, poseOf(target) ?? '')) return false;
  if (poseOf(token) === 'lie' && !isCarried && !hasRoomToLie(frame, token, target)) return false;
  return (
    target.seat !== NO_TARGET && !isEmpty(target) && !chain.has(token) && hasGrounds(frame, token, target)
  );
}

const POSE_FLAGS = CUES.filter(({ field }) => field === 'pose').map(cueFlag);
const ABSENCE_FLAGS = CUES.filter(({ value }) => value === 'absent').map(cueFlag);

/** Whether the frame ends on something that this character does, with no hint that it is done elsewhere. */
function acts({ words }: TokenFrame, token: Token): boolean {
  if (!has(token, 'acts')) return false;
  const clause = words.filter((word) => isTied(word, 'lastClause', token));
  const hints = (cues: number[]): boolean =>
    clause.some(({ flags }) => flags.some((flag) => cues.includes(flag)));
  return hints(POSE_FLAGS) && !hints(ABSENCE_FLAGS);
}

type Rule = (frame: TokenFrame, token: Token, value: number) => boolean;

const RULES: Record<string, Rule> = {
  which(frame, token, value) {
    const isTarget = frame.tokens.some((other) => !isEmpty(other) && targetOf(frame, other) === token);
    return value === SHOWN || !(has(token, 'speaker') || acts(frame, token) || isTarget);
  },

  pose(frame, token, value) {
    if (isOneOf(HANDLING_POSES, POSES[value] ?? '')) {
      return (
        !has(token, 'unmentioned') || isOneOf(HANDLING_POSES, POSES[token.previous.pose ?? HIDDEN] ?? '')
      );
    }
    const canRide = (other: Token): boolean =>
      other !== token && !isEmpty(other) && isMount(other) && hasGrounds(frame, token, other);
    return POSES[value] !== 'ride' || frame.tokens.some(canRide);
  },

  speaking: (_frame, token, value) => Boolean(value) === has(token, 'speaker'),

  anchor(frame, token, value) {
    const anchor = ANCHORS[value] ?? 'ground';
    const pose = poseOf(token);
    const hasTarget = frame.tokens.some((other) => canAnchor(frame, token, other));
    if (pose === 'ride' && hasTarget) return anchor === 'on' || anchor === 'in';
    if (anchor === 'air') return !pose || AIRBORNE_POSES.includes(pose);
    if (anchor === 'worn' && has(token, 'figure')) return false;
    return !isOneOf(RELATIONS, anchor) || hasTarget;
  },

  target(frame, token, value) {
    if (!isOneOf(RELATIONS, ANCHORS[token.values.anchor ?? 0] ?? '')) return value === NO_TARGET;
    return frame.tokens.some((other) => other.seat === value && canAnchor(frame, token, other));
  },

  column(frame, token, value) {
    if (!has(token, 'figure') || targetOf(frame, token)) return true;
    return !present(frame, 'figure').some(
      (other) => other.values.column === value && !targetOf(frame, other),
    );
  },

  shot(frame, _token, value) {
    const figures = present(frame, 'figure');
    const faces = figures.some((figure) => has(figure, 'crowd')) ? Infinity : figures.length;
    const fits = {
      wide: true,
      medium: true,
      close: faces > 0 && faces <= MOST_FACES_IN_CLOSE_SHOT,
      shoulder: faces === 2,
      insert: faces === 0 && present(frame, 'prop').length > 0,
    };
    return fits[SHOTS[value] ?? 'medium'];
  },
};

export const cutoutRules: Rules = (frame, token, field, value) =>
  RULES[field.name]?.(frame, token, value) ?? true;
