import type { Frame } from '../../shared/document/frame';
import type { Staging } from '../../shared/document/staging';
import { counted } from '../../shared/words';

export type Shows = (staging: Staging) => boolean;

export function framesShowing(frames: readonly Frame[], shows: Shows): Frame[] {
  return frames.filter(({ staging }) => staging && shows(staging));
}

export function howOften(frames: readonly Frame[], shows: Shows): string {
  const { length } = framesShowing(frames, shows);
  return length > 0 ? `In ${counted(length, 'frame')}` : 'In no frame yet';
}
