/** The frames that a world is taught on, and those that are held out to score it. */
import type { World } from '../../../../../shared/document/painting';
import type { Box } from '../../../../../shared/geometry';
import { obstacleTo, proposeCast } from '../../../../../shared/teaching/advice';
import { RENDERED_PLACES } from '../../../../../shared/teaching/captions';
import type { CastSource, FolderSource, Source } from '../../../../../shared/teaching/teaching';
import { WINDOW } from '../../../../../shared/document/drawing';
import { describe, FileError } from '../../../../files';
import { listCaptionedFrames, readFramePixels, type ListedFrame } from '../../../../formats/captioned';
import { RGB } from '../../../../images';
import { chunks, evenly } from '../batches';
import { cellsOf, frameSize, type Grid } from '../presets';
import { cutoutsOf } from '../rendered/cutouts';
import { renderStories } from '../rendered/stories';

export interface TaughtFrame {
  /** Frames of one story are next to each other, in order. */
  story: string;
  caption: string;
  /** RGB, at the preset's size. */
  pixels: Uint8Array;
  /** Where the renderer put each character, in cells. */
  boxes?: ReadonlyMap<number, Box>;
}

export interface Material extends Pick<World, 'cast' | 'staged'> {
  taught: TaughtFrame[];
  heldOut: TaughtFrame[];
}

export interface Loading {
  grid: Grid;
  /** The most frames that are wanted. A larger folder is sampled evenly, a passage at a time. */
  most: { taught: number; heldOut: number };
  /** Chooses the frames that are rendered. */
  seed?: number;
  signal: AbortSignal;
  afterFrame(share: number): void;
  notice(line: string): void;
}

/** What bounds teaching's memory, whatever the folder holds. */
const MOST_PIXEL_BYTES = 640 * 2 ** 20;
const HELD_OUT_EVERY = 10;
/** A smaller folder is cut into pairs, so that holding one out leaves enough. */
const FEW_FRAMES = 40;

/** Cuts stories into passages of a window each, and holds out every tenth unless the layout has its own split. */
export function splitFrames(frames: readonly ListedFrame[]): Record<'taught' | 'heldOut', ListedFrame[][]> {
  const passages = [...Map.groupBy(frames, ({ story, heldOut }) => `${heldOut} ${story}`).values()]
    .flatMap((story) => chunks(story, frames.length < FEW_FRAMES ? 2 : WINDOW))
    .map((passage, index) => passage.map((frame) => ({ ...frame, story: String(index) })));
  const hasSplit = new Set(frames.map(({ heldOut }) => heldOut)).size > 1;
  const first = Math.min(HELD_OUT_EVERY - 1, Math.floor(passages.length / 2));
  const isHeldOut = (passage: ListedFrame[], index: number): boolean =>
    hasSplit ? passage[0]?.heldOut === true : index % HELD_OUT_EVERY === first;
  return {
    taught: passages.filter((passage, index) => !isHeldOut(passage, index)),
    heldOut: passages.filter(isHeldOut),
  };
}

export function castFor({ cast }: FolderSource, captions: readonly string[]): string[] {
  return cast.length > 0
    ? [...new Map(cast.map((name) => [name.toLowerCase(), name])).values()]
    : proposeCast(captions);
}

async function readFolder(source: FolderSource, { grid, most, ...loading }: Loading): Promise<Material> {
  const { folder } = source;
  const { frames, skipped } = await listCaptionedFrames(folder, source.captions);
  for (const line of skipped) loading.notice(line);
  const captionsOf = (some: readonly { caption: string }[]): string[] => some.map(({ caption }) => caption);
  const cast = castFor(source, captionsOf(frames));
  const refuse = (obstacle: string | null): void => {
    if (obstacle) throw new FileError(folder, obstacle);
  };
  refuse(obstacleTo(captionsOf(frames), cast));

  const split = splitFrames(frames);
  const sampled = (part: keyof typeof split): ListedFrame[] =>
    evenly(split[part], Math.ceil((split[part].length * most[part]) / split[part].flat().length)).flat();
  const wanted = { taught: sampled('taught'), heldOut: sampled('heldOut') };
  const read: Pick<Material, 'taught' | 'heldOut'> = { taught: [], heldOut: [] };
  let done = 0;
  for (const part of ['taught', 'heldOut'] as const) {
    for (const frame of wanted[part]) {
      loading.signal.throwIfAborted();
      await readFramePixels(folder, frame, frameSize(grid)).then(
        ({ data }) => read[part].push({ story: frame.story, caption: frame.caption, pixels: data }),
        (error: unknown) => loading.notice(describe(error)),
      );
      loading.afterFrame(++done / (wanted.taught.length + wanted.heldOut.length));
    }
  }
  const readable = [...read.taught, ...read.heldOut];
  if (readable.length < done) refuse(obstacleTo(captionsOf(readable), cast));
  if (read.heldOut.length === 0) read.heldOut = read.taught.splice(-1);
  if (read.taught.length === 0) read.taught = read.heldOut.splice(1);
  return { ...read, cast: cast.map((name) => ({ name, puppet: null })), staged: null };
}

async function renderCast(
  { characters, images, ...source }: CastSource,
  { grid, most, seed = 1 }: Loading,
): Promise<Material> {
  const places = source.places.length > 0 ? source.places : [...RENDERED_PLACES];
  const cutouts = await cutoutsOf(characters, places, frameSize(grid), images);
  const rendered = (part: keyof typeof most): TaughtFrame[] =>
    renderStories(cutouts, grid, { stories: Math.ceil(most[part] / WINDOW), seed: `${part} ${seed}` });
  return {
    taught: rendered('taught'),
    heldOut: rendered('heldOut'),
    cast: characters.map(({ name, puppet, drawings }) => ({
      name,
      puppet: drawings.length > 0 ? null : puppet,
    })),
    staged: { poses: cutouts.cast.map(({ poses }) => Object.keys(poses)), places },
  };
}

/** Throws a `FileError` that says what to add, if a folder cannot be taught. */
export function loadMaterial(source: Source, loading: Loading): Promise<Material> {
  const room = MOST_PIXEL_BYTES / (cellsOf(loading.grid) * loading.grid.patch ** 2 * RGB);
  const bounded = { ...loading, most: { ...loading.most, taught: Math.min(loading.most.taught, room) } };
  return 'folder' in source ? readFolder(source, bounded) : renderCast(source, bounded);
}

export function storiesOf<Frame extends Pick<TaughtFrame, 'story'>>(frames: readonly Frame[]): Frame[][] {
  return [...Map.groupBy(frames, ({ story }) => story).values()];
}
