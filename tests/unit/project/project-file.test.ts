import { chmodSync, readdirSync, readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  createProjectFile,
  following,
  hashOf,
  imageDataUrl,
  ProjectFile,
  readProject,
  saveProjectFile,
  withoutPictures,
} from '../../../src/main/project/project-file';
import { put, remove, type Edit } from '../../../src/shared/document/edit';
import { frameSchema } from '../../../src/shared/document/frame';
import { emptyProject } from '../../../src/shared/document/project';
import { SAMPLE, samplePath, withSqlite } from './support';

const PHOTO = { mediaType: 'image/png', bytes: Buffer.from('a private photograph '.repeat(999)) } as const;
const HASH = hashOf(PHOTO.bytes);

function addFrame(file: ProjectFile, id: string, more: object = {}): Edit {
  return [put(file.project, 'frames', frameSchema.parse({ id, order: id, ...more }))];
}

function addPhoto(file: ProjectFile): void {
  file.commit(addFrame(file, 'photo', { picture: { hash: file.addImage(PHOTO), width: 4, height: 3 } }));
}

describe('a commit', () => {
  test('is on disk when it returns, and the project is one file', () => {
    const file = new ProjectFile(samplePath());
    const text = `"'); DROP TABLE records; -- 🎈`;
    file.commit([...addFrame(file, 'new', { text }), remove(file.project, 'frames', 'f0')]);

    expect(Object.keys(readProject(file.path).frames).sort()).toEqual(['f1', 'new']);
    expect(readProject(file.path).frames.new?.text).toBe(text);
    file.close();
    expect(readdirSync(dirname(file.path))).toEqual(['kite.panels']);
  });

  test('that fails halfway writes nothing, and goes out with the next one', () => {
    const file = new ProjectFile(samplePath());
    withSqlite(file.path, (other) =>
      other.exec(`CREATE TRIGGER fail BEFORE INSERT ON records WHEN new.id = 'b'
                  BEGIN SELECT RAISE(ABORT, 'no room'); END`),
    );
    expect(() => file.commit([...addFrame(file, 'a'), ...addFrame(file, 'b')])).toThrow('no room');
    expect(file.isSaved).toBe(false);
    withSqlite(file.path, (other) => other.exec('DROP TRIGGER fail'));
    expect(readProject(file.path)).toEqual(SAMPLE);

    file.commit(addFrame(file, 'c'));
    expect(file.isSaved).toBe(true);
    expect(Object.keys(readProject(file.path).frames).sort()).toEqual(['a', 'b', 'c', 'f0', 'f1']);
    file.close();
  });

  test('to a read-only file is refused, and kept for a copy', () => {
    const path = samplePath();
    chmodSync(path, 0o444);
    const before = readFileSync(path);
    const file = new ProjectFile(path);

    expect(() => addPhoto(file)).toThrow(`${path}: this project is read-only.`);
    const { copy } = file.copyTo(join(dirname(path), 'copy.panels'));
    file.close();
    expect(copy.project).toEqual(file.project);
    expect(copy.image(HASH)).toEqual(PHOTO);
    expect(readFileSync(path).equals(before)).toBe(true);
    copy.close();
  });

  test.skipIf(process.platform === 'win32')('to a file that has been renamed is refused', () => {
    const file = new ProjectFile(samplePath());
    renameSync(file.path, `${file.path}.old`);
    expect(() => file.commit(addFrame(file, 'a'))).toThrow(expect.objectContaining({ problem: 'moved' }));
    expect(file.project.frames.a).toBeDefined();
    file.close();
  });
});

test('a journal that a crash has left does not ruin the project that replaces its own', () => {
  const path = samplePath();
  const journal = withSqlite(path, (other) => {
    other.exec('PRAGMA cache_size = 1; BEGIN; DELETE FROM records');
    other.exec("INSERT INTO images VALUES ('a', 'b', zeroblob(99999))");
    return readFileSync(`${path}-journal`);
  });
  writeFileSync(`${path}-journal`, journal);
  saveProjectFile(path, withoutPictures(emptyProject()));
  expect(readProject(path)).toEqual(emptyProject());
});

test('words that were deleted are not in the closed file', () => {
  const file = new ProjectFile(samplePath());
  const ids = Array.from({ length: 60 }, (_, index) => `n${index}`);
  for (const id of ids) file.commit(addFrame(file, id, { text: 'a secret '.repeat(30) }));
  for (const id of ids) file.commit(addFrame(file, id, { text: 'plain '.repeat(70) }));
  file.close();
  expect(readFileSync(file.path).includes('secret')).toBe(false);
});

describe('a picture', () => {
  test('is stored once, and comes back after reopening', () => {
    const file = new ProjectFile(samplePath());
    addPhoto(file);
    addPhoto(file);
    file.close();

    expect(withSqlite(file.path, (other) => other.prepare('SELECT hash FROM images').all())).toHaveLength(1);
    const reopened = new ProjectFile(file.path);
    expect(imageDataUrl(reopened, HASH)).toBe(`data:image/png;base64,${PHOTO.bytes.toString('base64')}`);
    reopened.close();
  });

  test('that can no longer be read does not keep the words from being saved elsewhere', () => {
    const writing = new ProjectFile(samplePath());
    addPhoto(writing);
    writing.close();
    const file = new ProjectFile(writing.path);
    truncateSync(file.path, 4096);
    const { copy, lostPictures } = file.copyTo(join(dirname(file.path), 'copy.panels'));
    expect([copy.project, lostPictures]).toEqual([file.project, 1]);
    for (const each of [file, copy]) each.close();
  });

  test('that was deleted stays for undo, but reaches neither an export nor the closed file', () => {
    const file = new ProjectFile(samplePath());
    addPhoto(file);
    file.commit([remove(file.project, 'frames', 'photo')]);
    expect(file.image(HASH)).toEqual(PHOTO);

    const exported = join(dirname(file.path), 'export.panels');
    createProjectFile(exported, file);
    file.close();
    for (const path of [exported, file.path]) expect(readFileSync(path).includes('photograph')).toBe(false);
  });
});

test('work that outlasts a Save As reads and stores its pictures in the new file', () => {
  const owner = { file: new ProjectFile(samplePath()) };
  addPhoto(owner.file);
  const contents = following(owner);

  const { copy } = owner.file.copyTo(join(dirname(owner.file.path), 'copy.panels'));
  owner.file.close();
  owner.file = copy;

  expect(contents.image(HASH)).toEqual(PHOTO);
  const painted = { ...PHOTO, bytes: Buffer.from('a painted frame') };
  expect(copy.image(contents.addImage(painted))).toEqual(painted);
  copy.close();
});
