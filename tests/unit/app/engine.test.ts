import { EventEmitter, once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { Engine, type EngineProcess } from '../../../src/main/app/engine';
import type { JobContext, JobHandlers } from '../../../src/main/engine/job';
import { serveJobs } from '../../../src/main/engine/serve';
import type { Watcher } from '../../../src/shared/ipc/jobs';

type Job = (job: JobContext) => Promise<string>;

/** An engine in this process, whose `device` job does each of `jobs` in turn. */
function engineDoing(...jobs: Job[]): { engine: Engine; processes: EventEmitter[] } {
  const processes: EventEmitter[] = [];
  const handlers = { device: (_request: undefined, job: JobContext) => jobs.shift()?.(job) } as JobHandlers;
  const engine = new Engine((): EngineProcess => {
    const wire = new EventEmitter();
    const sender = (event: string) => (message: unknown) =>
      setImmediate(() => wire.emit(event, structuredClone(message)));
    processes.push(wire);
    serveJobs(
      handlers,
      { device: async () => ({ kind: 'cpu', label: 'CPU' }), modelsFolder: '', resourcesFolder: '' },
      { post: sender('message'), on: (receive) => wire.on('request', receive) },
    );
    return {
      postMessage: sender('request'),
      on: (event, listener) => wire.on(event, listener),
      kill: () => wire.emit('exit'),
    };
  });
  return { engine, processes };
}

function watcher(more: Partial<Watcher> = {}): Watcher {
  return { signal: new AbortController().signal, progress: () => undefined, ...more };
}

const STEP = { label: 'Drawing', done: 1, total: 2 };

test('jobs share one process, and each hears only its own progress', async () => {
  const { engine, processes } = engineDoing(
    async (job) => (job.progress(STEP), 'first'),
    async () => 'second',
  );
  const listeners = [vi.fn(), vi.fn()];
  expect(processes).toHaveLength(0);
  const results = listeners.map((progress) => engine.run('device', undefined, watcher({ progress })));

  expect(await Promise.all(results)).toEqual(['first', 'second']);
  expect(listeners.map((listener) => listener.mock.calls)).toEqual([[[STEP]], []]);
  expect(processes).toHaveLength(1);
});

test('a job’s failure keeps its words', async () => {
  const { engine } = engineDoing(() => Promise.reject(new Error('There is no network.')));
  await expect(engine.run('device', undefined, watcher())).rejects.toThrow('There is no network.');
});

test('cancelling rejects, reaches the job, and leaves the engine working', async () => {
  const stopped = Promise.withResolvers<boolean>();
  const { engine, processes } = engineDoing(
    async (job) => {
      job.progress(STEP);
      await once(job.signal, 'abort');
      stopped.resolve(true);
      throw job.signal.reason;
    },
    async () => 'next',
  );
  const controller = new AbortController();
  const cancelling = watcher({ signal: controller.signal, progress: () => controller.abort() });

  await expect(engine.run('device', undefined, cancelling)).rejects.toMatchObject({ name: 'AbortError' });
  expect(await stopped.promise).toBe(true);
  await expect(engine.run('device', undefined, cancelling)).rejects.toMatchObject({ name: 'AbortError' });
  expect(await engine.run('device', undefined, watcher())).toBe('next');
  expect(processes).toHaveLength(1);
});

test('a death costs only the job in hand', async () => {
  const { engine, processes } = engineDoing(
    (job) => new Promise(() => job.progress(STEP)),
    async () => 'alive',
  );
  const dying = watcher({ progress: () => void processes[0]?.emit('exit') });

  await expect(engine.run('device', undefined, dying)).rejects.toThrow('The engine stopped unexpectedly');
  expect(await engine.run('device', undefined, watcher())).toBe('alive');
  expect(processes).toHaveLength(2);
});
