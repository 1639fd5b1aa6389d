import { expect } from './support';
import { test } from './support/board';

const FACE = { x: 0.5, y: 0.25 };

test('a figure is moved, scaled, flipped, restacked and posed, and Regenerate keeps it all', async ({
  board,
}) => {
  const { inspector, stage } = board;
  const start = await board.box('Theo').boundingBox();
  await board.drag(board.box('Theo'), { x: -50, y: -10 }, FACE);
  expect(((await board.box('Theo').boundingBox())?.x ?? 0) - (start?.x ?? 0)).toBeCloseTo(-50, -0.5);
  await board.drag(board.button('Resize from the right', stage), { x: 10, y: -30 });
  for (const name of ['Flip', 'Bring to front', 'Near', 'Angry', 'All poses', 'Dance']) {
    await board.button(name, inspector).click();
  }
  await board.drag(board.button('Near hand', stage), { x: 20, y: 20 });

  const theo = await board.figure('Theo');
  expect(theo).toMatchObject({
    facing: 'right',
    layer: 1,
    depth: 'near',
    pose: 'dance',
    expression: 'angry',
  });
  expect(theo?.scale).toBeGreaterThan(1.1);
  expect(theo?.reaches.nearArm).toBeDefined();
  await board.button('Regenerate').click();
  expect(await board.figure('Theo')).toEqual(theo);

  await board.button('Unpin pose', inspector).click();
  expect((await board.figure('Theo'))?.pins).toEqual(['position', 'scale', 'facing', 'expression']);
  await board.button('Pinned', inspector).click();
  await expect(board.box('Theo')).not.toHaveAccessibleName(/pinned/);
});

test('a click pins nothing, and Escape calls a drag off', async ({ board }) => {
  await board.drag(board.box('Mia'), { x: 1, y: 1 }, FACE);
  await board.page.mouse.down();
  await board.page.mouse.move(700, 300);
  await board.press('Escape');
  await board.page.mouse.up();
  await expect(board.button('Undo')).toBeDisabled();
});

test('characters and props are added by search, handed over and removed for good', async ({ board }) => {
  await board.button('Add a prop').click();
  await board.page.keyboard.type('umbrel\n');
  await board.inspector.getByLabel('Where').selectOption('Held by Mia');
  expect((await board.staging()).props[1]).toMatchObject({ name: 'umbrella', anchor: 'held' });

  await board.button('Add a character').click();
  await board.page.getByPlaceholder('Find or name a character').fill('Zed');
  await board.press('Enter');
  await board.box('Theo').focus();
  await board.press('Delete', 'Mod+r');
  expect(await board.figure('Theo')).toBeUndefined();
  expect(await board.figure('Zed')).toBeDefined();
  await expect(board.box('umbrella')).toBeVisible();
});

test('place, time, weather, shot and camera are set and pinned', async ({ board }) => {
  await board.button('Setting').click();
  await board.button(/^Place: /).click();
  await board.page.keyboard.type('desert\n');
  for (const name of ['Night', 'Rain']) await board.button(name).click();
  await board.inspector.getByLabel('Shot', { exact: true }).selectOption('medium');
  const { camera } = await board.staging();
  expect(camera.height).toBeLessThan(720);

  await board.button('Pan and zoom').click();
  await board.drag(board.stage, { x: 40, y: 0 });
  await board.page.mouse.wheel(0, -200);
  await expect.poll(async () => (await board.staging()).camera.height).toBeLessThan(camera.height);
  const { figures, props, ...setting } = await board.staging();
  expect(setting).toMatchObject({ place: 'desert', time: 'night', weather: 'rain', shot: 'medium' });
  expect(setting.camera.x).toBeLessThan(camera.x);
  await board.press('Mod+r');
  expect(await board.staging()).toMatchObject(setting);
  await board.button('Unpin camera').click();
  expect((await board.staging()).camera).not.toEqual(setting.camera);
});

