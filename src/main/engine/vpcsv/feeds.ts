/** Packs windows into the transformer's inputs. Each window's frames lie end to end, then padding. */
import { WINDOW } from '../../../shared/document/drawing';
import type { Feeds } from '../tensor';
import { HIDDEN, STAGES, TEXT_WIDTH, type Codebook, type Field, type Token, type Window } from './codebook';
import { NAMES_PER_VALUE } from './heads';
import type { Sizes } from './inputs';
import { SLOTS, tokenBits } from './transformer';

/** Padding counts as a frame after all others, so that nothing real attends to it. */
const PADDING_FRAME = WINDOW;

export const wordsOf = (window: Window): number => window.reduce((sum, frame) => sum + frame.words.length, 0);

export const tokensOf = (window: Window): Token[] => window.flatMap((frame) => frame.tokens);

/** Whether each frame has a token in every seat of a grid, in order, and they are decoded by masking. */
export function isWhole({ columns, seats, leftToRight }: Codebook, window: Window): boolean {
  return (
    !!columns &&
    !leftToRight &&
    window.every(({ tokens }) => tokens.length === seats && tokens.every(({ seat }, at) => seat === at))
  );
}

/** Padding comes after every real token, left to right. */
export const LAST_RANK = 2 ** 20;

/** Left to right is the whole plan, frame by frame, and then the completion. */
export function rankOf(codebook: Codebook, token: Token, frameIndex: number): number {
  return (STAGES.indexOf(token.stage) * WINDOW + frameIndex) * codebook.seats + token.seat;
}

/** Whether an input of this name tells of the words alone. */
export const isTextFeed = (name: string): boolean => /^(?:states$|meanings$|word)/.test(name);

/** Whether `tokenFeeds` gives it. */
export const isTokenFeed = (name: string): boolean => /^(?:tokenBits$|shown\.)/.test(name);

/** The inputs that stay the same while a window is decoded. */
export function storyFeeds(codebook: Codebook, windows: readonly Window[], sizes: Sizes): Feeds {
  const { windows: B, words: L, tokens: N } = sizes;
  const feeds = {
    states: new Float32Array(B * L * TEXT_WIDTH),
    meanings: new Float32Array(B * L * TEXT_WIDTH),
    wordFlags: new Float32Array(B * L * codebook.wordFlags),
    wordSlots: new Float32Array(B * L * SLOTS),
    wordFrames: new Int32Array(B * L).fill(PADDING_FRAME),
    tokenMeanings: new Float32Array(B * N * TEXT_WIDTH),
    tokenSlots: new Float32Array(B * N * SLOTS),
    tokenFrames: new Int32Array(B * N).fill(PADDING_FRAME),
    tokenTracks: new Int32Array(B * N),
    tokenSeats: new Int32Array(B * N),
    tokenRanks: new Int32Array(B * N).fill(LAST_RANK),
  };
  const ties = Array.from({ length: codebook.ties }, () => new Float32Array(B * N * L));
  const previous = new Map(codebook.fields.map(({ name }) => [name, new Int32Array(B * N).fill(HIDDEN)]));

  for (const [b, window] of windows.entries()) {
    const tracks = [...new Set(tokensOf(window).map((token) => token.track))];
    let [l, n] = [0, b * N];
    for (const [frameIndex, { words, tokens }] of window.entries()) {
      const rows = new Map<string, number[]>();
      for (const token of tokens) {
        const track = tracks.indexOf(token.track);
        const subject = token.subject ?? token.track;
        rows.set(subject, [...(rows.get(subject) ?? []), n]);
        if (token.meaning) feeds.tokenMeanings.set(token.meaning, n * TEXT_WIDTH);
        feeds.tokenSlots[n * SLOTS + (track % SLOTS)] = 1;
        feeds.tokenFrames[n] = frameIndex;
        feeds.tokenTracks[n] = track;
        feeds.tokenSeats[n] = token.seat;
        feeds.tokenRanks[n] = rankOf(codebook, token, frameIndex);
        for (const [name, value] of Object.entries(token.previous)) previous.get(name)?.set([value], n);
        n++;
      }
      for (const word of words) {
        const at = b * L + l;
        feeds.states.set(word.state, at * TEXT_WIDTH);
        feeds.meanings.set(word.meaning, at * TEXT_WIDTH);
        feeds.wordFrames[at] = frameIndex;
        for (const flag of word.flags) feeds.wordFlags[at * codebook.wordFlags + flag] = 1;
        for (const [kind, tied] of ties.entries()) {
          for (const track of word.ties[kind] ?? []) {
            for (const row of rows.get(track) ?? []) tied[row * L + l] = 1;
            const slot = kind === 0 && rows.has(track) ? tracks.indexOf(track) : -1;
            if (slot >= 0) feeds.wordSlots[at * SLOTS + (slot % SLOTS)] = 1;
          }
        }
        l++;
      }
    }
  }
  return {
    ...feeds,
    ...Object.fromEntries(ties.map((tied, kind) => [`ties.${kind}`, tied])),
    ...Object.fromEntries([...previous].map(([name, values]) => [`previous.${name}`, values])),
  };
}

