import { z } from 'zod';

export const idSchema = z.string().min(1).max(200);

/** Colours go into SVG attributes unescaped, so nothing but six hex digits may pass. */
export const colourSchema = z.string().regex(/^#[0-9a-f]{6}$/i);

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
