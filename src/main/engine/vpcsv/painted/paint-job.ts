/** The engine's `paint` job. */
import { createHash } from 'node:crypto';
import { clamp, rightOf, type Box } from '../../../../shared/geometry';
import { hashSeed, Random } from '../../../../shared/random';
import type { PaintedFrame, PaintRequest } from '../../../../shared/teaching/briefs';
import { toPng } from '../../../images';
import type { JobContext } from '../../job';
import { oneAtATime } from '../../one-at-a-time';
import { HIDDEN } from '../codebook';
import type { PaintedCard } from './card';
import { encoderFor, weightsFor } from './loading';
import { cellsOf, type Grid } from './presets';
import { breathe } from './teach/phase';
import { PaintedWorld, type Brief } from './world';

type Frame = PaintRequest['frames'][number];

let loaded: { key: string; world: PaintedWorld } | undefined;

/** The last world stays loaded. */
async function worldFor(weights: Uint8Array | null, job: JobContext): Promise<PaintedWorld> {
  const key = weights ? createHash('sha256').update(weights).digest('hex') : '';
  if (loaded?.key === key) return loaded.world;
  const world = await PaintedWorld.of(
    await weightsFor(weights, job),
    await encoderFor(job),
    await job.device('painting'),
  );
  await loaded?.world.dispose();
  loaded = { key, world };
  return world;
}

/** At least a cell each way, and inside the frame. */
function inCells(box: Box, { columns, rows }: Grid): Box {
  const [width, height] = [clamp(box.width * columns, 1, columns), clamp(box.height * rows, 1, rows)];
  return {
    x: clamp(box.x * columns, 0, columns - width),
    y: clamp(box.y * rows, 0, rows - height),
    width,
    height,
  };
}

/** A spot at the side of the frame has a box that juts out, which is cut off. */
function inFractions(box: Box, { columns, rows }: Grid): Box {
  const [left, right] = [Math.max(0, box.x), Math.min(columns, rightOf(box))];
  return { x: left / columns, y: box.y / rows, width: (right - left) / columns, height: box.height / rows };
}

function briefOf(
  { preset, cast }: PaintedCard,
  { id, caption, kept, take, ...frame }: Frame,
  seed: number,
): Brief {
  const figures = frame.figures.filter(({ role }) => role < cast.length);
  const fits = (values: number[], most: number): boolean =>
    values.length === cellsOf(preset) && values.every((value) => value >= HIDDEN && value <= most);
  return {
    caption,
    named: figures.map(({ role }) => role),
    regions: new Map(figures.flatMap(({ role, box }) => (box ? [[role, inCells(box, preset)]] : []))),
    kept:
      kept && fits(kept.owners, cast.length) && fits(kept.codes, preset.codes) && !kept.codes.includes(0)
        ? kept
        : undefined,
    random: new Random(hashSeed(seed, id, take ?? 0)),
    firstTake: !take,
  };
}

async function paintWith(
  world: PaintedWorld,
  { frames, seed }: PaintRequest,
  job: Pick<JobContext, 'signal' | 'progress'>,
): Promise<PaintedFrame[]> {
  const { preset } = world.card;
  const total = frames.filter(({ take }) => take !== null).length;
  const painted: PaintedFrame[] = [];
  const waiting = [...frames];
  for await (const { regions: boxes, ...cells } of world.paint(
    frames.map((frame) => briefOf(world.card, frame, seed)),
  )) {
    const { id, caption, take, figures } = waiting.shift() as Frame;
    if (take === null) continue;
    const regions = figures.flatMap(({ character, role }) => {
      const box = boxes.get(role);
      return box ? [{ character, box: inFractions(box, preset) }] : [];
    });
    const pixels = await world.tokenizer.decode(cells.codes);
    painted.push({
      ...cells,
      id,
      caption,
      take,
      regions,
      png: await toPng(pixels),
      width: pixels.width,
      height: pixels.height,
    });
    job.progress({ label: 'Painting', done: painted.length, total });
    await breathe(job);
  }
  return painted;
}

/** A job for another world must not dispose of one that is painting. */
const inTurn = oneAtATime();

export function paint(request: PaintRequest, job: JobContext): Promise<PaintedFrame[]> {
  return inTurn(async () => paintWith(await worldFor(request.weights, job), request, job));
}
