import { designPuppet } from '../../../src/shared/art/puppet/design';
import { characterSchema, type Character } from '../../../src/shared/document/character';
import { applyEdit, put, type Edit } from '../../../src/shared/document/edit';
import type { Frame } from '../../../src/shared/document/frame';
import { emptyProject, framesInOrder, type Project } from '../../../src/shared/document/project';
import type { Reading } from '../../../src/shared/document/reading';
import { stagingSchema } from '../../../src/shared/document/staging';
import { insertFrames } from '../../../src/shared/edits/frames';
import { ProjectStore } from '../../../src/renderer/state/project-store.svelte';

export function characterNamed(name: string): Character {
  const puppet = designPuppet({}, { pronoun: 'she', seed: 1 }, []);
  return characterSchema.parse({ id: name, name, pronoun: 'she', puppet });
}

export const CAST = ['Mia', 'Ada'].map(characterNamed);

export const STAGING = stagingSchema.parse({
  place: 'park',
  figures: [
    { id: 'Mia', x: 400, y: 640 },
    { id: 'Ada', x: 880, y: 640 },
  ],
  props: [
    { id: 'prop:ball', name: 'ball', x: 430, y: 500, anchor: 'held', target: 'Mia' },
    { id: 'prop:bench', name: 'bench', x: 640, y: 640 },
  ],
});

/** Takes every "Mia" and "she" for a mention of Mia. */
export function readingOf(text: string): Reading {
  const mentions = [...text.matchAll(/Mia|she/g)].map(({ index, 0: words }) => ({
    start: index,
    end: index + words.length,
    characters: ['Mia'],
    form: 'name' as const,
  }));
  return { text, mentions, quotes: [], things: [], clauses: [] };
}

/** Drawn frames, with the ids "0", "1" and so on. */
export function projectOf(...texts: string[]): Project {
  const empty = emptyProject();
  const frames = texts.map((text, index) => ({
    id: String(index),
    text,
    reading: readingOf(text),
    staging: STAGING,
  }));
  return applyEdit(empty, [
    ...CAST.map((one) => put(empty, 'characters', one)),
    ...insertFrames(empty, 0, frames),
  ]);
}

export function frameIn(project: Project, id: string): Frame {
  const frame = project.frames[id];
  if (!frame) throw new Error(`There is no frame ${id}.`);
  return frame;
}

export function textsAfter(project: Project, edit: Edit): string[] {
  return framesInOrder(applyEdit(project, edit)).map(({ text }) => text);
}

export function storeOf(
  project: Project,
  commit: (edit: Edit) => Promise<unknown> = async () => {},
): ProjectStore {
  return new ProjectStore(
    { project, file: { name: 'Test', path: null, readOnly: false, failure: null } },
    commit,
  );
}
