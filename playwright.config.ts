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
  reporter: 'list',
});
