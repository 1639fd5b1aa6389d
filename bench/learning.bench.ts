/** "Learn from my boards": how far ten corrections carry to new sentences, what they cost elsewhere, and how long it takes. */
import { defaultModelsFolder } from '../src/main/engine/pretrained/download';
import type { JobContext } from '../src/main/engine/job';
import { CPU } from '../src/main/engine/tensor';
import { drawFrames, shippedWorld } from '../src/main/engine/vpcsv/cutout/draw';
import { markFrame } from '../src/main/engine/vpcsv/cutout/evaluation/score';
import { loadSets } from '../src/main/engine/vpcsv/cutout/evaluation/sets';
import { learn } from '../src/main/engine/vpcsv/cutout/learn';
import type { DrawRequest, DrawResult } from '../src/shared/document/drawing';
import type { Figure, Staging } from '../src/shared/document/staging';
import type { JobRequest } from '../src/shared/ipc/jobs';

type Learned = JobRequest<'draw'>['learned'];

interface Habit {
  name: string;
  corrected: string[];
  fresh: string[];
  correct: (staging: Staging) => Figure[];
  isFollowed: (staging: Staging) => boolean;
}

const sentences = (text: string): string[] => text.split(/\s*\|\s*/);
const leftToRight = ({ figures }: Staging): Figure[] => figures.toSorted((a, b) => a.x - b.x);

const HABITS: Habit[] = [
  {
    name: 'A made-up verb means a pose',
    corrected:
      sentences(`Mia glorps in the garden. | Mia glorps all morning. | At the beach, Mia glorps happily.
      | Mia is glorping by the tree. | Mia glorped after lunch. | She glorps again. | In the kitchen Mia glorps.
      | Mia glorped and laughed. | Suddenly Mia glorps. | Every night Mia glorps in her bedroom.`),
    fresh:
      sentences(`Theo glorps. | Grandma glorps in the park. | Omar glorped at the market. | Lena is glorping.
      | The farmer glorps beside a tractor. | In the rain, Kofi glorps. | Ana glorped with joy. | Dad glorps slowly.
      | Then Priya glorps on the stage. | Hare glorped in the forest. | The queen is glorping in her palace.
      | After school, Ben glorps. | Yuki glorps near the river. | At sunset Tom glorped. | I glorp every day.
      | Mum glorps and smiles. | The old man glorped in the street. | Zara glorps in the snow.
      | Luis is glorping in the classroom. | Nia glorps for an hour.`),
    correct: ({ figures }) => figures.map((figure) => ({ ...figure, pose: 'kneel', pins: ['pose'] })),
    isFollowed: ({ figures }) => figures[0]?.pose === 'kneel',
  },
  {
    name: 'One character always stands on the left',
    corrected: sentences(`Mia and Theo walk to the park. | Mia waves to Theo. | Theo talks to Mia.
      | Mia gives Theo an apple. | Mia and Theo sit in the kitchen. | "Hello," says Mia to Theo. | Theo hugs Mia.
      | Mia dances with Theo. | Mia reads while Theo eats. | Mia points at Theo.`),
    fresh:
      sentences(`Mia nods at Theo. | Mia and Theo wade in the river. | Grandpa greets Theo. | Mia teases Theo.
      | Ravi and Theo play chess. | Mia passes a cup to Theo. | Sofia visits Theo. | Mia is cross with Theo.
      | Mia and Theo clap. | Mum and Theo work in the field. | Mia reads to Theo. | Theo answers Mia.
      | Mia lends Theo a pencil. | Mia and Theo stand in the shop. | Jun jokes with Theo. | Mia paints with Theo.
      | Mia shares a cake with Theo. | Theo and Eve watch the stars. | Mia joins Theo in the classroom.
      | Mia apologises to Theo.`),
    correct(staging) {
      const figures = leftToRight(staging);
      const wanted = figures.toSorted((a, b) => Number(b.id === 'theo') - Number(a.id === 'theo'));
      return wanted.map((figure, index) => {
        const { x, facing } = figures[index] ?? figure;
        return { ...figure, x, facing, pins: ['position'] };
      });
    },
    isFollowed: (staging) => leftToRight(staging)[0]?.id === 'theo',
  },
];

const job: JobContext = {
  signal: new AbortController().signal,
  progress: () => undefined,
  device: () => Promise.resolve(CPU),
  modelsFolder: defaultModelsFolder(),
  resourcesFolder: 'resources',
};

function requestFor(texts: string[]): DrawRequest {
  const frames = texts.map((text, index) => ({
    id: `${index}`,
    heading: '',
    text,
    corrections: [],
    staging: null,
  }));
  const targets = frames.map(({ id }) => ({ id, take: 0, keep: 'pins' as const }));
  return { frames, targets, characters: [], locations: [], props: [], seed: 1 };
}

const draw = (texts: string[], learned: Learned): Promise<DrawResult> =>
  drawFrames({ ...requestFor(texts), learned }, job);

/** Each sentence opens a story of its own, so that none can simply copy the frame before. */
async function shareFollowing(habit: Habit, learned: Learned): Promise<string> {
  let following = 0;
  for (const text of habit.fresh) {
    const [frame] = (await draw([text], learned)).frames;
    if (frame && habit.isFollowed(frame.staging)) following++;
  }
  return `${following} of ${habit.fresh.length}`;
}

/** The share of right answers on characters, poses and expressions in the held-out stories. */
async function generalAccuracy(learned: Learned): Promise<string> {
  const { passages } = await loadSets(job.resourcesFolder, '', (await shippedWorld(job)).model.card);
  const answers: boolean[] = [];
  for (const { cast, frames: labels } of [...passages.ownPages, ...passages.ownRegisters]) {
    const drawn = await draw(
      labels.map(({ text }) => text),
      learned,
    );
    const characters = Object.fromEntries(drawn.characters.map((character) => [character.id, character]));
    for (const [index, frame] of drawn.frames.entries()) {
      const label = labels[index];
      const marks = label && markFrame(frame, label, { cast, characters });
      if (marks) answers.push(...marks.characters, ...marks.pose, ...marks.expression);
    }
  }
  return `${((100 * answers.filter(Boolean).length) / answers.length).toFixed(1)}%`;
}

const accuracyBefore = await generalAccuracy(undefined);
for (const habit of HABITS) {
  const { characters, frames: drawn } = await draw(habit.corrected, undefined);
  const request = requestFor(habit.corrected);
  const frames = request.frames.map((frame, index) => {
    const staging = drawn[index]?.staging;
    return { ...frame, staging: staging ? { ...staging, figures: habit.correct(staging) } : null };
  });
  const start = performance.now();
  const learned = { hash: habit.name, bytes: await learn({ ...request, characters, frames }, job) };
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`${habit.name}: learned in ${seconds} s (target 60 s)`);
  console.log(
    `  new sentences that follow it: ${await shareFollowing(habit, undefined)} before, ${await shareFollowing(habit, learned)} after`,
  );
  console.log(`  general accuracy: ${accuracyBefore} before, ${await generalAccuracy(learned)} after`);
}
