import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { version } from 'electron/package.json';
import { fetchFromConda } from '../../../scripts/launcher/conda-runtime.js';
import { temporaryFolder } from '../support/folder';

// The checksum case also fails when Electron is updated and the conda package is not.
test.runIf(process.platform === 'linux' && process.arch === 'x64').each<[string, RequestListener]>([
  ['needs a network connection', (request) => request.socket.destroy()],
  ['does not match its checksum', (_request, response) => response.end('something else')],
])('a runtime that %s is not installed', async (words, answer) => {
  const mirror = createServer(answer).listen(0, '127.0.0.1');
  await once(mirror, 'listening');
  vi.stubEnv('CONDA_CHANNEL_ALIAS', `http://127.0.0.1:${(mirror.address() as AddressInfo).port}`);
  onTestFinished(() => void mirror.close());
  const cache = temporaryFolder();

  await expect(fetchFromConda(version, join(cache, 'electron'))).rejects.toThrow(words);
  expect(readdirSync(cache)).toEqual([]);
});
