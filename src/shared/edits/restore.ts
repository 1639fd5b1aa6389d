import { put, remove, type Change, type Edit } from '../document/edit';
import { TABLES, type Project, type Table } from '../document/project';

/** Makes a project what an earlier version of it was. Takes that have been made since are kept. */
export function restoreEdit(project: Project, version: Project): Edit {
  return (Object.keys(TABLES) as Table[]).flatMap((table): Change[] => {
    const [now, then] = [project[table], version[table]];
    // Parsing puts the fields in one order.
    const isSame = (id: string): boolean =>
      id in now && JSON.stringify(TABLES[table].parse(now[id])) === JSON.stringify(then[id]);
    const added = table === 'takes' ? [] : Object.keys(now).filter((id) => !(id in then));
    return [
      ...added.map((id) => remove(project, table, id)),
      ...Object.values(then).flatMap((row) => (isSame(row.id) ? [] : put(project, table, row))),
    ];
  });
}
