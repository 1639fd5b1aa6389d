/** What can be scored only where the frames were rendered, so that their poses, places and masks are known. */
import type { Staged } from '../../../../../shared/document/painting';
import { centreOf, holds, type Box } from '../../../../../shared/geometry';
import type { Estimate, StagedScores } from '../../../../../shared/teaching/evaluation';
import { blobsOf, cellsOwnedBy } from '../../../../../shared/teaching/regions';
import type { Device, Weights } from '../../../tensor';
import { bootstrap, characterF1, frameAccuracy, mean, type Comparison } from '../../metrics';
import { range } from '../batches';
import { middleOf } from '../bearings';
import type { PaintedCard } from '../card';
import { Backbone, Classifier, type Sighting } from '../classifier';
import type { RenderedFrame } from '../rendered/stories';
import { storiesOf, type TaughtFrame } from '../teach/frames';
import { ownersOf, regionSight } from '../teach/regions';
import type { Attempt } from './attempts';
import { labelsFound, type Bench } from './bench';

/** The judge's heat at which a cell shows a character. */
const WARM = 0.5;
/** A second blob of at least this share of the first is the character again. */
const DOUBLE = 0.4;
/** A plan is obeyed when the character's middle is in its region, and within this many cells of the region's, sideways. */
const OBEYED = 1.5;

interface Networks {
  weights: Weights;
  resNet: Weights;
  device: Device;
}

type Scorer<Frame extends TaughtFrame> = (
  attempts: readonly Attempt<Frame>[],
  moved: readonly Attempt<Frame>[],
) => Promise<StagedScores>;

/** What more can be asked of frames whose contents are known. */
export interface Truths<Frame extends TaughtFrame> {
  /** Gives nothing for weights that record no poses and places. */
  teachJudges(bench: Bench<Frame>, characters: Classifier, steps: number): Promise<Scorer<Frame> | undefined>;
  regionOverlap(frames: readonly Frame[], networks: Networks): Promise<Estimate>;
}

export function renderedTruths(card: PaintedCard): Truths<RenderedFrame> {
  return {
    async teachJudges(bench, characters, steps) {
      if (!card.staged) return undefined;
      const judges = await teachStagedJudges(bench, card.staged, characters, steps);
      return (attempts, moved) => stagedScores(judges, attempts, moved);
    },
    regionOverlap: (frames, networks) => regionOverlap(card, frames, networks),
  };
}

interface StagedJudges {
  bench: Bench<RenderedFrame>;
  staged: Staged;
  characters: Classifier;
  poses: Classifier;
  places: Classifier;
}

/** The pose judge has a label for each pose of each character. */
function poseLabels({ poses }: Staged, character: number): number[] {
  const first = poses.slice(0, character).flat().length;
  return range(poses[character]?.length ?? 0).map((pose) => first + pose);
}

const poseLabel = (staged: Staged, { character, pose }: RenderedFrame['figures'][number]): number =>
  poseLabels(staged, character)[staged.poses[character]?.indexOf(pose) ?? 0] ?? 0;

async function teachStagedJudges(
  bench: Bench<RenderedFrame>,
  staged: Staged,
  characters: Classifier,
  steps: number,
): Promise<StagedJudges> {
  return {
    bench,
    staged,
    characters,
    poses: await bench.classifier(
      staged.poses.flat().length,
      ({ figures }) => figures.map((figure) => poseLabel(staged, figure)),
      3 * steps,
    ),
    places: await bench.classifier(
      staged.places.length,
      ({ place }) => [staged.places.indexOf(place)],
      Math.ceil(steps / 3),
    ),
  };
}

function blobsSeen({ heats }: Sighting, character: number, columns: number): number[][] {
  const heat = heats[character] ?? [];
  return blobsOf(
    range(heat.length).filter((cell) => (heat[cell] ?? 0) >= WARM),
    columns,
  );
}

const likeliest = ({ probabilities }: Sighting, labels: number[]): number | undefined =>
  labels.toSorted((a, b) => (probabilities[b] ?? 0) - (probabilities[a] ?? 0))[0];

function overStories<Each>(
  frames: { story: string; each: Each[] }[],
  metric: (all: Each[]) => number,
): Estimate {
  return bootstrap(storiesOf(frames), (some) => metric(some.flat().flatMap(({ each }) => each)));
}

