/** Staged stories with the comments under their stagings: `// speakers: A, B` and `// may: C`. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseStories, type StagedFrame, type StagedStory } from '../../vpcsv/cutout/corpus/notation';
import { listOf } from '../../vpcsv/cutout/evaluation/labels';

export interface NotedStory extends StagedStory {
  frames: (StagedFrame & { speakers: string[]; may: string[] })[];
}

export function parseNoted(source: string, fileName: string): NotedStory[] {
  const underStagings = source.split(/^=.*$/m).slice(1);
  return parseStories(source, fileName).map((story) => ({
    ...story,
    frames: story.frames.map((frame) => {
      const comments = underStagings.shift() ?? '';
      const [speakers, may] = [/^\/\/ speakers:(.*)/m, /^\/\/ may:(.*)/m].map(
        (note) => note.exec(comments)?.[1],
      );
      return { ...frame, speakers: listOf(speakers), may: listOf(may) };
    }),
  }));
}

export async function loadNoted(folder: string): Promise<NotedStory[]> {
  const names = (await readdir(folder)).sort();
  const sources = await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')));
  return sources.flatMap((source, index) => parseNoted(source, names[index] ?? ''));
}