test('takes are kept through undo, compared and chosen, and a locked frame is left alone', async ({
  board,
}) => {
  await board.box('Mia').focus();
  await board.press('Shift+ArrowRight');
  const edited = await board.staging();
  await board.press('Mod+r');
  const retaken = await board.staging();
  await board.press('Mod+z', 'Mod+z');
  const takes = Object.values((await board.project()).takes).filter(({ staging }) =>
    [edited, retaken].some((one) => JSON.stringify(one) === JSON.stringify(staging)),
  );
  expect(takes).toHaveLength(2);

  await board.button('Compare takes').click();
  await board.button(`Take ${takes[0]?.number}`, board.page.getByRole('dialog')).click();
  await board.press('Escape');
  expect(await board.staging()).toEqual(takes[0]?.staging);

  await board.button('Ways to regenerate').click();
  await board.button('Regenerate Place and Props').click();
  const acting = ({ figures }: typeof edited): string[] => figures.map(({ id, pose }) => id + pose).sort();
  expect(acting(await board.staging())).toEqual(acting(takes[0]?.staging ?? edited));

  await board.button('Lock').click();
  const locked = await board.frame();
  await board.app.menu('regenerateAll');
  const framesWithTakes = async (): Promise<string[]> =>
    Object.values((await board.project()).takes).map(({ frame }) => frame);
  await expect.poll(framesWithTakes).toContain((await board.frame(3)).id);
  expect(await board.frame()).toEqual(locked);
});

test('balloons are moved, widened, pointed, changed and added', async ({ board }) => {
  await board.thumbnail(2).click();
  await board.drag(board.button(/Catch!/, board.stage), { x: 30, y: 10 });
  await board.drag(board.button('Balloon width'), { x: 25, y: 0 });
  await board.drag(board.button('Balloon tail'), { x: 20, y: 20 });
  await board.inspector.getByLabel('Kind').selectOption('thought');
  const [placed] = (await board.frame(2)).balloons;
  expect([placed?.centre, placed?.width, placed?.tail]).not.toContain(null);

  await board.inspector.getByRole('textbox', { name: 'Words' }).fill('Heads up!');
  await expect(board.text(2)).toHaveValue(/^"Heads up!" shouts/);
  await board.button('Add sound').click();
  await board.page.keyboard.type('WHOOSH');
  await board.button('Add caption').click();
  expect((await board.frame(2)).balloons).toMatchObject([
    { ...placed, kind: 'thought', text: 'Heads up!' },
    { kind: 'sound', text: 'WHOOSH' },
    { kind: 'caption' },
  ]);
  await expect(board.stage).toContainText('WHOOSH');
});

test('the drawing layer takes a pen with pressure, arrows, camera moves and an eraser', async ({ board }) => {
  await board.button('Pen').click();
  const { x = 0, y = 0 } = (await board.stage.boundingBox()) ?? {};
  const pen = await board.page.context().newCDPSession(board.page);
  const path = [
    ['mousePressed', 0.2],
    ['mouseMoved', 0.9],
    ['mouseReleased', 0],
  ] as const;
  for (const [step, [type, force]] of path.entries()) {
    const at = { x: x + 40 + step * 40, y: y + 40 };
    await pen.send('Input.dispatchMouseEvent', {
      type,
      force,
      ...at,
      pointerType: 'pen',
      button: 'left',
      clickCount: 1,
    });
  }
  await board.press('a');
  await board.drag(board.stage, { x: 120, y: 0 }, { x: 0.3, y: 0.5 });
  await board.press('c');
  await board.drag(board.stage, { x: 120, y: 0 }, { x: 0.3, y: 0.8 });
  const { strokes } = await board.frame();
  expect(strokes.map(({ tool }) => tool)).toEqual(['pen', 'arrow', 'cameraMove']);
  expect(strokes[0]?.points.map(([, , pressure]) => pressure)).toEqual([0.2, 0.9]);

  await board.press('e');
  await board.drag(board.stage, { x: 0, y: 60 }, { x: 0.4, y: 0.4 });
  expect((await board.frame()).strokes.map(({ tool }) => tool)).toEqual(['pen', 'cameraMove']);
});
