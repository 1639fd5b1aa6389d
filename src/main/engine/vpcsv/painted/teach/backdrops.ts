/** What the decoder's backdrops start from: the frames are put in groups that look alike, and each group is averaged. */
import { evenly, range } from '../batches';

const MOST_FRAMES = 160;
const PROBES = 400;

/** The median difference at a few hundred places, which figures in front of one backdrop hardly change. */
function unlikeness(a: Uint8Array, b: Uint8Array): number {
  const stride = Math.floor(a.length / PROBES) | 1;
  const differences = Uint8Array.from(range(PROBES), (probe) => {
    const at = (probe * stride) % a.length;
    return Math.abs((a[at] ?? 0) - (b[at] ?? 0));
  });
  return differences.sort()[PROBES >> 1] ?? 0;
}

function meanOf(frames: readonly Uint8Array[]): Float32Array {
  const mean = new Float32Array(frames[0]?.length ?? 0);
  for (const frame of frames) {
    for (let at = 0; at < mean.length; at++)
      mean[at] = (mean[at] as number) + (frame[at] as number) / frames.length;
  }
  return mean;
}

/** Each group gathers round the frame that is least like those chosen before it. */
export function likelyBackdrops(all: readonly Uint8Array[], count: number): Float32Array[] {
  const frames = evenly(all, MOST_FRAMES).map((pixels) => ({ pixels, group: 0, away: Infinity }));
  const founders = range(count).map((group) => {
    const { pixels } = frames.reduce((best, frame) => (frame.away > best.away ? frame : best));
    for (const frame of frames) {
      const away = unlikeness(frame.pixels, pixels);
      if (away < frame.away) Object.assign(frame, { group, away });
    }
    return pixels;
  });
  return founders.map((founder, group) =>
    meanOf([founder, ...frames.filter((frame) => frame.group === group).map(({ pixels }) => pixels)]),
  );
}
