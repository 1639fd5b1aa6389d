import { z } from 'zod';

/** How frames are laid out on pages. */
export const pageSetupSchema = z.object({});
export type PageSetup = z.infer<typeof pageSetupSchema>;
