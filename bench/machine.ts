import { availableParallelism, cpus } from 'node:os';

/** What a figure was measured on. */
export const MACHINE = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
