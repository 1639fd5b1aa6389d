import { createBirpc, type ChannelOptions } from 'birpc';
import type { EngineFunctions, JobContext, JobHandlers, OwnerFunctions } from './job';

/** Runs the jobs that arrive on a channel, side by side. Gives the way to speak to the main process. */
export function serveJobs(
  handlers: JobHandlers,
  surroundings: Omit<JobContext, 'signal' | 'progress'>,
  channel: Pick<ChannelOptions, 'post' | 'on'>,
): OwnerFunctions {
  const running = new Map<number, AbortController>();
  const owner = createBirpc<OwnerFunctions, EngineFunctions>(
    {
      async run(id, name, request) {
        const controller = new AbortController();
        running.set(id, controller);
        try {
          // The main process has checked the request against this job's schema.
          return await handlers[name](request as never, {
            ...surroundings,
            signal: controller.signal,
            progress: (report) => void owner.progress(id, report),
          });
        } finally {
          running.delete(id);
        }
      },
      cancel: (id) => running.get(id)?.abort(),
    },
    { ...channel, eventNames: ['progress', 'notice', 'usingGpu'] },
  );
  return owner;
}
