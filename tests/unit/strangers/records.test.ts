/** A project that someone has sent may hold any values that its schemas allow. */
import { expect, test } from 'vitest';
import { readStory } from '../../../src/main/engine/reading';
import { CPU, Weights } from '../../../src/main/engine/tensor';
import { Model } from '../../../src/main/engine/vpcsv/model';
import { characterSchema } from '../../../src/shared/document/character';
import { frameSchema } from '../../../src/shared/document/frame';
import { TABLES, type Project, type Table } from '../../../src/shared/document/project';
import { pagesOf } from '../../../src/shared/pages';
import { editionOf } from '../../../src/shared/pages/edition';
import { pageToSvg } from '../../../src/shared/pages/page-svg';
import { projectOf, told } from '../pages/stories';
import { withAwkwardValues } from '../support/mutants';

const image = { hash: 'a'.repeat(64), width: 4, height: 3 };
const spoken = told('"Look!" said Mia.');
const points = [
  [0, 0, 0.5],
  [0.5, 0.5, 0.5],
];
const busy = frameSchema.parse({
  ...spoken,
  staging: {
    weather: 'rain',
    pins: ['camera'],
    figures: [
      { id: 'Mia', x: 500, y: 640, reaches: { nearArm: { x: 1, y: 1 } } },
      { id: 'Theo', x: 800, y: 640 },
    ],
    props: [{ id: 'b', name: 'gizmo', x: 1, y: 600, anchor: 'held', target: 'Mia' }],
  },
  balloons: [{ ...spoken.balloons[0], centre: { x: 0.5, y: 0.2 }, width: 0.3, tail: { x: 0.4, y: 0.5 } }],
  strokes: ['pen', 'cameraMove'].map((tool) => ({ tool, colour: '#000000', width: 0.01, points })),
});
const plain = projectOf([busy, told('Hi.', { picture: image, staging: null })], {}, { look: 'sketch' });
const SOUND: Project = {
  ...plain,
  characters: {
    Mia: plain.characters.Mia,
    Theo: { ...plain.characters.Theo, drawings: [{ pose: 'stand', image }] },
  },
  props: { gizmo: { id: 'gizmo', name: 'gizmo', art: image, metres: 1 } },
};

function wouldOpen(project: Project): boolean {
  return Object.entries(project).every(([table, rows]) =>
    Object.entries(rows).every(([id, row]) => row.id === id && TABLES[table as Table].safeParse(row).success),
  );
}

test('whatever one value of a project is, its pages are drawn, small, and hold no markup of its own', () => {
  const opened = [...withAwkwardValues(SOUND)].filter(([, project]) => wouldOpen(project));
  expect(opened.length).toBeGreaterThan(400);
  for (const [change, project] of opened) {
    const edition = editionOf(project);
    const svg = pagesOf(edition)
      .map((page) => pageToSvg(page, edition, String))
      .join('');
    expect(svg.length, change).toBeLessThan(5e6);
    expect(svg.includes('<script'), change).toBe(false);
  }
});

test('findings', () => {
  const withFigure = (figure: object): boolean =>
    frameSchema.safeParse({ ...busy, staging: { figures: [{ id: 'Mia', x: 0, y: 0, ...figure }] } }).success;
  expect([{}, { id: 'constructor' }, { id: '__proto__' }, { scale: 1e4 }].map(withFigure)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  const { characters } = readStory([{ text: '"Hello," said Constructor.', corrections: [] }], [], []);
  expect(characters.map((character) => characterSchema.parse(character).name)).toEqual(['Constructor']);
});

test('weights that claim a billion layers are refused before a graph is built', () => {
  const card = JSON.stringify({ config: { width: 8, textLayers: 1, tokenLayers: 1e9 }, withheld: {} });
  expect(() => new Model({} as never, new Weights(new Map(), { card }), {}, CPU)).toThrow('not a model');
});
