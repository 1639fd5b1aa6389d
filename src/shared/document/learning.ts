/** "Learn from my boards": which frames the cut-out world learns from, and how it is asked to. */
import type { z } from 'zod';
import { drawRequest, drawRequestSchema } from './drawing';
import { framesInOrder, type Project } from './project';
import { piecesOf, type Staging } from './staging';

export const learnRequestSchema = drawRequestSchema.omit({ targets: true, seed: true });
export type LearnRequest = z.infer<typeof learnRequestSchema>;

/** The model has no say in the camera, so moving that corrects nothing. */
export function isCorrected(staging: Staging | null): boolean {
  if (!staging) return false;
  const hasPins =
    staging.pins.some((pin) => pin !== 'camera') || piecesOf(staging).some(({ pins }) => pins.length > 0);
  return hasPins || staging.removed.length > 0;
}

export function learnRequest(project: Project): LearnRequest {
  const corrected = framesInOrder(project).filter((frame) => isCorrected(frame.staging));
  return drawRequest(
    project,
    corrected.map(({ id }) => ({ id, take: 0, keep: 'all' })),
  );
}
