import fc from 'fast-check';
import { expect, test } from 'vitest';
import { characterSchema, type Character, type Puppet } from '../../../src/shared/document/character';
import { applyEdit, put, type Edit } from '../../../src/shared/document/edit';
import { frameSchema } from '../../../src/shared/document/frame';
import { paintingSchema } from '../../../src/shared/document/painting';
import { emptyProject, type Project } from '../../../src/shared/document/project';
import { proposeCast } from '../../../src/shared/teaching/advice';
import { paintRequest, UNPAINTED, type PaintRequest } from '../../../src/shared/teaching/briefs';
import { rolesOf } from '../../../src/shared/teaching/casting';
import {
  paintedEdit,
  paintSettingsEdit,
  regionEdit,
  unpaintedTargets,
} from '../../../src/shared/teaching/edits';
import { charactersNamed } from '../../../src/shared/teaching/names';
import { blobsOf, oneBlobEach, ownersFrom } from '../../../src/shared/teaching/regions';
import { STARTER_CAST, STARTER_WORLD } from '../../../src/shared/teaching/starter';

test('names are whole words in any case, and the longer of two wins', () => {
  expect(
    charactersNamed("ANN's dog met Anna, Mr. B and ann marie", ['Anna', 'Ann', 'Ann Marie', 'Mr. B']),
  ).toEqual([1, 0, 3, 2]);
});

test('the cast is proposed from names that recur, with or without capitals', () => {
  const thrice = (...captions: string[]): string[] => [...captions, ...captions, ...captions];
  expect(
    proposeCast([...thrice('Then Zama eats porridge.', 'Porridge pleases Dad and Zama.'), 'Mom is out.']),
  ).toEqual(['Zama', 'Dad']);
  expect(proposeCast(thrice('ada runs and bolt sits in forest', 'bolt jumps in desert'))).toEqual([
    'bolt',
    'ada',
  ]);
});

test('a cell goes to the hottest character, where that reaches γ', () => {
  const heats = [
    { character: 2, heat: [1, 0.4, 0.1] },
    { character: 0, heat: [0.2, 0.5, 0.2] },
  ];
  expect(ownersFrom(heats, 3, 0.3)).toEqual([3, 1, 0]);
  expect(ownersFrom([], 2, 0.3)).toEqual([0, 0]);
});

test('tidying leaves each character exactly one blob', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 20, maxLength: 20 }), (owners) => {
      const tidy = oneBlobEach(owners, 5);
      for (const owner of new Set(owners.filter(Boolean))) {
        expect(
          blobsOf(
            [...tidy.keys()].filter((cell) => tidy[cell] === owner),
            5,
          ),
        ).toHaveLength(1);
      }
    }),
    { seed: 1 },
  );
  expect(blobsOf([4, 5], 5)).toHaveLength(2);
});

const IMAGE = { hash: 'a'.repeat(64), width: 256, height: 160 };
const BOX = { x: 0.6, y: 0.2, width: 0.3, height: 0.7 };
const TEXT = 'Gran chased him.';

function paintedProject(): Project {
  const character = (id: string, pronoun: string, looks: Partial<Puppet>): Character =>
    characterSchema.parse({ id, name: id, pronoun, puppet: { ...STARTER_CAST[1].puppet, ...looks } });
  const mentions = [
    { start: 0, end: 4, characters: ['Gran'], form: 'name' },
    { start: 12, end: 15, characters: ['Rex'], form: 'pronoun' },
  ];
  const frame = frameSchema.parse({
    id: 'one',
    order: 'a0',
    text: TEXT,
    reading: { text: TEXT, mentions, quotes: [], things: [], clauses: [] },
    staging: {
      place: 'kitchen',
      figures: [
        { id: 'Gran', x: 900, y: 0, pose: 'run' },
        { id: 'Rex', x: 200, y: 0, pose: 'lie' },
      ],
    },
  });
  const blank = emptyProject();
  return applyEdit(blank, [
    put(blank, 'characters', character('Gran', 'she', { age: 'old' })),
    put(blank, 'characters', character('Rex', 'he', { kind: 'dog' })),
    put(blank, 'frames', frame),
    ...paintSettingsEdit(blank, { on: true }),
  ]);
}

