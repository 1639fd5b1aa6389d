import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError } from '../../../src/main/files';
import { ProjectError } from '../../../src/main/project/errors';
import { hashOf, ProjectFile, saveProjectFile, type Contents } from '../../../src/main/project/project-file';
import { describeRemains, withRemains } from '../../../src/main/project/recover';
import { PAGE_SIZE } from '../../../src/main/project/salvage';
import { remove } from '../../../src/shared/document/edit';
import { framesInOrder } from '../../../src/shared/document/project';
import { projectOf, told } from '../pages/stories';
import { temporaryFolder } from '../support/folder';
import { mutantsOf } from '../support/mutants';
import { withSqlite } from './support';

const PHOTO = { mediaType: 'image/png', bytes: Buffer.from('a photograph '.repeat(1500)) } as const;
const picture = { hash: hashOf(PHOTO.bytes), width: 4, height: 3 };
/** Records of every length, so that they end on both sides of each way in which SQLite splits a row. */
const PROJECT = projectOf(
  Array.from({ length: 24 }, (_, index) =>
    told(`Wave ${index} é.`, { notes: 'n'.repeat(index * 397), picture }),
  ),
);

function saved(): string {
  const path = join(temporaryFolder(), 'waves.panels');
  saveProjectFile(path, { project: PROJECT, image: () => PHOTO });
  return path;
}

function recovered<Result>(path: string, use: (remains: Contents) => Result): Promise<Result> {
  return withRemains(new ProjectError(path, 'damaged'), use);
}

const textsIn = ({ project }: Contents): string[] => framesInOrder(project).map(({ text }) => text);

test('with its first page gone, all of a project is recovered', async () => {
  const path = saved();
  writeFileSync(path, readFileSync(path).fill(0, 0, PAGE_SIZE));
  expect(await recovered(path, (remains) => [remains.project, remains.image(picture.hash)])).toEqual([
    PROJECT,
    PHOTO,
  ]);
});

test('any one page costs only the rows on it, and a picture is whole or is said to be lost', async () => {
  const path = saved();
  const sound = readFileSync(path);
  const descriptions = new Set<string>();
  for (let start = 0; start < sound.length; start += PAGE_SIZE) {
    writeFileSync(path, Buffer.from(sound).fill(0, start, start + PAGE_SIZE));
    await recovered(path, (remains) => {
      expect(textsIn(remains).length).toBeGreaterThanOrEqual(24 - 8);
      expect([PHOTO, undefined]).toContainEqual(remains.image(picture.hash));
      descriptions.add(describeRemains(remains));
    });
  }
  expect([...descriptions]).toContainEqual(
    expect.stringMatching(/^24 frames and \d+ characters, less 1 picture$/),
  );
});

test('a frame whose record is broken keeps its words, and a deleted one stays deleted', async () => {
  const file = new ProjectFile(saved());
  file.commit([remove(file.project, 'frames', 'frame-0')]);
  file.close();
  withSqlite(file.path, (other) =>
    other.exec("UPDATE records SET json = substr(json, 1, 200) WHERE tbl = 'frames'"),
  );
  expect(await recovered(file.path, textsIn)).toEqual(textsIn(file));
});

test('a file with nothing to recover keeps its own reason', async () => {
  const path = saved();
  writeFileSync(path, 'Buy milk. '.repeat(999));
  await expect(recovered(path, textsIn)).rejects.toThrow('this project is damaged');
});

test('whatever befalls its bytes, a project opens or is refused in one line, and is never written to', async () => {
  const path = saved();
  const copy = `${path}.copy`;
  const tryOut = async (bytes: Buffer): Promise<void> => {
    writeFileSync(path, bytes);
    try {
      const file = new ProjectFile(path, { readOnly: true });
      file.image(picture.hash);
      file.close();
    } catch (error) {
      expect(error).toBeInstanceOf(ProjectError);
      await recovered(path, (remains) => {
        saveProjectFile(copy, remains);
        new ProjectFile(copy).close();
      }).catch((failure: FileError) => expect(failure).toMatchObject({ path, problem: 'damaged' }));
    }
    expect(readFileSync(path).equals(bytes)).toBe(true);
  };
  await fc.assert(fc.asyncProperty(mutantsOf(readFileSync(path), PAGE_SIZE), tryOut));
});
