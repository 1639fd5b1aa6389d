/** A table beside the pictures, as Hugging Face's image folders have. */
import { posix } from 'node:path';
import { parse, type CsvError } from 'csv-parse/sync';
import { tidied } from '../import/text';
import { parseText, type Layout, type ListedFrame } from './listing';

/** The headings that each column may have, the likeliest first. */
const HEADINGS = {
  file: ['filename', 'file', 'image', 'picture', 'path'],
  caption: ['text', 'caption', 'description', 'prompt'],
  story: ['story', 'episode', 'sequence'],
};
const DELIMITERS = [',', ';', '\t', '|'];
/** What is left round a table that was pasted from a chat or a web page. */
const FENCE = /^```\w*$/gm;
const NO_COLUMNS = 'it needs the columns file_name and text.';

type Columns = Record<keyof typeof HEADINGS, number>;

function columnsOf(headings: readonly string[]): Columns | undefined {
  const plain = headings.map((heading) => heading.toLowerCase().replace(/[^a-z]/g, ''));
  const find = (names: string[]): number => plain.indexOf(names.find((name) => plain.includes(name)) ?? '?');
  const columns = { file: find(HEADINGS.file), caption: find(HEADINGS.caption), story: find(HEADINGS.story) };
  return columns.file >= 0 && columns.caption >= 0 ? columns : undefined;
}

/** Without a column for it, a picture's story is its folder. */
function frameOf(cells: readonly string[], columns: Columns): ListedFrame {
  const id = posix.normalize((cells[columns.file] ?? '').trim().replaceAll('\\', '/'));
  const story = cells[columns.story]?.trim() ?? posix.dirname(id);
  return { id, caption: tidied(cells[columns.caption] ?? ''), story };
}

export function parseRows(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      skip_records_with_empty_values: true,
    });
  } catch (cause) {
    const { records } = cause as CsvError;
    throw new Error(`a quotation mark in row ${Number(records) + 1} of the table is never closed.`, {
      cause,
    });
  }
}

export function parseCsv(text: string): ListedFrame[] {
  const lines = text.split('\n');
  for (const delimiter of DELIMITERS) {
    // A spreadsheet may have a title above its headings.
    const first = lines.findIndex((line) => columnsOf(line.split(delimiter)));
    const headings = lines[first]?.split(delimiter) ?? [];
    const columns = columnsOf(headings);
    if (!columns) continue;
    const isLast = columns.caption === headings.length - 1;
    return parseRows(lines.slice(first + 1).join('\n'), delimiter)
      .filter((cells) => !columnsOf(cells))
      .map((cells) => {
        // A last column that was typed without quotation marks keeps its commas.
        const rest = cells.slice(columns.caption).filter(Boolean).join(`${delimiter} `);
        return frameOf(isLast ? [...cells.slice(0, columns.caption), rest] : cells, columns);
      });
  }
  throw new Error(NO_COLUMNS);
}

function parseLine(line: string, number: number): Record<string, unknown> {
  try {
    return Object(JSON.parse(line)) as Record<string, unknown>;
  } catch (cause) {
    throw new Error(`line ${number} is not JSON.`, { cause });
  }
}

export function parseJsonLines(text: string): ListedFrame[] {
  return text.split('\n').flatMap((line, index) => {
    if (!line.trim()) return [];
    if (line.trimStart().startsWith('['))
      throw new Error('it must have one record on each line, not a list of them.');
    const record = parseLine(line, index + 1);
    const columns = columnsOf(Object.keys(record));
    if (!columns) throw new Error(`line ${index + 1} needs the fields file_name and text.`);
    // Of several captions, the first is used.
    return [
      frameOf(
        Object.values(record).map((value) => String([value].flat()[0] ?? '')),
        columns,
      ),
    ];
  });
}

function table(name: string, parseTable: (text: string) => ListedFrame[]): Layout {
  const fileIn = (files: ReadonlySet<string>): string | undefined =>
    [...files].find((file) => file.toLowerCase() === name);
  return {
    name,
    fits: (files) => fileIn(files) !== undefined,
    read: (folder, files) =>
      parseText(folder, fileIn(files) ?? name, (text) => parseTable(text.replace(FENCE, ''))),
  };
}

export const METADATA_CSV = table('metadata.csv', parseCsv);
export const METADATA_JSONL = table('metadata.jsonl', parseJsonLines);
