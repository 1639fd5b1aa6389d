import { readFileSync } from 'node:fs';
import { expect, test } from './support';

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };

test('About gives the version, and the licences of models, fonts, art and packages', async ({ launch }) => {
  const app = await launch();
  await app.menu('about');
  const about = app.page.getByRole('dialog', { name: 'About Panelwright' });
  await expect(about).toContainText(`Panelwright ${version}`);

  for (const [group, name, words] of [
    ['Models', 'all-MiniLM-L6-v2', 'Apache License'],
    ['Fonts', 'Comic Neue', 'SIL Open Font License'],
    ['Art and words', 'Fluent Emoji', 'Microsoft Corporation'],
    ['Software', 'libheif-js', 'LESSER GENERAL PUBLIC LICENSE'],
    ['Software', 'svelte', 'Permission is hereby granted'],
  ] as const) {
    await about.getByRole('group', { name: group }).getByText(name, { exact: true }).click();
    await expect(about.locator('details[open] pre')).toContainText(words);
  }
});
