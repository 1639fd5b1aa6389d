/** Carries out gestures by pointer or by arrow keys. */
import type { HTMLAttributes } from 'svelte/elements';
import type { Frame } from '../../../shared/document/frame';
import type { Box, Point } from '../../../shared/geometry';
import { pointOf, track } from '../../ui/track';
import type { Board } from '../board.svelte';
import type { Gesture } from './gestures';

/** In pixels. A click with a shaky hand pins nothing. */
const SMALLEST_DRAG = 3;
const NUDGE = { small: 0.01, large: 0.05 };
export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function drag(down: PointerEvent, board: Board, frame: Frame, gesture: Gesture): void {
  const from = pointOf(down);
  let change: Partial<Frame> | undefined;
  track(down, {
    move(event, at) {
      if (!change && Math.hypot(event.x - down.x, event.y - down.y) < SMALLEST_DRAG) return;
      change = gesture({ x: at.x - from.x, y: at.y - from.y });
      board.draft = { ...frame, ...change };
    },
    end(isKept) {
      board.draft = null;
      // Should the frame have been drawn meanwhile, its old reading has it drawn again around the new pin.
      if (isKept && change) board.changeFrame({ ...change, reading: frame.reading });
    },
  });
}

export function nudge(event: KeyboardEvent, board: Board, gesture: Gesture): void {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.defaultPrevented) return;
  event.preventDefault();
  const step = event.shiftKey ? NUDGE.large : NUDGE.small;
  board.changeFrame(gesture({ x: arrow.x * step, y: arrow.y * step }), 'nudge');
}

export function movable(board: Board, frame: Frame, gesture: Gesture): HTMLAttributes<HTMLElement> {
  return {
    onpointerdown(event) {
      event.stopPropagation();
      drag(event, board, frame, gesture);
    },
    onkeydown: (event) => nudge(event, board, gesture),
  };
}

/** The style that lays an element over the part of a box that is in the frame. */
export function overlay({ x, y, width, height }: Box): string {
  const sides = [y, 1 - x - width, 1 - y - height, x];
  return `inset: ${sides.map((side) => `${Math.max(0, side) * 100}%`).join(' ')}`;
}
