import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { downloadModelFile, type DownloadOptions } from '../../../src/main/engine/pretrained/download';

const CONTENTS = Buffer.from('0123456789'.repeat(100));
const FILE = {
  repo: 'maker/model',
  revision: 'abc',
  path: 'model.bin',
  size: CONTENTS.length,
  sha256: createHash('sha256').update(CONTENTS).digest('hex'),
};

const serveRanges: RequestListener = (request, response) => {
  const start = Number(/\d+/.exec(request.headers.range ?? '0')?.[0]);
  response.writeHead(start > 0 ? 206 : 200).end(CONTENTS.subarray(start));
};
const stallHalfway: RequestListener = (_, response) => {
  response.writeHead(200, { 'content-length': CONTENTS.length }).write(CONTENTS.subarray(0, 500));
};

let folder: string;
let server: Server;
let respond: RequestListener;
let requests: { url?: string; range?: string }[];

const download = (options: DownloadOptions = {}): Promise<string> =>
  downloadModelFile(FILE, folder, {
    hub: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    ...options,
  });
const modelFolder = (): string => join(folder, FILE.repo, FILE.revision);

async function leavePartial(length: number): Promise<void> {
  await mkdir(modelFolder(), { recursive: true });
  await writeFile(join(modelFolder(), 'model.bin.part'), CONTENTS.subarray(0, length));
}

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'panelwright-models-'));
  respond = serveRanges;
  requests = [];
  server = createServer((request, response) => {
    requests.push({ url: request.url, range: request.headers.range });
    respond(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterEach(async () => {
  server.close().closeAllConnections();
  await rm(folder, { recursive: true });
});

describe('a model download', () => {
  it('fetches the pinned revision once, however many ask, and reports progress', async () => {
    const reports: unknown[] = [];
    const options: DownloadOptions = { onProgress: (progress) => reports.push(progress) };
    await Promise.all([download(options), download(options)]);
    expect(await readFile(await download())).toEqual(CONTENTS);
    expect(requests).toEqual([{ url: '/maker/model/resolve/abc/model.bin' }]);
    expect(reports.at(-1)).toEqual({ model: 'maker/model', done: 1000, total: 1000 });
    expect(await readdir(modelFolder())).toEqual(['model.bin']);
  });

  it('asks only for the rest of a partial file', async () => {
    await leavePartial(300);
    expect(await readFile(await download())).toEqual(CONTENTS);
    expect(requests.map(({ range }) => range)).toEqual(['bytes=300-']);
  });

  it('starts again when the server ignores the range', async () => {
    await leavePartial(300);
    respond = (_, response) => response.end(CONTENTS);
    expect(await readFile(await download())).toEqual(CONTENTS);
  });

  it('can be cancelled, and finished later', async () => {
    respond = stallHalfway;
    const controller = new AbortController();
    const cancelled = download({ signal: controller.signal, onProgress: () => controller.abort() });
    await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
    respond = serveRanges;
    expect(await readFile(await download())).toEqual(CONTENTS);
  });

  it('says when the connection is lost', async () => {
    respond = stallHalfway;
    await expect(download({ onProgress: () => server.closeAllConnections() })).rejects.toThrow(
      'the connection was lost',
    );
  });

  it('keeps nothing of a file with the wrong hash', async () => {
    respond = (_, response) => response.end(CONTENTS.toString().replace('5', '6'));
    await expect(download()).rejects.toThrow('maker/model arrived damaged');
    expect(await readdir(modelFolder())).toEqual([]);
  });

  it('reports a refusal', async () => {
    respond = (_, response) => response.writeHead(404).end();
    await expect(download()).rejects.toThrow('the server answered 404');
  });

  it('says in one line that a first start needs the network', async () => {
    respond = (request) => request.socket.destroy();
    await expect(download()).rejects.toThrow(/^The model maker\/model .* a first start needs the network.*$/);
  });
});
