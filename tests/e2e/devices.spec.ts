import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { DeviceReport } from '../../src/shared/devices';
import { expect, test } from './support';
import { ELECTRON } from './support/app';
import { seriousFaults } from './support/axe';

const SOFTWARE_GPU = { VK_ICD_FILENAMES: join(dirname(ELECTRON), 'vk_swiftshader_icd.json') };

test.skip(process.platform !== 'linux' || process.arch !== 'x64', 'WebGPU uses SwiftShader only on Linux.');

test('Settings says where each model runs, and its choice is kept', async ({ launch, cli }) => {
  const app = await launch({ env: SOFTWARE_GPU });
  const { page } = app;
  await page.getByRole('banner').getByRole('button', { name: 'CPU' }).click({ timeout: 60_000 });
  const settings = page.getByRole('dialog', { name: 'Settings' });
  await expect(settings.getByRole('row', { name: /^WebGPU/ })).toContainText('Slow');
  await expect(settings.getByRole('row', { name: /Story writer/ })).toContainText('No GPU is quicker');
  expect(await seriousFaults(page)).toEqual([]);

  await settings.getByRole('button', { name: 'GPU', exact: true }).click();
  await expect(settings.getByRole('row', { name: /Story writer/ })).toContainText('WebGPU', {
    timeout: 60_000,
  });
  await expect(settings.getByRole('row', { name: /^Text encoder/ })).toContainText('8-bit');
  await app.quit();

  const report = JSON.parse((await cli(['devices', '--json'], SOFTWARE_GPU)).stdout) as DeviceReport;
  expect(report).toMatchObject({ preference: 'gpu', candidates: ['WebGPU'] });
});

test('--device gpu is refused where there is none, and `devices` says why', async ({ cli, folder }) => {
  const noDriver = { VK_ICD_FILENAMES: join(folder, 'none.json') };
  await writeFile(join(folder, 'story.txt'), 'Mia runs.');
  expect(await cli(['draw', 'story.txt', '-o', 'story.panels', '--device', 'gpu'], noDriver)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^panelwright: there is no usable GPU.*\n$/),
  });
  const { stdout } = await cli(['devices'], noDriver);
  expect(stdout).toMatch(/WebGPU +unusable +It did not run/);
  expect(stdout).toMatch(/Cut-out world +CPU +No GPU is usable/);
});
