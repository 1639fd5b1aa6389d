import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hashSeed } from '../../../../../shared/random';
import { parseGrammar, type Grammar } from './grammar';
import { parseStories, type StagedStory } from './notation';

async function readFolder(folder: string): Promise<{ name: string; source: string }[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith('.txt')).sort();
  return Promise.all(
    names.map(async (name) => ({ name, source: await readFile(join(folder, name), 'utf8') })),
  );
}

export async function loadStories(folder: string): Promise<StagedStory[]> {
  return (await readFolder(folder)).flatMap(({ name, source }) => parseStories(source, name));
}

/** One story in ten is kept out of training, to tune on. */
export function isForTuning(story: StagedStory): boolean {
  return hashSeed(story.title) % 10 === 0;
}

export async function loadGrammar(folder: string): Promise<Grammar> {
  return parseGrammar((await readFolder(folder)).map(({ source }) => source).join('\n'));
}
