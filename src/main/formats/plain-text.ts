import { readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import type { Story } from '../../shared/document/story';
import { cutIntoFrames } from '../../shared/story/cut';

export async function readPlainText(path: string): Promise<Story> {
  const prose = new TextDecoder().decode(await readFile(path));
  const title = parse(path).name.replace(/[-_]+/g, ' ');
  return {
    title: title.charAt(0).toUpperCase() + title.slice(1),
    frames: cutIntoFrames(prose).map((text) => ({ heading: '', text })),
  };
}
