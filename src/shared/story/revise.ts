/** Brings a project's frames into line with a new draft of its story. */
import { diffArrays } from 'diff';
import { generateNKeysBetween } from 'fractional-indexing';
import { newId } from '../document/basics';
import { put, remove, type Edit } from '../document/edit';
import type { Frame } from '../document/frame';
import { framesInOrder, type Project } from '../document/project';
import { creditsChange, frameFrom, type Story, type StoryFrame } from '../document/story';

/** A line counts as reworded when this share of the words in its two versions is in both. */
const LEAST_LIKENESS = 0.5;
/** How many of the old lines between two unchanged ones are tried for each new one. */
const LOOK_AHEAD = 12;
/** Drafts that differ in more places than this are matched line by line, with no regard to order. */
const MOST_DIFFERENCES = 2000;

export interface RevisedLine {
  line: StoryFrame;
  fate: 'kept' | 'moved' | 'reworded' | 'new';
  /** The frame that the line takes over. */
  frame?: Frame;
}

export interface Revision {
  story: Story;
  lines: RevisedLine[];
  removed: Frame[];
}

/** Another program's spacing and quotation marks change nothing. */
function keyOf({ text, heading }: StoryFrame): string {
  return (text || heading).replace(/\s+/g, ' ').replace(/[“”]/g, '"').replace(/[‘’]/g, "'").trim();
}

function likeness(a: string, b: string): number {
  const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));
  const [first, second] = [wordsOf(a), wordsOf(b)];
  return (2 * [...first].filter((word) => second.has(word)).length) / (first.size + second.size);
}

/** The longest run of unchanged lines comes first, so that each "Yes." finds its own frame. */
function matchInOrder(lines: RevisedLine[], frames: Frame[]): void {
  const [oldKeys, newKeys] = [new Set(frames.map(keyOf)), new Set(lines.map(({ line }) => keyOf(line)))];
  const before = frames.filter((frame) => newKeys.has(keyOf(frame)));
  const after = lines.filter(({ line }) => oldKeys.has(keyOf(line)));
  const parts = diffArrays(
    before.map(keyOf),
    after.map(({ line }) => keyOf(line)),
    { maxEditLength: MOST_DIFFERENCES },
  );
  for (const { added, removed, count } of parts ?? []) {
    const same = added ? [] : before.splice(0, count);
    const matched = removed ? [] : after.splice(0, count);
    if (!added) matched.forEach((line, index) => Object.assign(line, { fate: 'kept', frame: same[index] }));
  }
}

function unclaimed(lines: RevisedLine[], frames: Frame[]): Frame[] {
  const claimed = new Set(lines.map(({ frame }) => frame));
  return frames.filter((frame) => !claimed.has(frame));
}

function matchMoved(lines: RevisedLine[], frames: Frame[]): void {
  const spare = Map.groupBy(frames, keyOf);
  for (const revised of lines.filter(({ frame }) => !frame)) {
    const frame = spare.get(keyOf(revised.line))?.shift();
    if (frame) Object.assign(revised, { fate: 'moved', frame });
  }
}

/** A reworded line stands where its old version did, between the same two unchanged lines. */
function matchReworded(lines: RevisedLine[], frames: Frame[]): void {
  let passed = '';
  for (const [index, revised] of lines.entries()) {
    if (revised.fate === 'new') {
      const limit = lines.find(({ fate }, at) => at > index && fate === 'kept')?.frame?.order;
      const [best] = frames
        .filter(({ order }) => order > passed && (limit === undefined || order < limit))
        .slice(0, LOOK_AHEAD)
        .map((frame) => ({ frame, score: likeness(frame.text, revised.line.text) }))
        .filter(({ score }) => score >= LEAST_LIKENESS)
        .sort((a, b) => b.score - a.score);
      if (best) Object.assign(revised, { fate: 'reworded', frame: best.frame });
    }
    if (revised.fate !== 'moved') passed = revised.frame?.order ?? passed;
  }
}

export function revisionOf(project: Project, story: Story): Revision {
  const frames = framesInOrder(project);
  const lines = story.frames.map((line): RevisedLine => ({ line, fate: 'new' }));
  matchInOrder(lines, frames);
  matchMoved(lines, unclaimed(lines, frames));
  matchReworded(lines, unclaimed(lines, frames));
  // A frame with no words was added on the board, and no draft speaks of it.
  return { story, lines, removed: unclaimed(lines, frames).filter(({ text }) => text !== '') };
}

/** Gives the function that writes a line into its frame. */
function rewriterFor({ frames }: Story): (revised: RevisedLine) => Frame {
  // A draft with no headings or transitions at all leaves those that the author has typed.
  const hasHeadings = frames.some(({ heading }) => heading);
  const hasTransitions = frames.some(({ transition }) => transition);
  return ({ line, fate, frame }) => {
    if (!frame) return frameFrom(line, newId(), '');
    const heading = hasHeadings ? line.heading : frame.heading;
    const freshNotes = (line.notes ?? '').split('\n').filter((note) => !frame.notes.includes(note));
    return {
      ...frame,
      heading,
      text: fate === 'reworded' ? line.text : frame.text,
      transition: hasTransitions ? (line.transition ?? '') : frame.transition,
      notes: [frame.notes, ...freshNotes].filter(Boolean).join('\n'),
      reading: heading === frame.heading ? frame.reading : null,
      order: fate === 'moved' ? '' : frame.order,
    };
  };
}

/** Frames whose order is empty get one between their neighbours. `taken` are the orders of all that stay. */
function ordered(frames: Frame[], taken: string[]): Frame[] {
  const result: Frame[] = [];
  let waiting: Frame[] = [];
  const place = (next?: string): void => {
    if (waiting.length === 0) return;
    const last = taken.findLast((order) => next === undefined || order < next);
    const orders = generateNKeysBetween(last, next, waiting.length);
    result.push(...waiting.map((frame, index) => ({ ...frame, order: orders[index] ?? '' })));
    waiting = [];
  };
  for (const frame of frames) {
    if (frame.order) place(frame.order);
    (frame.order ? result : waiting).push(frame);
  }
  place();
  return result;
}

/** Frames that do not change are not in the edit. */
export function revisionEdit(project: Project, story: Story): Edit {
  const { lines, removed } = revisionOf(project, story);
  const leaving = new Set([
    ...removed,
    ...lines.flatMap(({ fate, frame }) => (fate === 'moved' ? frame : [])),
  ]);
  const taken = framesInOrder(project).flatMap((frame) => (leaving.has(frame) ? [] : frame.order));
  const changed = ordered(lines.map(rewriterFor(story)), taken).filter(
    (frame) => JSON.stringify(frame) !== JSON.stringify(project.frames[frame.id]),
  );
  return [
    creditsChange(project, story),
    ...changed.map((frame) => put(project, 'frames', frame)),
    ...removed.map(({ id }) => remove(project, 'frames', id)),
  ];
}
