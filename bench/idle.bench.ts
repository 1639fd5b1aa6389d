/** What an open project costs while nobody touches it, before and after the engine ends. It takes twelve minutes. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ROOT } from '../scripts/launcher/folders.js';
import { IDLE_MILLISECONDS } from '../src/main/app/engine';
import { App } from '../tests/e2e/support/app';

const SETTLING_MILLISECONDS = 60_000;
const WATCHED_MILLISECONDS = 60_000;

/** Processor seconds so far and megabytes, for each of the application's processes. */
function usage(app: App): Promise<{ name: string; seconds: number; megabytes: number }[]> {
  return app.electron.evaluate((electron) =>
    electron.app.getAppMetrics().map(({ name, type, cpu, memory }) => ({
      name: name ?? type,
      seconds: cpu.cumulativeCPUUsage ?? 0,
      megabytes: Math.round(memory.workingSetSize / 1024),
    })),
  );
}

async function watch(app: App, title: string): Promise<void> {
  const before = await usage(app);
  await setTimeout(WATCHED_MILLISECONDS);
  console.log(title);
  for (const { name, seconds, megabytes } of await usage(app)) {
    const spent = seconds - (before.find((earlier) => earlier.name === name)?.seconds ?? 0);
    console.log(
      `  ${name}: ${((1e5 * spent) / WATCHED_MILLISECONDS).toFixed(2)}% of a core, ${megabytes} MB`,
    );
  }
}

const folder = await mkdtemp(join(tmpdir(), 'panelwright-'));
const app = await App.launch(folder, { files: [join(ROOT, 'resources/examples/the-hat-thief.txt')] });
try {
  await setTimeout(SETTLING_MILLISECONDS);
  await watch(app, 'With the example drawn');
  await setTimeout(IDLE_MILLISECONDS - WATCHED_MILLISECONDS);
  await watch(app, 'Ten minutes later');
} finally {
  await app.quit();
  await rm(folder, { recursive: true, force: true });
}
