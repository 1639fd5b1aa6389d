import { z } from 'zod';

/** Tables are plain objects, in which these would always seem to be found. */
export const RESERVED_IDS = Object.getOwnPropertyNames(Object.prototype);

export const idSchema = z
  .string()
  .min(1)
  .max(200)
  .refine((id) => !(id in Object.prototype), 'this id is reserved');

/** Colours go into SVG attributes unescaped, so nothing but six hex digits may pass. */
export const colourSchema = z.string().regex(/^#[0-9a-f]{6}$/i);

export const bytesSchema = z.custom<Uint8Array>((value) => value instanceof Uint8Array);

export const pointSchema = z.object({ x: z.number(), y: z.number() });

/** A picture that is stored once in the project, under the SHA-256 of its bytes. */
export const imageSchema = z.object({
  hash: z.string().regex(/^[0-9a-f]{64}$/),
  width: z.number().positive(),
  height: z.number().positive(),
});
export type Image = z.infer<typeof imageSchema>;

export function newId(): string {
  return crypto.randomUUID();
}
