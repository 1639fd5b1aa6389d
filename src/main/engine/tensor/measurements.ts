/** What has been timed on this computer, kept in a file so that it is timed once. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus, release } from 'node:os';
import { dirname } from 'node:path';
import { env } from 'onnxruntime-node';
import { z } from 'zod';
import { writeWhole } from '../../files';

/** A new card or driver cannot be seen from here, so measurements grow old. */
const LIFE_MILLISECONDS = 30 * 24 * 3600_000;

const timingsSchema = z.record(z.string(), z.union([z.number(), z.string()]));

const measurementsSchema = z.object({
  computer: z.string(),
  time: z.number(),
  gpus: z.array(
    z.object({ name: z.string(), verdict: z.enum(['quick', 'slow', 'unusable']), reason: z.string() }),
  ),
  /** By model, and then by graph. */
  timings: z.record(z.string(), z.record(z.string(), timingsSchema)),
});
export type Measurements = z.infer<typeof measurementsSchema>;

function computer(): string {
  return [cpus()[0]?.model, release(), env.versions.node, process.env.VK_ICD_FILENAMES].join(' ');
}

export function newMeasurements(gpus: Measurements['gpus']): Measurements {
  return { computer: computer(), time: Date.now(), gpus, timings: {} };
}

/** A file that is missing, damaged, old or from another computer gives nothing. */
export function readMeasurements(file: string): Measurements | undefined {
  try {
    const kept = measurementsSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
    return kept.computer === computer() && Date.now() - kept.time < LIFE_MILLISECONDS ? kept : undefined;
  } catch {
    return undefined;
  }
}

export function writeMeasurements(file: string, measurements: Measurements): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeWhole(file, (temporary) => writeFileSync(temporary, JSON.stringify(measurements)));
  } catch {
    // The next start measures again.
  }
}
