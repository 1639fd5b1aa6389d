import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ProjectFile } from '../../../src/main/project/project-file';
import { designPuppet } from '../../../src/shared/art/puppet/design';
import { applyEdit, editSchema, invert, put, remove, type Change } from '../../../src/shared/document/edit';
import { TABLES, type Project, type Table } from '../../../src/shared/document/project';
import { SAMPLE, samplePath, withSqlite } from './support';

const FIELDS: Partial<Record<Table, (text: string, number: number) => object>> = {
  settings: (title) => ({ id: 'project', title }),
  frames: (text, x) => ({ order: 'a5', text, staging: { figures: [{ id: 'mia', x, y: 0 }] } }),
  takes: (_text, x) => ({ frame: 'f0', number: 1, staging: { camera: { x, y: 1, height: 2 } } }),
  characters: (text) => ({
    name: `M${text}`,
    pronoun: 'she',
    puppet: designPuppet({}, { pronoun: 'she', seed: text.length }, []),
  }),
  locations: (text) => ({ name: `L${text}`, place: 'beach' }),
  props: (text, metres) => ({ name: `P${text}`, art: 'kite', metres }),
};

// Few ids, so that changes often meet on one record.
const step = fc.record({
  table: fc.constantFrom(...(Object.keys(FIELDS) as Table[])),
  id: fc.constantFrom('f0', 'f1', 'project', 'é "x"'),
  text: fc.option(fc.string({ unit: 'binary' }), { freq: 3 }),
  number: fc.double({ min: 1e-3, max: 500, noNaN: true }),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

function changeFor(project: Project, { table, id, text, number }: Step): Change {
  if (text === null) return remove(project, table, id);
  return put(project, table, TABLES[table].parse({ id, ...FIELDS[table]?.(text, number) }));
}

function editFor(project: Project, steps: Step[]): Change[] {
  const edit: Change[] = [];
  for (const each of steps) edit.push(changeFor(applyEdit(project, edit), each));
  return edit;
}

function recordsIn(path: string): unknown[] {
  return withSqlite(path, (database) => database.prepare('SELECT * FROM records ORDER BY tbl, id').all());
}

test('any sequence of edits is saved as it is, and undone restores the project and its file exactly', () => {
  const path = samplePath();
  const original = recordsIn(path);
  fc.assert(
    fc.property(fc.array(fc.array(step, { maxLength: 5 }), { maxLength: 8 }), (plan) => {
      const file = new ProjectFile(path);
      const history = plan.map((steps) => {
        const edit = editSchema.parse(editFor(file.project, steps));
        file.commit(edit);
        return edit;
      });
      file.close();

      const reopened = new ProjectFile(path);
      expect(reopened.project).toEqual(file.project);
      for (const edit of history.toReversed()) reopened.commit(invert(edit));
      reopened.close();
      expect(reopened.project).toEqual(SAMPLE);
      expect(recordsIn(path)).toEqual(original);
    }),
    { numRuns: 60 },
  );
});
