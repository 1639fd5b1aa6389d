/** A learner on a thread of its own. That thread runs this very file, so the build makes an entry of it. */
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { Learner } from './learner';

export type AnyLearner = Pick<Learner, keyof Learner>;

const ROLE = 'learner';
const NO_TIMEOUT = -1;

/** Await each call before the next. The thread keeps the process alive only while it is at work. */
export function startLearner(): AnyLearner {
  const worker = new Worker(new URL(import.meta.url), { workerData: ROLE });
  const learner = createBirpc<Learner>(
    {},
    {
      post(message) {
        worker.ref();
        worker.postMessage(message);
      },
      on: (receive) => worker.on('message', () => worker.unref()).on('message', receive),
      timeout: NO_TIMEOUT,
    },
  );
  worker.on('error', (error: Error) => learner.$close(error));
  const { load, differentiate, gather, descend } = learner;
  const dispose = async (): Promise<void> => {
    if (!learner.$closed) await learner.dispose();
    await worker.terminate();
  };
  return { load, differentiate, gather, descend, dispose };
}

if (workerData === ROLE) {
  createBirpc(new Learner(), {
    post: (message) => parentPort?.postMessage(message),
    on: (receive) => parentPort?.on('message', receive),
    bind: 'functions',
  });
}
