/** SmolLM2's tokens a second beside PyTorch and llama.cpp, and what rounding it to bytes costs in perplexity. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openRelease } from '../../src/main/engine/pretrained/causal';
import { Decoder, LANES, type Branch } from '../../src/main/engine/pretrained/decoder';
import { defaultModelsFolder, preparedAs } from '../../src/main/engine/pretrained/download';
import { SMOLLM, smolLm } from '../../src/main/engine/pretrained/smollm';
import { likeliest } from '../../src/main/engine/storygen/search';
import { chunks } from '../../src/main/engine/vpcsv/painted/batches';
import { inTurns, printRow, report, timed, type Setting } from './compare';
import { llamaBench } from './llama-build';
import { DTYPES, execute, peerFolderOf, PEERS_FOLDER, withPeer } from './peer';

const [PROMPT_TOKENS, NEW_TOKENS] = [100, 32];
const STREAMS = [1, LANES];
const EXAMPLES = 'resources/examples';
/** Perplexity is taken over one passage of this many tokens for each lane. */
const PASSAGE_TOKENS = 128;

/** The example stories, and then the manual's front page. */
export function prose(): string {
  const files = [
    ...readdirSync(EXAMPLES).map((name) => join(EXAMPLES, name)),
    'README.md',
    'docs/architecture.md',
  ];
  return files.map((file) => readFileSync(file, 'utf8')).join('\n');
}

async function withWriter(
  { device }: Setting,
  work: (decoder: Decoder, text: number[]) => Promise<void>,
): Promise<void> {
  const { weights, vocabulary } = await openRelease(SMOLLM, defaultModelsFolder());
  const decoder = await Decoder.load(smolLm(), weights, device, {
    capacity: PROMPT_TOKENS + LANES * PASSAGE_TOKENS,
    prepared: preparedAs('bench-writer', SMOLLM.weights.sha256),
  });
  await work(decoder, vocabulary.encode(prose()));
  await decoder.dispose();
}

/** Seconds for the new tokens alone, as for the peers. */
async function write(setting: Setting, decoder: Decoder, prompt: number[], streams: number): Promise<number> {
  let branches = Array<Branch>(streams).fill(await decoder.read(prompt));
  return timed(setting, async () => {
    for (let step = 0; step < NEW_TOKENS; step++) {
      branches = await decoder.extend(
        branches.map((branch) => ({ branch, token: likeliest(branch, 1)[0]?.token ?? 0 })),
      );
    }
  });
}

function inStreams(
  setting: Setting,
  peer: { name: string; targets: number[]; write(prompt: number[], streams: number): Promise<number> },
): Promise<void> {
  return withWriter(setting, async (decoder, text) => {
    const prompt = text.slice(0, PROMPT_TOKENS);
    for (const [at, streams] of STREAMS.entries()) {
      const work = `writing, ${streams === 1 ? 'one stream' : `${streams} streams`}, beside ${peer.name}`;
      const rounds = await inTurns(setting.rounds, {
        ours: () => write(setting, decoder, prompt, streams),
        peer: () => peer.write(prompt, streams),
      });
      report({ work, target: peer.targets[at] ?? NaN, tokens: streams * NEW_TOKENS }, rounds);
    }
  });
}

export async function writing(setting: Setting): Promise<void> {
  const folder = await peerFolderOf(setting, SMOLLM);
  await withPeer(setting, 'language', async (ask) => {
    for (const dtype of DTYPES) {
      await ask('load_writer', { folder, dtype });
      await inStreams(setting, {
        name: `PyTorch ${dtype}`,
        targets: [5, 5],
        async write(prompt, streams) {
          await ask('read', { prompt, streams });
          return (await ask('write', { tokens: NEW_TOKENS })).seconds;
        },
      });
    }
  });
}

export async function llama(setting: Setting): Promise<void> {
  const file = join(PEERS_FOLDER, `${SMOLLM.weights.revision}.q8_0.gguf`);
  const folder = await peerFolderOf(setting, SMOLLM);
  if (!existsSync(file)) await withPeer(setting, 'releases', (ask) => ask('convert', { folder, file }));
  const bench = await llamaBench();
  await inStreams(setting, {
    name: 'llama.cpp',
    targets: [1.5, 1],
    async write({ length }, streams) {
      const options = {
        m: file,
        t: setting.device.threads,
        c: 1024,
        npp: length,
        ntg: NEW_TOKENS,
        npl: streams,
      };
      const flags = Object.entries(options).flatMap(([name, value]) => [`-${name}`, String(value)]);
      const shared = ['-pps', '--kv-unified', '--output-format', 'jsonl'];
      const { stdout } = await execute(bench, [...flags, ...shared]);
      return (JSON.parse(stdout) as { t_tg: number }).t_tg;
    },
  });
}

/** Ours reads the passages side by side and a token at a time, as it writes. */
export async function perplexity(setting: Setting): Promise<void> {
  const folder = await peerFolderOf(setting, SMOLLM);
  await withWriter(setting, async (decoder, text) => {
    const prompt = text.slice(0, PROMPT_TOKENS);
    const passages = chunks(text.slice(PROMPT_TOKENS), PASSAGE_TOKENS).slice(0, LANES);
    let branches = Array<Branch>(LANES).fill(await decoder.read(prompt));
    let nats = 0;
    for (let at = 0; at < PASSAGE_TOKENS; at++) {
      const steps = branches.map((branch, lane) => ({ branch, token: passages[lane]?.[at] ?? NaN }));
      for (const { branch, token } of steps) nats -= branch.logProbabilities[token] ?? NaN;
      branches = await decoder.extend(steps);
    }
    const ours = Math.exp(nats / (LANES * PASSAGE_TOKENS));
    const { result: exact } = await withPeer(setting, 'language', (ask) =>
      ask<number>('perplexity', { folder, prompt, passages }),
    );
    printRow(
      'perplexity, beside fp32',
      ours.toFixed(2),
      exact.toFixed(2),
      `${(100 * (ours / exact - 1)).toFixed(1)}% more`,
      '7%',
    );
  });
}
