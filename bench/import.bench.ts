/** How long a script of 1,500 frames takes to read, to revise, and to draw from a cold command line. */
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readStoryFile } from '../src/main/formats/readers';
import { applyEdit } from '../src/shared/document/edit';
import { emptyProject } from '../src/shared/document/project';
import { storyEdit } from '../src/shared/document/story';
import { Random } from '../src/shared/random';
import { revisionEdit } from '../src/shared/story/revise';
import { outputOfCli } from '../tests/e2e/support/cli';
import { MACHINE } from './machine';

const FRAMES = 1500;
const FRAMES_A_SCENE = 15;
const TARGET_SECONDS = 120;

const random = new Random(1);
const any = (choices: string): string => random.pick(choices.split('|'));

const name = (): string => any('Nora|Ivo|Amara|Felix|Priya|Tomas|Wen|Greta|Idris|Lucia|Bram|Sana');
const thing = (): string =>
  `${any('red|old|heavy|broken|small|wet')} ${any('suitcase|key|letter|umbrella|lamp|book|radio|map')}`;
const when = (): string => any('yesterday|last night|on Monday|before the storm|at noon|a year ago');

/** Few sentences repeat, so that the engine's caches help no more than in a real script. */
function beat(): string {
  if (random.next() < 0.4)
    return `${name()} ${any('picks up|drops|points at|hides|carries')} the ${thing()}. ${name()} ${any('runs to|sits by|stares at|backs away from')} the ${thing()}.`;
  const cue = name().toUpperCase() + any('|||| (V.O.)') + any('|||\n(angrily)|\n(whispering)|\n(laughing)');
  return `${cue}\n${any('I saw|You took|We lost|They sold')} the ${thing()} ${when()}, ${name()}. ${any('Where is|Who has|Why not try')} the ${thing()}?`;
}

function heading(): string {
  return `${any('INT. KITCHEN|EXT. STREET|EXT. BEACH|INT. OFFICE|EXT. FOREST|INT. CAFE')} - ${any('DAY|NIGHT|DUSK')}\n\n`;
}

async function timed<Result>(label: string, work: () => Result | Promise<Result>): Promise<Result> {
  const start = performance.now();
  const result = await work();
  console.log(`${label}: ${((performance.now() - start) / 1000).toFixed(2)} s`);
  return result;
}

async function draw(story: string): Promise<string> {
  return outputOfCli(folder, ['draw', story, '-o', `${story}.panels`, '--json']);
}

const folder = await mkdtemp(join(tmpdir(), 'panelwright-'));
const beats = Array.from(
  { length: FRAMES },
  (_, index) => (index % FRAMES_A_SCENE ? '' : heading()) + beat(),
);
await writeFile(join(folder, 'long.fountain'), beats.join('\n\n'));
// Untimed, since the first run may build the application and download the text model.
await writeFile(join(folder, 'short.fountain'), beat());
await draw('short.fountain');

console.log(`A script of ${FRAMES} frames, on ${MACHINE}`);
const story = await timed('Read', () => readStoryFile(join(folder, 'long.fountain')));
const project = applyEdit(emptyProject(), storyEdit(emptyProject(), story));
const frames = story.frames.map((frame, index) =>
  index % 10 ? frame : { ...frame, text: `${frame.text} Well.` },
);
await timed('Matched to a draft with a tenth of its lines reworded', () =>
  revisionEdit(project, { ...story, frames }),
);
const report = await timed(`Imported, drawn and saved (target ${TARGET_SECONDS} s)`, () =>
  draw('long.fountain'),
);
const drawn = (JSON.parse(report) as { frames: { place: string | null }[] }).frames.filter(
  ({ place }) => place,
);
if (drawn.length !== FRAMES) throw new Error(`${drawn.length} frames were drawn.`);
await rm(folder, { recursive: true });
