/** Multiplies tables and templates into staged stories, as resources/corpus/README.md describes. */
import type { Random } from '../../../../../shared/random';
import { capitalise, inflect, mend, type Tense } from './english';
import { parseStories, type StagedStory } from './notation';

type Row = string[];

interface Table {
  columns: string[];
  rows: Row[];
}

export interface Grammar {
  tables: Map<string, Table>;
  /** Each one as many times as its weight. */
  templates: string[];
  irregularPasts: Map<string, string>;
}

const TENSES: Tense[] = ['present', 'past'];
const SLOT = /\{([a-z]+)([A-Z]?)(\d*)(?:\.(\w+))?(~\w+)?\}/g;
const INNERMOST_CHOICE = /\[([^[\]]*)\]/g;
const MOST_DRAWS = 20;

const cells = (line: string): string[] => line.split('|').map((cell) => cell.trim());

export function parseGrammar(source: string): Grammar {
  const tables = new Map<string, Table>();
  const templates: string[] = [];
  const blocks = source.replace(/\r|^\/\/.*/gm, '').split(/^(?=table |# )/m);
  for (const block of blocks.map((text) => text.trim()).filter(Boolean)) {
    const [heading = '', ...lines] = block.split('\n');
    const [, name, columns] = /^table (\w+): (.+)$/.exec(heading) ?? [];
    if (name && columns) {
      if (tables.has(name)) throw new Error(`There are two tables called ${name}`);
      const rows = lines.flatMap((line) => line.split(';')).filter((row) => row.trim());
      tables.set(name, { columns: cells(columns), rows: rows.map(cells) });
    } else if (heading.startsWith('# ')) {
      const [title = '', weight = '1'] = heading.split(' ×');
      templates.push(...Array<string>(Number(weight)).fill([title, ...lines].join('\n')));
    } else throw new Error(`"${heading}" starts neither a table nor a template`);
  }
  const irregular = tables.get('irregular')?.rows ?? [];
  return {
    tables,
    templates,
    irregularPasts: new Map(irregular.map(([base = '', past = '']) => [base, past])),
  };
}

function fillSlots(template: string, grammar: Grammar, random: Random): string {
  const drawn = new Map<string, Row>();
  const drawRow = (slot: string, table: Table): Row => {
    const taken = new Set(drawn.values());
    const free = table.rows.filter((row) => !taken.has(row));
    const row = drawn.get(slot) ?? random.pick(free.length > 0 ? free : table.rows);
    drawn.set(slot, row);
    return row;
  };
  const fill = (text: string): string =>
    text.replace(
      SLOT,
      (slot, name: string, letter: string, number: string, column?: string, form?: string) => {
        const ownTable = letter ? grammar.tables.get(name + letter) : undefined;
        const table = ownTable ?? grammar.tables.get(name);
        const index = column ? (table?.columns.indexOf(column) ?? -1) : 0;
        if (!table || index < 0) throw new Error(`${slot} names no table and column`);
        const cell = drawRow(name + letter + number, table)[index] ?? '';
        const filled = fill(cell.replaceAll('@', letter).replaceAll('$', letter + number));
        return filled.replace(/~(?!\w)/g, form ?? '~');
      },
    );
  return fill(template);
}

function choose(text: string, random: Random): string {
  const chosen = text.replace(INNERMOST_CHOICE, (_, choices: string) => random.pick(choices.split('/')));
  return chosen === text ? text : choose(chosen, random);
}

function fillTemplate(template: string, grammar: Grammar, random: Random): string[] {
  const chosen = choose(fillSlots(template, grammar, random), random);
  return inflect(chosen, random.pick(TENSES), grammar.irregularPasts)
    .split('\n')
    .map(mend)
    .map((line) => (/^(=|#|cast:)/.test(line) ? line : capitalise(line)));
}

function listsPieceTwice(line: string): boolean {
  const keys = line.startsWith('=') ? line.match(/(?<=[|,] )\w+/g) : null;
  return keys !== null && new Set(keys).size < keys.length;
}

export function expandStory(grammar: Grammar, random: Random): StagedStory {
  const template = random.pick(grammar.templates);
  let lines = fillTemplate(template, grammar, random);
  // Two tables may happen to bring the same prop, and a frame has room for only one.
  for (let draws = 1; draws < MOST_DRAWS && lines.some(listsPieceTwice); draws++) {
    lines = fillTemplate(template, grammar, random);
  }
  return parseStories(lines.join('\n'), lines[0] ?? '')[0] as StagedStory;
}
