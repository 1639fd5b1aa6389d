/** Paints held-out stories from their captions alone. */
import type { Cells } from '../../../../../shared/document/painting';
import { hashSeed, Random } from '../../../../../shared/random';
import { cellsOwnedBy, NOBODY } from '../../../../../shared/teaching/regions';
import { storiesOf, type TaughtFrame } from '../teach/frames';
import { breathe } from '../teach/phase';
import type { Brief, PaintedWorld } from '../world';

export interface Attempt<Frame extends TaughtFrame = TaughtFrame> extends Cells {
  real: Frame;
  pixels: Uint8Array;
}

/** `more` adds to a frame's brief. */
export async function paintFrames<Frame extends TaughtFrame>(
  world: PaintedWorld,
  frames: readonly Frame[],
  signal: AbortSignal,
  more: (frame: Frame) => Partial<Brief> = () => ({}),
): Promise<Attempt<Frame>[]> {
  const attempts: Attempt<Frame>[] = [];
  for (const story of storiesOf(frames)) {
    const briefs = story.map((frame, index) => ({
      caption: frame.caption,
      random: new Random(hashSeed(frame.story, index)),
      ...more(frame),
    }));
    const waiting = [...story];
    for await (const { owners, codes } of world.paint(briefs)) {
      attempts.push({
        owners,
        codes,
        real: waiting.shift() as Frame,
        pixels: (await world.tokenizer.decode(codes)).data,
      });
      await breathe({ signal });
    }
  }
  return attempts;
}

/** The control: each character's tokens change places. A judge that still finds them goes by colour, not by shape. */
export async function withTokensShuffled<Frame extends TaughtFrame>(
  world: PaintedWorld,
  attempt: Attempt<Frame>,
): Promise<Attempt<Frame>> {
  const random = new Random(hashSeed(...attempt.codes));
  const codes = [...attempt.codes];
  for (const owner of new Set(attempt.owners.filter((each) => each > NOBODY))) {
    const cells = cellsOwnedBy(attempt.owners, owner - 1);
    for (const [index, from] of random.shuffled(cells).entries())
      codes[cells[index] ?? from] = attempt.codes[from] ?? 1;
  }
  return { ...attempt, codes, pixels: (await world.tokenizer.decode(codes)).data };
}

/** The real frames in the place of painted ones, which shows how far each judge can be trusted. */
export function asPainted<Frame extends TaughtFrame>(frames: readonly Frame[]): Attempt<Frame>[] {
  return frames.map((real) => ({ real, pixels: real.pixels, owners: [], codes: [] }));
}
