import { balloonSchema, hasSpeaker, type Balloon } from '../document/balloon';
import type { Frame } from '../document/frame';

const FIRST_WORDS: Partial<Record<Balloon['kind'], string>> = { caption: 'Meanwhile…', sound: 'BANG!' };

export function addBalloon(frame: Frame, kind: Balloon['kind'], speaker: string | null): Partial<Frame> {
  const text = FIRST_WORDS[kind] ?? 'Hello!';
  const balloon = balloonSchema.parse({
    kind,
    speaker: hasSpeaker(kind) ? speaker : null,
    text,
    quoted: false,
  });
  return { balloons: [...frame.balloons, balloon] };
}

export function changeBalloon(frame: Frame, index: number, change: Partial<Balloon>): Partial<Frame> {
  return {
    balloons: frame.balloons.map((balloon, at) => (at === index ? { ...balloon, ...change } : balloon)),
  };
}

/** The words of a quoted balloon are the story's, so they change there too. */
export function rewordBalloon(frame: Frame, index: number, words: string): Partial<Frame> {
  const change = changeBalloon(frame, index, { text: words });
  const { text = '', quotes = [] } = frame.reading ?? {};
  const quote = frame.balloons[index]?.quoted && quotes[index];
  if (!quote) return change;
  const [before, after] = [text.slice(0, quote.start), text.slice(quote.end)];
  if (!frame.text.startsWith(before) || !frame.text.endsWith(after)) return change;
  // The comma of `"Run," she said` shows as a full stop in its balloon.
  return {
    ...change,
    text: before + (text[quote.end - 1] === ',' ? words.replace(/\.$/, ',') : words) + after,
  };
}

export function removeBalloon(frame: Frame, index: number): Partial<Frame> {
  return { balloons: frame.balloons.toSpliced(index, 1) };
}
