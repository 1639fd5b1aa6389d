/** Joins our labels to other people's text, which stays where it is. resources/evaluation/README.md has the notation. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { EXPRESSIONS, isOneOf, POSES } from '../../../../../shared/vocabulary';
import { asFileError } from '../../../../files';
import { parseStories, type StagedCharacter } from '../corpus/notation';
import { quotationsOf, type FigureLabel, type FrameLabel, type Passage } from './labels';

function listOf(text = ''): string[] {
  return text
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean);
}

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

function parseChoice(text: string): { choices: string[]; optional: boolean } {
  return { choices: text.replace(/\?$/, '').split('/'), optional: text.endsWith('?') };
}

function parseFigure(entry: string, cast: StagedCharacter[]): FigureLabel {
  const [who = '', ...traits] = entry.split(/ +/);
  const { choices: keys, optional } = parseChoice(who);
  const words = traits.flatMap((trait) => trait.split('/'));
  const poses = words.filter((word) => isOneOf(POSES, word));
  const expressions = words.filter((word) => isOneOf(EXPRESSIONS, word));
  const isCast = keys.every((key) => cast.some((member) => member.key === key));
  if (!isCast || poses.length + expressions.length < words.length) {
    throw new Error(`the label "${entry}" has an unknown word`);
  }
  return { keys, optional, poses, expressions };
}

/** A book's line ends are its typesetter's; only its paragraphs are the author's. */
function unwrapped(text: string): string {
  return text.replace(/(?<!\n)\n(?!\n)/g, ' ');
}

function parseRow(line: string, cast: StagedCharacter[], texts: string[]): FrameLabel {
  const [reference = '', figures, things, speakers] = line.split('|');
  const [row, hash] = reference.split(' ');
  const original = texts[Number(row) - 1] ?? '';
  if (hashOf(original) !== hash) throw new Error(`row ${row} is not the text that was labelled.`);
  const text = unwrapped(original);
  return {
    text,
    figures: listOf(figures).map((entry) => parseFigure(entry, cast)),
    things: listOf(things)
      .map(parseChoice)
      .map(({ choices, optional }) => ({ nouns: choices, optional })),
    quotations: quotationsOf(text, listOf(speakers)),
  };
}

async function readTexts(table: string): Promise<string[]> {
  const dialect = table.endsWith('.tsv') ? { delimiter: '\t', quote: false } : {};
  const rows = parse<{ text: string }>(await readFile(table), { columns: true, ...dialect });
  return rows.map(({ text }) => text);
}

/** Gives the table's path instead, if there is no such file. */
export async function loadOutside(labelFile: string, data: string): Promise<Passage | { missing: string }> {
  const [source = '', castLine = '', ...rows] = (await readFile(labelFile, 'utf8')).trim().split(/\r?\n/);
  const table = join(data, source.replace('source: ', ''));
  if (!existsSync(table)) return { missing: table };
  const cast = parseStories(`# Cast\n${castLine}`, labelFile).flatMap((story) => story.cast);
  try {
    const texts = await readTexts(table);
    return { cast, frames: rows.map((row) => parseRow(row, cast, texts)) };
  } catch (error) {
    throw asFileError(table, error);
  }
}
