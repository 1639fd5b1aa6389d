/** The paper's decoding order. Each token is shown the values of the one before it, and predicts its own. */
import { HIDDEN, type Codebook, type Token, type Window } from './codebook';
import { rankOf, tokensOf } from './feeds';
import type { Showings } from './masking';

export function inOrder(codebook: Codebook, window: Window): { token: Token; frameIndex: number }[] {
  return window
    .flatMap(({ tokens }, frameIndex) => tokens.map((token) => ({ token, frameIndex })))
    .sort((a, b) => rankOf(codebook, a.token, a.frameIndex) - rankOf(codebook, b.token, b.frameIndex));
}

export function shownAfter(before: Token | undefined, token: Token): Token {
  const values = Object.keys(token.values).map((name) => [name, before?.values[name] ?? HIDDEN] as const);
  return { ...token, values: Object.fromEntries(values) };
}

/** One pass teaches every token of both stages, since none can see a later one. */
export const leftToRight: Showings = (codebook, window) => {
  const order = inOrder(codebook, window).map(({ token }) => token);
  const before = new Map(order.map((token, rank) => [token, order[rank - 1]]));
  const truths = tokensOf(window);
  return [{ truths, shown: truths.map((token) => shownAfter(before.get(token), token)), asks: () => true }];
};