/** The tokens as they stand, one list for each pass of each window. */
export function tokenFeeds(codebook: Codebook, passes: readonly Token[][], sizes: Sizes): Feeds {
  const width = tokenBits(codebook);
  const count = sizes.windows * sizes.passes * sizes.tokens;
  const bits = new Float32Array(count * width);
  const lookedUp = codebook.fields.filter((field) => field.lookedUp);
  const ids = new Map(lookedUp.map(({ name }) => [name, new Int32Array(count).fill(HIDDEN)]));
  for (const [pass, tokens] of passes.entries()) {
    for (const [n, token] of tokens.entries()) {
      let at = (pass * sizes.tokens + n) * width;
      for (const flag of token.flags) bits[at + flag] = 1;
      at += codebook.tokenFlags;
      bits[at + token.seat] = 1;
      at += codebook.seats;
      for (const { name, size } of codebook.fields) {
        const [value, previous] = [token.values[name], token.previous[name]];
        const shown = ids.get(name);
        if (shown) {
          shown[pass * sizes.tokens + n] = value ?? HIDDEN;
          continue;
        }
        if (value !== undefined) bits[at + (value === HIDDEN ? size : value)] = 1;
        if (previous !== undefined) bits[at + size + 1 + previous] = 1;
        at += 2 * size + 1;
      }
    }
  }
  return {
    tokenBits: bits,
    ...Object.fromEntries([...ids].map(([name, shown]) => [`shown.${name}`, shown])),
  };
}

/** The meanings of the names that the heads point with. */
export async function nameFeeds(
  codebook: Codebook,
  embed: (word: string) => Promise<Float32Array>,
): Promise<Feeds> {
  const feeds: Feeds = {};
  for (const { name, size, names } of codebook.fields) {
    if (!names) continue;
    const vectors = new Float32Array(size * NAMES_PER_VALUE * TEXT_WIDTH);
    for (const [value, words] of names.entries()) {
      for (const [index, word] of words.slice(0, NAMES_PER_VALUE).entries()) {
        vectors.set(await embed(word), (value * NAMES_PER_VALUE + index) * TEXT_WIDTH);
      }
    }
    feeds[`names.${name}`] = vectors;
  }
  return feeds;
}

export function taughtFeeds(codebook: Codebook, isTaught: (field: Field, value: number) => boolean): Feeds {
  return Object.fromEntries(
    codebook.fields
      .filter((field) => field.names)
      .map((field) => [
        `taught.${field.name}`,
        Float32Array.from({ length: field.size }, (_, value) => Number(isTaught(field, value))),
      ]),
  );
}
