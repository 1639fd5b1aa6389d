/** Projects that are read and staged by hand, so that no model is needed. */
import { balloonsFor } from '../../../src/shared/document/balloon';
import { frameSchema, type Frame } from '../../../src/shared/document/frame';
import type { PageSetup } from '../../../src/shared/document/page-setup';
import {
  emptyProject,
  settingsSchema,
  type Project,
  type Settings,
} from '../../../src/shared/document/project';
import type { Quote } from '../../../src/shared/document/reading';
import { findQuotations } from '../../../src/shared/story/quotations';
import { character, staged, WARDROBE } from '../picture/stagings';

const PAIR = {
  Mia: character('Mia', { kind: 'human', age: 'child' }),
  Theo: character('Theo', { kind: 'fox' }),
};
export const CAST = { ...WARDROBE, characters: { ...WARDROBE.characters, ...PAIR } };

const TOGETHER = staged(
  {
    place: 'beach',
    shot: 'medium',
    figures: [
      { id: 'Mia', x: 520 },
      { id: 'Theo', x: 760, facing: 'left' },
    ],
  },
  CAST,
);

/** Mia and Theo on a beach. Quotations go to `voices` in turn. */
export function told(
  text: string,
  more: Partial<Frame> = {},
  voices: Partial<Quote>[] = [{ speaker: 'Mia' }],
): Frame {
  const quotes = findQuotations(text).map(({ start, end }, index): Quote => {
    return { start, end, speaker: null, manner: 'speech', offstage: false, ...voices[index % voices.length] };
  });
  const reading = { text, quotes, mentions: [], things: [], clauses: [] };
  const balloons = balloonsFor(reading, []);
  return frameSchema.parse({ id: 'frame', order: '0', text, reading, staging: TOGETHER, balloons, ...more });
}

export function projectOf(
  frames: Frame[],
  pages: Partial<PageSetup> = {},
  settings: Partial<Settings> = {},
): Project {
  const numbered = frames.map((frame, index) => ({
    ...frame,
    id: `frame-${index}`,
    order: `a${String(index).padStart(4, '0')}1`,
  }));
  return {
    ...emptyProject(),
    characters: CAST.characters,
    settings: { project: settingsSchema.parse({ ...settings, pages }) },
    frames: Object.fromEntries(numbered.map((frame) => [frame.id, frame])),
  };
}
