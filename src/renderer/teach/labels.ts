/** How the Teach tab names and colours things. */
import type { TeachingPhase } from '../../shared/teaching/teaching';

const GOLDEN_ANGLE = 137.5;

export const PHASE_NAMES: Record<TeachingPhase, string> = {
  classifier: 'Who is who',
  tokenizer: 'The style',
  transformer: 'Painting',
};

/** For a member of a world's cast. */
export function toneOf(character: number): string {
  return `oklch(0.62 0.2 ${25 + GOLDEN_ANGLE * character})`;
}

/** "45 s", "2 min 30 s" or "1 h 5 min". */
export function duration(seconds: number): string {
  const whole = Math.round(seconds);
  const parts = [`${Math.floor(whole / 3600)} h`, `${Math.floor(whole / 60) % 60} min`, `${whole % 60} s`];
  const shown = (whole >= 3600 ? parts.slice(0, 2) : parts).filter((part) => !part.startsWith('0'));
  return shown.join(' ') || '0 s';
}
