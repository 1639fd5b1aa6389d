/** The one way to change a project: an edit lists rows as they were and as they will be. */
import { z } from 'zod';
import { idSchema } from './basics';
import { TABLES, type Project, type Row, type Table } from './project';

interface ChangeOf<T extends Table> {
  table: T;
  id: string;
  before: Row<T> | null;
  after: Row<T> | null;
}
export type Change = { [T in Table]: ChangeOf<T> }[Table];
export type Edit = readonly Change[];

const changeSchemas = Object.entries(TABLES).map(([table, row]) =>
  z.object({ table: z.literal(table), id: idSchema, before: row.nullable(), after: row.nullable() }),
);
const changeSchema = z
  .union(changeSchemas)
  .refine(({ id, after }) => !after || after.id === id, 'a row must be stored under its own id');
export const editSchema = z.array(changeSchema) as unknown as z.ZodType<Edit>;

/** Adds a row, or replaces the one with its id. */
export function put<T extends Table>(project: Project, table: T, row: Row<T>): Change {
  return { table, id: row.id, before: project[table][row.id] ?? null, after: row } as Change;
}

export function remove(project: Project, table: Table, id: string): Change {
  return { table, id, before: project[table][id] ?? null, after: null } as Change;
}

export function invert(edit: Edit): Edit {
  return edit
    .map((change) => ({ ...change, before: change.after, after: change.before }) as Change)
    .reverse();
}

/** Tables and rows that the edit leaves alone keep their identity. */
export function applyEdit(project: Project, edit: Edit): Project {
  const changed: Partial<Record<Table, Record<string, Row<Table>>>> = {};
  for (const { table, id, after } of edit) {
    const rows = (changed[table] ??= { ...project[table] });
    if (after) rows[id] = after;
    else Reflect.deleteProperty(rows, id);
  }
  return { ...project, ...changed } as Project;
}
