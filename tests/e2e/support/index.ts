import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { App, type LaunchOptions } from './app';
import { runCli, type Outcome } from './cli';

export { expect } from '@playwright/test';
export { App, call } from './app';

interface Fixtures {
  /** An empty folder for this test. The application keeps its own data in `.data` inside it. */
  folder: string;
  /** Starts the application. Launches in one test share their data, as starts on one computer do. */
  launch: (options?: LaunchOptions) => Promise<App>;
  /** Runs the command line in `folder`. */
  cli: (args: string[], env?: Record<string, string>) => Promise<Outcome>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = await realpath(await mkdtemp(join(tmpdir(), 'panelwright é ')));
    await use(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  },
  launch: async ({ folder }, use) => {
    const apps: App[] = [];
    await use(async (options) => {
      const app = await App.launch(join(folder, '.data'), options);
      apps.push(app);
      return app;
    });
    for (const app of apps) await app.quit();
  },
  cli: ({ folder }, use) => use((args, env) => runCli(folder, args, env)),
});
