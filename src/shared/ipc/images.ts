import { z } from 'zod';
import { bytesSchema } from '../document/basics';

export const MAX_IMAGE_MEGABYTES = 64;

export const storedImageSchema = z.object({
  mediaType: z.enum(['image/png', 'image/jpeg', 'image/webp', 'image/gif', 'image/svg+xml']),
  bytes: bytesSchema.refine(
    (bytes) => bytes.length <= MAX_IMAGE_MEGABYTES * 2 ** 20,
    `over ${MAX_IMAGE_MEGABYTES} MB`,
  ),
});

/** A painted world's weights are stored beside the pictures. */
export const WEIGHTS_MEDIA_TYPE = 'application/x-safetensors';
export const storedWeightsSchema = z.object({
  mediaType: z.literal(WEIGHTS_MEDIA_TYPE),
  bytes: bytesSchema,
});

export interface StoredImage {
  mediaType: z.infer<typeof storedImageSchema>['mediaType'] | typeof WEIGHTS_MEDIA_TYPE;
  bytes: Uint8Array;
}

/** Where a window finds one of its project's pictures. */
export function imageUrl(hash: string): string {
  return `/images/${hash}`;
}
