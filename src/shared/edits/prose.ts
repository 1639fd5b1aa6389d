/** Edits that move text between frames. */
import { UNPLACED, type Balloon } from '../document/balloon';
import { put, remove, type Edit } from '../document/edit';
import type { Frame } from '../document/frame';
import type { Project } from '../document/project';
import type { Span } from '../document/reading';
import { framesAmong, indexAfter, insertFrames } from './frames';
import { correctionsAfter, correctionsFrom, correctionsUpTo } from './mentions';

/** An edit, and where the writing goes on after it. */
export interface Typed {
  edit: Edit;
  caret: { id: string; offset: number };
}

/** A balloon that follows its words to another picture keeps its kind and speaker, but not its place. */
const carried = (balloon: Balloon): Balloon => ({ ...balloon, ...UNPLACED });

function balloonsFrom({ text, reading, balloons }: Frame, offset: number): Balloon[] {
  const quotes = reading?.text === text ? reading.quotes : [];
  return balloons.filter(({ quoted }, index) => quoted && (quotes[index]?.start ?? -1) >= offset);
}

/** Replaces a span of a frame's text with two or more pieces, each after the first in a new frame. */
export function spliceFrames(project: Project, frame: Frame, span: Span, pieces: readonly string[]): Typed {
  const before = frame.text.slice(0, span.start);
  const after = frame.text.slice(span.end);
  const [first = '', ...others] = pieces;
  const last = others.pop() ?? '';
  const leaving = balloonsFrom(frame, span.end);
  const head = {
    text: (before + first).trimEnd(),
    corrections: correctionsUpTo(frame, span.start),
    balloons: frame.balloons.filter((balloon) => !leaving.includes(balloon)),
    transition: '',
  };
  const tail = {
    text: (last + after).trimStart(),
    corrections: correctionsFrom(frame, span.end),
    balloons: leaving.map(carried),
    transition: frame.transition,
  };
  const added = insertFrames(project, indexAfter(project, frame.id), [
    ...others.map((text) => ({ text })),
    tail,
  ]);
  return {
    edit: [put(project, 'frames', { ...frame, ...head }), ...added],
    caret: { id: added.at(-1)?.id ?? frame.id, offset: last.length },
  };
}

export function splitFrame(project: Project, frame: Frame, span: Span): Typed {
  if (span.end > 0 || !frame.text) return spliceFrames(project, frame, span, ['', '']);
  // At the very start the new frame is the empty one, so that the picture stays with its words.
  const opener = insertFrames(project, indexAfter(project, frame.id) - 1, [{ heading: frame.heading }]);
  return {
    edit: [...opener, put(project, 'frames', { ...frame, heading: '' })],
    caret: { id: frame.id, offset: 0 },
  };
}

const joined = (parts: string[], by: string): string => parts.filter(Boolean).join(by);

function absorb(frame: Frame, next: Frame): Frame {
  const isBare = !frame.text && !frame.picture && frame.strokes.length === 0;
  const [kept, other] = isBare && next.text ? [next, frame] : [frame, next];
  const { picture, photo, painting } = kept.picture || !other.picture ? kept : other;
  const balloons = [...kept.balloons, ...other.balloons.map((one) => (one.quoted ? carried(one) : one))];
  return {
    ...kept,
    heading: frame.heading || next.heading,
    transition: next.transition || frame.transition,
    text: joined([frame.text.trimEnd(), next.text.trimStart()], ' '),
    corrections: correctionsAfter(frame, next.corrections),
    notes: joined([frame.notes, next.notes], '\n'),
    balloons: balloons.toSorted((a, b) => Number(b.quoted) - Number(a.quoted)),
    picture,
    photo,
    painting,
    strokes: kept.strokes.length > 0 ? kept.strokes : other.strokes,
  };
}

/** One frame with the words and notes of all, and the picture of the first that has one. */
export function mergeFrames(project: Project, ids: readonly string[]): Typed | null {
  const frames = framesAmong(project, ids);
  const last = frames.at(-1);
  if (!last || frames.length < 2) return null;
  const merged = frames.reduce(absorb);
  return {
    edit: [
      put(project, 'frames', merged),
      ...frames.filter(({ id }) => id !== merged.id).map(({ id }) => remove(project, 'frames', id)),
    ],
    caret: { id: merged.id, offset: merged.text.length - last.text.trimStart().length },
  };
}