async function inspect(
  judges: StagedJudges,
  { real, pixels }: Attempt<RenderedFrame>,
): Promise<{
  story: string;
  crowded: Comparison<number>[];
  poses: number[];
  place: number;
  extra: number;
  obeyed: number[];
}> {
  const { bench, staged } = judges;
  const { columns } = bench.sight;
  const features = await bench.features(pixels);
  const [seen, poses, places] = [
    await judges.characters.look(features),
    await judges.poses.look(features),
    await judges.places.look(features),
  ];
  const [expected, found] = [real.figures.map(({ character }) => character), labelsFound(seen.probabilities)];
  const isDoubled = (character: number): boolean => {
    const [first = [], second] = blobsSeen(seen, character, columns);
    return !!second && second.length >= DOUBLE * first.length;
  };
  const isIn = ([character, box]: [number, Box]): boolean => {
    const middle = middleOf(blobsSeen(seen, character, columns)[0] ?? [], columns);
    return found.includes(character) && holds(box, middle) && Math.abs(middle.x - centreOf(box).x) <= OBEYED;
  };
  return {
    story: real.story,
    crowded: expected.length >= 3 ? [{ expected, found }] : [],
    poses: real.figures.map((figure) =>
      Number(likeliest(poses, poseLabels(staged, figure.character)) === poseLabel(staged, figure)),
    ),
    place: Number(likeliest(places, range(staged.places.length)) === staged.places.indexOf(real.place)),
    extra: Number(found.some((character) => !expected.includes(character) || isDoubled(character))),
    obeyed: [...real.boxes].map((region) => Number(isIn(region))),
  };
}

/** `moved` were painted with the real frames' boxes as their plans. */
async function stagedScores(
  judges: StagedJudges,
  attempts: readonly Attempt<RenderedFrame>[],
  moved: readonly Attempt<RenderedFrame>[],
): Promise<StagedScores> {
  type Finding = Awaited<ReturnType<typeof inspect>>;
  const inspectAll = async (some: typeof attempts): Promise<Finding[]> => {
    const findings: Finding[] = [];
    for (const attempt of some) findings.push(await inspect(judges, attempt));
    return findings;
  };
  const free = await inspectAll(attempts);
  const over = <Each>(
    findings: Finding[],
    of: (finding: Finding) => Each[],
    metric: (all: Each[]) => number,
  ): Estimate =>
    overStories(
      findings.map((finding) => ({ story: finding.story, each: of(finding) })),
      metric,
    );
  return {
    f1WithThree: over(
      free,
      ({ crowded }) => crowded,
      (all) => (all.length > 0 ? characterF1(all) : NaN),
    ),
    accuracyWithThree: over(free, ({ crowded }) => crowded, frameAccuracy),
    pose: over(free, ({ poses }) => poses, mean),
    place: over(free, ({ place }) => [place], mean),
    inventedOrDoubled: over(free, ({ extra }) => [extra], mean),
    planObeyed: over(moved === attempts ? free : await inspectAll(moved), ({ obeyed }) => obeyed, mean),
  };
}

/** The mean IoU of the world's own Grad-CAM regions with the true masks, on the token grid. */
async function regionOverlap(
  { preset, cast, gamma }: PaintedCard,
  frames: readonly RenderedFrame[],
  { weights, resNet, device }: Networks,
): Promise<Estimate> {
  const backbone = await Backbone.of(regionSight(preset), resNet, device);
  let classifier: Classifier | undefined;
  try {
    classifier = await Classifier.of(regionSight(preset), cast.length, weights, device);
    const overlaps: { story: string; each: number[] }[] = [];
    for (const { story, pixels, figures, masks } of frames) {
      const { heats } = await classifier.look(await backbone.features(pixels));
      const named = figures.map(({ character }) => ({ character, heat: heats[character] ?? [] }));
      const owners = ownersOf(named, preset, gamma);
      const each = figures.map(({ character }) => {
        const [region, mask = []] = [cellsOwnedBy(owners, character), masks[character]];
        return region.filter((cell) => mask.includes(cell)).length / new Set([...region, ...mask]).size;
      });
      overlaps.push({ story, each });
    }
    return overStories(overlaps, mean);
  } finally {
    await backbone.dispose();
    await classifier?.dispose();
  }
}
