import { paintingSchema, type Painting } from '../../src/shared/document/painting';
import { centreOf, holds, rightOf, type Box } from '../../src/shared/geometry';
import { boxOfCells, cellsOwnedBy } from '../../src/shared/teaching/regions';
import { STARTER_CAST, STARTER_WORLD } from '../../src/shared/teaching/starter';
import { expect as usually, test } from './support';
import { seriousFaults } from './support/axe';
import { BoardPage } from './support/board';

const expect = usually.configure({ timeout: 120_000 });
const { columns, rows } = STARTER_WORLD;

const cellsOf = ({ owners }: Painting, name: string): number[] =>
  cellsOwnedBy(
    owners,
    STARTER_CAST.findIndex((member) => member.name === name),
  );

function boxOf({ regions }: Painting, name: string): Box {
  const region = regions.find(({ character }) => character === name);
  if (!region) throw new Error(`${name} has no region.`);
  return region.box;
}

function changedCells(before: Painting, after: Painting): number[] {
  return [...before.codes.keys()].filter((cell) => before.codes[cell] !== after.codes[cell]);
}

test('the painted example can be planned, brushed, pinned, recast and switched back', async ({ launch }) => {
  const board = new BoardPage(await launch());
  const { page, inspector } = board;
  page.setDefaultTimeout(120_000);
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const painting = async (): Promise<Painting> => paintingSchema.parse((await board.frame()).painting);
  await board.app.resize(1440, 900);
  await page.getByRole('button', { name: /The painted picnic/ }).click();

  await test.step('text, plan and completion show side by side', async () => {
    const steps = page.getByRole('group', { name: 'Text, plan and completion' });
    await expect(steps).toContainText(/Nia \w+/);
    await expect(steps.getByRole('img')).toHaveCount(2);
    expect((await board.frames()).filter(({ picture }) => !picture)).toEqual([]);
    expect(await seriousFaults(page)).toEqual([]);
  });

  await test.step('a region is dragged, and resized by keyboard', async () => {
    const before = boxOf(await painting(), 'Nia');
    const isLeft = centreOf(before).x < 0.5;
    await board.drag(board.box('Nia'), { x: isLeft ? 80 : -80, y: 0 });
    await board.press('Tab', 'Shift+ArrowLeft');
    const after = await painting();
    const { x, y, width, height } = boxOf(after, 'Nia');
    expect([x + width > rightOf(before), width > before.width]).toEqual([isLeft, true]);
    const inCells = { x: x * columns, y: y * rows, width: width * columns, height: height * rows };
    expect(cellsOf(after, 'Nia')).not.toEqual([]);
    expect(holds(inCells, centreOf(boxOfCells(cellsOf(after, 'Nia'), columns)))).toBe(true);
  });

  await test.step('characters are removed and added', async () => {
    for (const name of ['Ben', 'Fern']) {
      await board.button('Add a character', inspector).click();
      await board.button(name, inspector).click();
    }
    await board.box('Ben').press('Delete');
    const after = await painting();
    expect([cellsOf(after, 'Ben').length > 0, cellsOf(after, 'Fern').length > 0]).toEqual([false, true]);
  });

  await test.step('Regenerate keeps pinned tokens exactly', async () => {
    await board.button('Pin Nia’s tokens').click();
    const before = await painting();
    await board.button('Regenerate').click();
    const after = await painting();
    expect(after.take).toBe(before.take + 1);
    const changed = changedCells(before, after);
    expect(changed.filter((cell) => cellsOf(before, 'Nia').includes(cell))).toEqual([]);
  });

  await test.step('an earlier take can be chosen, and the latest again', async () => {
    const latest = await painting();
    await board.button('Take 1').click();
    expect((await painting()).codes).toEqual(latest.others[0]?.codes);
    await board.button('Take 2').click();
    expect((await painting()).codes).toEqual(latest.codes);
  });

  await test.step('only brushed cells are redone', async () => {
    const before = await painting();
    await board.button('Redo', page.getByRole('group', { name: 'Painting tools' })).click();
    await board.press('Shift+ArrowRight', 'Shift+ArrowRight');
    await board.drag(board.button(/^Brush/), { x: 0, y: 4 }, { x: 0.99, y: 0.97 });
    await board.button('Redo 4 cells').click();
    const after = await painting();
    expect(after.take).toBe(before.take + 1);
    expect([0, 1, 2, columns * rows - 1]).toEqual(expect.arrayContaining(changedCells(before, after)));
  });

  await test.step('another of the world’s cast takes a part, and the cut-outs come back', async () => {
    await inspector.getByLabel('Fern is played by').selectOption('Chip');
    expect(cellsOf(await painting(), 'Chip')).not.toEqual([]);
    await board.button('Cut-out', inspector).click();
    expect((await board.frames()).filter(({ picture }) => picture)).toEqual([]);
  });
  expect(errors).toEqual([]);
});
