import { z } from 'zod';

export const LAYOUTS = ['comic', 'strip', 'webtoon', 'book', 'storyboard'] as const;
export type Layout = (typeof LAYOUTS)[number];

export const PAPERS = ['a4', 'a5', 'a3', 'letter', 'legal', 'tabloid', 'comic', 'square'] as const;
export type Paper = (typeof PAPERS)[number];

export const ORIENTATIONS = ['portrait', 'landscape'] as const;

/** The least and the most of each number. Margins and gutters are in millimetres, and type in points. */
export const PAGE_LIMITS = {
  margin: [0, 30],
  gutter: [0, 15],
  textSize: [6, 48],
  columns: [1, 6],
} as const;

function within([least, most]: readonly [number, number]): z.ZodNumber {
  return z.number().min(least).max(most);
}

/** How frames are laid out on pages. Null leaves a choice to the layout and the story. */
export const pageSetupSchema = z.object({
  layout: z.enum(LAYOUTS).default('comic'),
  paper: z.enum(PAPERS).default('a4'),
  orientation: z.enum(ORIENTATIONS).nullable().default(null),
  margin: within(PAGE_LIMITS.margin).default(13),
  gutter: within(PAGE_LIMITS.gutter).default(3.5),
  textSize: within(PAGE_LIMITS.textSize).nullable().default(null),
  /** The panels across a strip or a storyboard sheet. */
  columns: within(PAGE_LIMITS.columns).int().nullable().default(null),
  titlePage: z.boolean().nullable().default(null),
  pageNumbers: z.boolean().default(true),
  rightToLeft: z.boolean().nullable().default(null),
  /** Prints two pages a side, in the order that folds into a book. */
  booklet: z.boolean().default(false),
  /** How far the author has dragged each gutter, as a share of the page, by the panels on its two sides. */
  draggedGutters: z.record(z.string(), z.number()).default({}),
});
export type PageSetup = z.infer<typeof pageSetupSchema>;
