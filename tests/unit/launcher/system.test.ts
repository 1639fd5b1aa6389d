import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { ensureLibraries } from '../../../scripts/launcher/system.js';
import { temporaryFolder } from '../support/folder';

const LACKS_GTK = 'echo "libc.so.6 => /lib/libc.so.6"; echo "libgtk-3.so.0 => not found"';

/** A system that has only these programs, each a line of shell. Gives their folder. */
function systemWith(programs: Record<string, string>): string {
  const folder = temporaryFolder();
  for (const [name, line] of Object.entries(programs)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  }
  vi.stubEnv('PATH', folder);
  return folder;
}

afterEach(() => vi.unstubAllEnvs());

describe.runIf(process.platform === 'linux')('a missing library', () => {
  test('is named, with the command that installs it', () => {
    systemWith({ ldd: LACKS_GTK });
    expect(() => ensureLibraries('electron')).toThrow(
      /^This system lacks libgtk-3\.so\.0\. .*apt-get.*libgtk-3-0/,
    );
  });

  test.runIf(process.getuid?.() === 0)('is installed for root on Debian', () => {
    const folder = systemWith({ ldd: LACKS_GTK, 'apt-get': 'echo "$@" >> "$0.log"' });
    ensureLibraries('electron');
    expect(readFileSync(join(folder, 'apt-get.log'), 'utf8')).toMatch(/^update\nsatisfy --yes .*libgtk-3-0/);
  });
});
