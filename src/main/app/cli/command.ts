import type { Watcher } from '../../../shared/ipc/jobs';
import type { Engine } from '../engine';

/** Of the commands that write a story out. Each overrides the project's own setting. */
export const PAGE_OPTIONS = {
  layout: { value: 'NAME', help: 'comic (the default), strip, webtoon, book or storyboard' },
  look: { value: 'NAME', help: 'colour (the default), ink or sketch' },
  aspect: { value: 'W:H', help: 'the frames’ shape: 16:9 (the default), 2.39:1, 4:3, 1:1 or 9:16' },
  title: { value: 'TEXT', help: 'the story’s title' },
  author: { value: 'TEXT', help: 'the name under the title' },
  paper: { value: 'NAME', help: 'a4 (the default), a5, a3, letter, legal, tabloid, comic or square' },
  orientation: { value: 'NAME', help: 'portrait or landscape' },
  margin: { value: 'MM', help: 'round each page (default 13)' },
  gutter: { value: 'MM', help: 'between panels (default 3.5)' },
  'text-size': { value: 'PT', help: 'of the lettering, or of a picture book’s text' },
  columns: { value: 'N', help: 'panels across a strip or a storyboard sheet' },
  'title-page': { value: 'yes|no', help: 'begin with a title page (by default, only a book does)' },
  'page-numbers': { value: 'yes|no', help: 'number the pages (default yes)' },
  direction: { value: 'ltr|rtl', help: 'the order of panels (by default, that of the story’s script)' },
  booklet: { help: 'print a comic or a book two pages a side, to fold' },
  each: { value: 'page|frame', help: 'PNG, JPEG, SVG: a numbered file for each, not one sheet' },
  width: { value: 'N', help: 'of pictures and video, in pixels' },
} satisfies Record<string, OptionInfo>;

/** Every option of every command. One with a `value` takes a value of that name. */
export const OPTIONS = {
  output: { short: 'o', value: 'OUT', help: 'the file to write; its extension picks the format' },
  seed: { value: 'N', help: 'the same story and seed give the same frames (default 1)' },
  cast: { value: 'DIR', help: 'your drawings: a folder for each character, and places/ and props/' },
  paragraphs: { help: 'one frame a paragraph, however long' },
  world: { value: 'FILE|painted', help: 'a taught world, or the painted starter, in place of cut-outs' },
  minutes: { value: 'N', help: 'how long to teach (default 20; 10 for each row of an ablation)' },
  characters: { value: 'A,B', help: 'the cast (by default, the names that recur in the captions)' },
  from: { value: 'starter|nothing|FILE', help: 'the world to fine-tune (default starter)' },
  preset: {
    value: 'quick|full|paper',
    help: 'the networks’ sizes; full and paper start from nothing (default quick)',
  },
  ablation: { help: 'teach and score the paper’s four rows' },
  who: { value: 'NAMES', help: 'who was there, as "Ana:she:girl,Tom:he" (default "we")' },
  where: { value: 'PLACE', help: 'where the photos were taken' },
  tone: { value: 'TONE', help: 'adventure, bedtime, funny or diary (default adventure)' },
  length: { value: 'LENGTH', help: 'short, medium or long (default medium)' },
  alpha: { value: 'N', help: 'how wildly the photos mix, from 0 to 1 (default 0.5)' },
  writer: { value: 'NAME', help: 'taught, corpus or recipe (default taught)' },
  ...PAGE_OPTIONS,
  device: { value: 'auto|cpu|gpu', help: 'where the models run (by default as in Settings, at first auto)' },
  measure: { help: 'forget what has been measured, and try the devices again' },
  data: { value: 'DIR', help: 'the folder of other people’s texts and pictures (default ../shared/data)' },
  weights: { value: 'FILE', help: 'measure these weights, not the ones that ship' },
  frames: { value: 'N', help: 'how many frames to search for faults (default 200)' },
  force: { help: 'replace OUT if it exists' },
  json: { help: 'print the result as JSON' },
  help: { short: 'h', help: 'show this help' },
} satisfies Record<string, OptionInfo>;

export interface OptionInfo {
  short?: string;
  value?: string;
  help: string;
}

export type OptionName = keyof typeof OPTIONS;
export type Options = {
  [Name in OptionName]?: (typeof OPTIONS)[Name] extends { value: string } ? string : boolean;
};

export interface Invocation {
  /** As many as the command's `inputs` allow. */
  inputs: string[];
  options: Options;
  engine: Engine;
  watcher: Watcher;
  /** Prints a line on standard error, and goes on. */
  warn(line: string): void;
}

export interface CliCommand {
  /** What follows the command's name, such as "STORY -o OUT". */
  usage: string;
  summary: string;
  inputs: { least: number; most: number };
  options: OptionName[];
  /** Gives what to print on standard output. */
  run(invocation: Invocation): Promise<string>;
}

/** The command was typed wrongly. */
export class UsageError extends Error {}
