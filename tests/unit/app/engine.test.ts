import { EventEmitter, once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { Engine, IDLE_MILLISECONDS, type EngineProcess } from '../../../src/main/app/engine';
import type { JobContext, JobHandlers, OwnerFunctions } from '../../../src/main/engine/job';
import { serveJobs } from '../../../src/main/engine/serve';
import { CPU } from '../../../src/main/engine/tensor/processor';
import type { Watcher } from '../../../src/shared/ipc/jobs';

type Job = (job: JobContext, owner: OwnerFunctions, hasCrashed: boolean) => Promise<string>;

/** An engine in this process, whose `devices` job does each of `jobs` in turn. */
function engineDoing(...jobs: Job[]): {
  engine: Engine;
  processes: EventEmitter[];
  notices: string[];
  ended: () => number;
} {
  const processes: EventEmitter[] = [];
  const notices: string[] = [];
  let ended = 0;
  const spawn = (hasCrashed: boolean): EngineProcess => {
    const devices = (_request: undefined, job: JobContext) => jobs.shift()?.(job, owner, hasCrashed);
    const wire = new EventEmitter();
    const sender = (event: string) => (message: unknown) =>
      setImmediate(() => wire.emit(event, structuredClone(message)));
    processes.push(wire);
    wire.on('exit', () => ended++);
    const owner = serveJobs(
      { devices } as JobHandlers,
      { device: async () => CPU, modelsFolder: '', resourcesFolder: '' },
      { post: sender('message'), on: (receive) => wire.on('request', receive) },
    );
    return {
      postMessage: sender('request'),
      on: (event, listener) => wire.on(event, listener),
      kill: () => wire.emit('exit'),
    };
  };
  return { engine: new Engine(spawn, (line) => notices.push(line)), processes, notices, ended: () => ended };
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
  const results = listeners.map((progress) => engine.run('devices', undefined, watcher({ progress })));

  expect(await Promise.all(results)).toEqual(['first', 'second']);
  expect(listeners.map((listener) => listener.mock.calls)).toEqual([[[STEP]], []]);
  expect(processes).toHaveLength(1);
});

test('a job’s failure keeps its words', async () => {
  const { engine } = engineDoing(() => Promise.reject(new Error('There is no network.')));
  await expect(engine.run('devices', undefined, watcher())).rejects.toThrow('There is no network.');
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

  await expect(engine.run('devices', undefined, cancelling)).rejects.toMatchObject({ name: 'AbortError' });
  expect(await stopped.promise).toBe(true);
  await expect(engine.run('devices', undefined, cancelling)).rejects.toMatchObject({ name: 'AbortError' });
  expect(await engine.run('devices', undefined, watcher())).toBe('next');
  expect(processes).toHaveLength(1);
});

test('a death costs only the job in hand', async () => {
  const { engine, processes } = engineDoing(
    (job) => new Promise(() => job.progress(STEP)),
    async () => 'alive',
  );
  const dying = watcher({ progress: () => void processes[0]?.emit('exit') });

  await expect(engine.run('devices', undefined, dying)).rejects.toThrow('The engine stopped unexpectedly');
  expect(await engine.run('devices', undefined, watcher())).toBe('alive');
  expect(processes).toHaveLength(2);
});

test('a job whose process dies while using a GPU is run again without one', async () => {
  const { engine, processes, notices } = engineDoing(
    (job, owner) => (owner.usingGpu(true), job.progress(STEP), new Promise(() => undefined)),
    async (_job, _owner, hasCrashed) => (hasCrashed ? 'on the CPU' : 'on the GPU'),
  );
  const dying = watcher({ progress: () => processes[0]?.emit('exit') });
  expect(await engine.run('devices', undefined, dying)).toBe('on the CPU');
  expect(notices).toEqual([expect.stringContaining('the CPU is taking over')]);
});

test('after a change of settings, the job in hand ends in its process and the next has another', async () => {
  const slow = Promise.withResolvers<string>();
  const { engine, processes, ended } = engineDoing(
    () => slow.promise,
    async () => 'new',
  );
  const old = engine.run('devices', undefined, watcher());
  engine.renew();
  expect(await engine.run('devices', undefined, watcher())).toBe('new');
  expect([processes.length, ended()]).toEqual([2, 0]);
  slow.resolve('old');
  expect([await old, ended()]).toEqual(['old', 1]);
});

test('an idle process is ended, and a busy one is not', async ({ onTestFinished }) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const slow = Promise.withResolvers<string>();
  const { engine, ended } = engineDoing(
    async () => 'quick',
    () => slow.promise,
  );
  await engine.run('devices', undefined, watcher());
  const busy = engine.run('devices', undefined, watcher());
  vi.advanceTimersByTime(IDLE_MILLISECONDS);
  slow.resolve('slow');
  expect([await busy, ended()]).toEqual(['slow', 0]);
  vi.advanceTimersByTime(IDLE_MILLISECONDS);
  expect(ended()).toBe(1);
});
