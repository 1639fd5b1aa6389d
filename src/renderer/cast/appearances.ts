import type { Frame } from '../../shared/document/frame';
import type { Staging } from '../../shared/document/staging';
import { counted } from '../../shared/words';

/** How many frames show each of the things that `shownIn` finds. */
export function tally(
  frames: readonly Frame[],
  shownIn: (staging: Staging) => string[],
): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { staging } of frames)
    for (const key of new Set(staging && shownIn(staging))) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

export function howOften(frames = 0): string {
  return frames > 0 ? `In ${counted(frames, 'frame')}` : 'In no frame yet';
}
