/** The options that say how a story is laid out and exported. */
import { applyEdit, put } from '../../../shared/document/edit';
import {
  LAYOUTS,
  ORIENTATIONS,
  PAGE_LIMITS,
  PAPERS,
  type PageSetup,
} from '../../../shared/document/page-setup';
import { settingsOf, type Project, type Settings } from '../../../shared/document/project';
import { WIDTH_LIMITS, type ExportOptions } from '../../../shared/pages/export-options';
import { ASPECTS, isOneOf, LOOKS, type Aspect } from '../../../shared/vocabulary';
import { PAGE_OPTIONS, UsageError, type Options } from './command';

type Name = keyof typeof PAGE_OPTIONS;
export const PAGE_OPTION_NAMES = Object.keys(PAGE_OPTIONS) as Name[];

function choice<Word extends string>(options: Options, name: Name, words: readonly Word[]): Word | undefined {
  if (options[name] === undefined) return undefined;
  const word = String(options[name]).toLowerCase();
  if (isOneOf(words, word)) return word;
  throw new UsageError(`--${name} must be one of ${words.join(', ')}, not "${options[name]}".`);
}

function number(options: Options, name: Name, [least, most]: readonly [number, number]): number | undefined {
  if (options[name] === undefined) return undefined;
  const isCount = name === 'columns' || name === 'width';
  const value = Number(options[name]);
  if (value >= least && value <= most && (!isCount || Number.isInteger(value))) return value;
  const kind = isCount ? 'a whole number' : 'a number';
  throw new UsageError(`--${name} must be ${kind} from ${least} to ${most}, not "${options[name]}".`);
}

function yesOrNo(options: Options, name: Name): boolean | undefined {
  const answer = choice(options, name, ['yes', 'no']);
  return answer && answer === 'yes';
}

function given<T extends object>(values: T): T {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T;
}

export interface PageChoices {
  settings: Partial<Omit<Settings, 'pages'>>;
  setup: Partial<PageSetup>;
  exporting: ExportOptions;
}

export function pageChoicesOf(options: Options): PageChoices {
  const { title, author, booklet } = options;
  const layout = choice(options, 'layout', LAYOUTS);
  const each = choice(options, 'each', ['page', 'frame']) ?? (layout && 'page');
  const direction = choice(options, 'direction', ['ltr', 'rtl']);
  return {
    settings: given({
      title,
      author,
      look: choice(options, 'look', LOOKS),
      aspect: choice(options, 'aspect', Object.keys(ASPECTS) as Aspect[]),
    }),
    setup: given({
      layout,
      paper: choice(options, 'paper', PAPERS),
      orientation: choice(options, 'orientation', ORIENTATIONS),
      margin: number(options, 'margin', PAGE_LIMITS.margin),
      gutter: number(options, 'gutter', PAGE_LIMITS.gutter),
      textSize: number(options, 'text-size', PAGE_LIMITS.textSize),
      columns: number(options, 'columns', PAGE_LIMITS.columns),
      titlePage: yesOrNo(options, 'title-page'),
      pageNumbers: yesOrNo(options, 'page-numbers'),
      rightToLeft: direction && direction === 'rtl',
      booklet,
    }),
    exporting: {
      unit: each && `${each}s`,
      width: number(options, 'width', WIDTH_LIMITS),
    },
  };
}

export function withPageChoices(project: Project, choices: PageChoices): Project {
  const settings = settingsOf(project);
  const pages = { ...settings.pages, ...choices.setup };
  return applyEdit(project, [put(project, 'settings', { ...settings, ...choices.settings, pages })]);
}
