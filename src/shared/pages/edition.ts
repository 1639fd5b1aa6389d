/** A project with every choice about its pages made. */
import type { Frame } from '../document/frame';
import type { Layout, PageSetup, Paper } from '../document/page-setup';
import { framesInOrder, settingsOf, type Project, type Wardrobe } from '../document/project';
import { grown, type Box } from '../geometry';
import { MATERIALS } from '../picture/looks';
import { ASPECTS, type Look } from '../vocabulary';
import { languageOf, readsFromTheRight } from './language';
import type { Size } from './page';

const POINTS_PER_MILLIMETRE = 72 / 25.4;

/** Upright, in millimetres. */
export const PAPER_INFO: Record<Paper, Size & { label: string }> = {
  a4: { label: 'A4', width: 210, height: 297 },
  a5: { label: 'A5', width: 148, height: 210 },
  a3: { label: 'A3', width: 297, height: 420 },
  letter: { label: 'US Letter', width: 215.9, height: 279.4 },
  legal: { label: 'US Legal', width: 215.9, height: 355.6 },
  tabloid: { label: 'Tabloid', width: 279.4, height: 431.8 },
  comic: { label: 'Comic book', width: 168.3, height: 260.4 },
  square: { label: 'Square', width: 210, height: 210 },
};

interface LayoutInfo {
  label: string;
  orientation: NonNullable<PageSetup['orientation']>;
  /** On A4. */
  textSize: number;
  /** The settings that it heeds, beyond those that all do. */
  takes: (keyof PageSetup)[];
}

const ON_PAPER: (keyof PageSetup)[] = ['paper', 'orientation', 'pageNumbers'];

// prettier-ignore
export const LAYOUT_INFO: Record<Layout, LayoutInfo> = {
  comic: { label: 'Comic pages', orientation: 'portrait', textSize: 11, takes: [...ON_PAPER, 'gutter', 'booklet'] },
  strip: { label: 'Strips', orientation: 'landscape', textSize: 10, takes: [...ON_PAPER, 'gutter', 'columns'] },
  webtoon: { label: 'Webtoon', orientation: 'portrait', textSize: 14, takes: ['gutter'] },
  book: { label: 'Picture book', orientation: 'landscape', textSize: 22, takes: [...ON_PAPER, 'booklet'] },
  storyboard: { label: 'Storyboard', orientation: 'landscape', textSize: 10, takes: [...ON_PAPER, 'gutter', 'columns'] },
};

/** At two pixels a point, the most that webtoon hosts take in one file. */
const WEBTOON_SLICE: Size = { width: 400, height: 640 };
const A4_AREA = 595 * 842;

interface Palette {
  paper: string;
  pen: string;
  faint: string;
  caption: string;
  banner: string;
  title: string;
}

// prettier-ignore
const PALETTES: Record<Look, Palette> = {
  colour: { ...MATERIALS.colour, faint: '#6f6678', caption: '#fff4cf', banner: '#ffd23f', title: '#d92f3c' },
  ink: { ...MATERIALS.ink, faint: '#555555', caption: MATERIALS.ink.paper, banner: MATERIALS.ink.paper, title: MATERIALS.ink.pen },
  sketch: { ...MATERIALS.sketch, faint: '#6b6b70', caption: MATERIALS.sketch.paper, banner: MATERIALS.sketch.paper, title: MATERIALS.sketch.pen },
};

type Chosen = { [Key in keyof PageSetup]: NonNullable<PageSetup[Key]> };

export interface Edition {
  title: string;
  author: string;
  language: string;
  frames: Frame[];
  wardrobe: Wardrobe;
  look: Look;
  palette: Palette;
  /** Of the frames on the board. */
  aspectRatio: number;
  setup: Chosen;
  /** From here on, in points. */
  page: Size;
  /** The page within its margins. */
  area: Box;
  gutter: number;
  textSize: number;
}

function pageSizeOf({ layout, paper, orientation, booklet }: Omit<Chosen, 'textSize'>): Size {
  if (layout === 'webtoon') return WEBTOON_SLICE;
  const short = PAPER_INFO[paper].width * POINTS_PER_MILLIMETRE;
  const long = PAPER_INFO[paper].height * POINTS_PER_MILLIMETRE;
  if (booklet) return { width: long / 2, height: short };
  return orientation === 'portrait' ? { width: short, height: long } : { width: long, height: short };
}

export function editionOf(project: Project, changes: Partial<PageSetup> = {}): Edition {
  const { title, author, look, aspect, pages } = settingsOf(project);
  const frames = framesInOrder(project);
  const language = languageOf(frames.map(({ text }) => text).join(' '));
  const wanted = { ...pages, ...changes };
  const usual = LAYOUT_INFO[wanted.layout];
  const chosen = {
    ...wanted,
    orientation: wanted.orientation ?? usual.orientation,
    columns: wanted.columns ?? (wanted.layout === 'strip' ? 4 : ASPECTS[aspect] > 1 ? 3 : 5),
    titlePage: wanted.titlePage ?? wanted.layout === 'book',
    rightToLeft: wanted.rightToLeft ?? readsFromTheRight(language),
    booklet: wanted.booklet && usual.takes.includes('booklet'),
  };
  const page = pageSizeOf(chosen);
  const area = grown({ x: 0, y: 0, ...page }, -chosen.margin * POINTS_PER_MILLIMETRE);
  const scale = usual.takes.includes('paper') ? ((page.width * page.height) / A4_AREA) ** 0.25 : 1;
  const textSize = wanted.textSize ?? Math.round(usual.textSize * scale * 2) / 2;
  return {
    title: title.trim(),
    author: author.trim(),
    language,
    frames,
    wardrobe: project,
    look,
    palette: PALETTES[look],
    aspectRatio: ASPECTS[aspect],
    setup: { ...chosen, textSize },
    page,
    area,
    gutter: chosen.gutter * POINTS_PER_MILLIMETRE,
    textSize,
  };
}
