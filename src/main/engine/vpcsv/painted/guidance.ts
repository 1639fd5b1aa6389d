/** Character guidance: logits are (1 − λ)·text + 2λ·characters − λ·opposite characters. */
import type { Window } from '../codebook';
import type { Sampling } from '../sampler';
import { MOST_CHARACTERS } from '../../../../shared/teaching/names';
import { TOKEN_FLAGS } from './codebook';
import { plainWord } from './words';

const LAMBDA = 0.2;

export function withoutText(window: Window): Window {
  return window.map((frame) => ({ ...frame, words: [plainWord()] }));
}

function opposite(flag: number): number {
  const { present, absent } = TOKEN_FLAGS;
  const isAmong = (first: number): boolean => flag >= first && flag < first + MOST_CHARACTERS;
  if (isAmong(present)) return flag - present + absent;
  return isAmong(absent) ? flag - absent + present : flag;
}

export function guidesFor(window: Window): Sampling['guides'] {
  const characters = withoutText(window);
  const others = characters.map((frame) => ({
    ...frame,
    tokens: frame.tokens.map((token) => ({ ...token, flags: token.flags.map(opposite) })),
  }));
  return [
    { window, weight: 1 - LAMBDA },
    { window: characters, weight: 2 * LAMBDA },
    { window: others, weight: -LAMBDA },
  ];
}