const edited = (project: Project, edit: (project: Project) => Edit): Project =>
  applyEdit(project, edit(project));
const briefIn = (project: Project, redo?: number[]): PaintRequest['frames'][number] =>
  paintRequest(project, [{ id: 'one', take: 1, redo }], null).frames[0];

function withPainting(project: Project): Project {
  const cells = { owners: [0, 3, 6], codes: [7, 8, 9] };
  const regions = ['Gran', 'Rex'].map((character) => ({ character, box: { ...BOX, x: 0 } }));
  return applyEdit(
    project,
    paintedEdit(project, [
      { id: 'one', caption: briefIn(project).caption, take: 0, image: IMAGE, regions, ...cells },
    ]),
  );
}

test('characters are played by the likest of the cast, in the nearest pose and place', () => {
  const project = paintedProject();
  expect(briefIn(project).caption).toBe('Fern sits and Rose runs in the room.');
  const recast = edited(project, (each) => paintSettingsEdit(each, { roles: { Rex: 'Rose' } }));
  expect(rolesOf(recast).get('Rex')).toBe(2);
  expect(rolesOf(recast).get('Gran')).not.toBe(2);
});

test('a world taught on prose gets the frame’s own words, under its own names', () => {
  const world = { ...STARTER_WORLD, staged: null };
  expect(briefIn(edited(paintedProject(), (each) => paintSettingsEdit(each, { world }))).caption).toBe(
    'Rose chased Fern.',
  );
});

test('a painting is the frame’s picture only while the project is painted', () => {
  expect(unpaintedTargets(paintedProject())).toEqual([{ id: 'one', take: 0 }]);
  const project = withPainting(paintedProject());
  expect([project.frames.one.picture, unpaintedTargets(project)]).toEqual([IMAGE, []]);
  const off = edited(project, (each) => paintSettingsEdit(each, { on: false }));
  expect(off.frames.one.picture).toBeNull();
  expect(edited(off, (each) => paintSettingsEdit(each, { on: true })).frames.one.picture).toEqual(IMAGE);
});

test('the author’s own picture is never painted over or switched off', () => {
  const own = { ...IMAGE, hash: 'b'.repeat(64) };
  const project = edited(withPainting(paintedProject()), (each) => [
    put(each, 'frames', { ...each.frames.one, picture: own }),
  ]);
  expect(withPainting(project).frames.one.picture).toEqual(own);
  expect(edited(project, (each) => paintSettingsEdit(each, { on: false })).frames.one.picture).toEqual(own);
});

test('moving one character leaves the others where they are, until the next take', () => {
  const moved = edited(withPainting(paintedProject()), (each) => regionEdit(each, 'one', 'Rex', BOX));
  const [again] = paintRequest(moved, unpaintedTargets(moved), null).frames;
  expect(again.figures.map(({ box }) => box)).toEqual([BOX, { ...BOX, x: 0 }]);
  expect(briefIn(moved).figures.map(({ box }) => box)).toEqual([BOX, null]);
});

test('a painting by an earlier starter stays, but its tokens are not given to this one', () => {
  const project = edited(withPainting(paintedProject()), (each) => {
    const painting = paintingSchema.parse({
      ...each.frames.one.painting,
      edition: undefined,
      pinnedCells: [1],
    });
    return [put(each, 'frames', { ...each.frames.one, painting })];
  });
  expect([unpaintedTargets(project), briefIn(project).kept]).toEqual([[], null]);
});

test('moving, removing and brushing reach the engine', () => {
  const project = withPainting(paintedProject());
  const moved = edited(project, (each) => regionEdit(each, 'one', 'Rex', BOX));
  expect(unpaintedTargets(moved)).toHaveLength(1);
  expect(briefIn(moved).figures[0]).toEqual({ character: 'Rex', role: 5, box: BOX });
  expect(briefIn(edited(project, (each) => regionEdit(each, 'one', 'Rex', null))).caption).toBe(
    'Rose runs in the room.',
  );
  expect(briefIn(project, [1]).kept?.codes).toEqual([7, UNPAINTED, 9]);
  expect(briefIn(project).kept?.codes).toEqual([UNPAINTED, UNPAINTED, UNPAINTED]);
});
