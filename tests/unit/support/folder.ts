import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder, with a space and an accent in its name, that goes when the test ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'panelwright é '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
