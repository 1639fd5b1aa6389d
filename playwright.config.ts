import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { BUILD_FOLDER } from './scripts/launcher/folders.js';

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: join(BUILD_FOLDER, 'test-results'),
  // Each test runs a whole application with its models.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  // Electron itself now and then crashes as a window closes. A test that needed another try is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  reporter: 'list',
});
