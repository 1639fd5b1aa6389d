/** Other people's work in Panelwright. The build lists it, and the About window shows the list. */

export const CREDITS_FILE = 'credits.json';

export const CREDIT_GROUPS = ['Models', 'Fonts', 'Art and words', 'Software'] as const;

export interface Credit {
  group: (typeof CREDIT_GROUPS)[number];
  name: string;
  /** Who made it and what it is for, or a package's version. */
  detail: string;
  licence: string;
  text: string;
}
