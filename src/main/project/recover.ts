/** Gathers what is left of a damaged project. The file is only ever read. */
import { closeSync, openSync, statSync } from 'node:fs';
import { z } from 'zod';
import { frameSchema, type Frame } from '../../shared/document/frame';
import { emptyProject, hashesIn, type Project } from '../../shared/document/project';
import type { StoredImage } from '../../shared/ipc/images';
import { counted } from '../../shared/words';
import { ProjectError } from './errors';
import { MOST_RECORD_BYTES, MOST_RECORDS } from './format';
import { hashOf, type Contents } from './project-file';
import { rowsIn, type RowReader } from './salvage';
import { addRecord, asImage, type StoredRecord } from './tables';

const HASH = /^[0-9a-f]{64}$/;
const WORD_FIELDS = ['order', 'heading', 'text', 'notes'];

/** A file whose header is gone does not look like a project at all. */
export function mayBeRecoverable(error: unknown): error is ProjectError {
  const isBroken = error instanceof ProjectError && ['damaged', 'notAProject'].includes(error.problem);
  return isBroken && statSync(error.path).isFile();
}

/** The words of a frame whose record is broken. It is then drawn afresh. */
function wordsOf({ id, json }: StoredRecord): Frame {
  const fields = WORD_FIELDS.flatMap((field) => {
    const [, quoted] = new RegExp(`"${field}":("(?:[^"\\\\]|\\\\.){0,99999}")`).exec(json) ?? [];
    return quoted ? [[field, JSON.parse(quoted) as string]] : [];
  });
  return frameSchema.extend({ text: z.string() }).parse({ id, ...Object.fromEntries(fields) });
}

function keepWhatFits(project: Project, record: StoredRecord): void {
  try {
    addRecord(project, record);
  } catch {
    try {
      if (record.tbl === 'frames') addRecord(project, { ...record, json: JSON.stringify(wordsOf(record)) });
    } catch {
      // Not even its words are left.
    }
  }
}

function intactImage(hash: string, read: RowReader | undefined): StoredImage | undefined {
  const [, mediaType, bytes] = read?.(Infinity) ?? [];
  return bytes && hashOf(bytes) === hash ? asImage({ mediaType: String(mediaType), bytes }) : undefined;
}

function gather(file: number): Contents {
  const project = emptyProject();
  const pictures = new Map<string, RowReader>();
  let [rows, room] = [0, MOST_RECORD_BYTES];
  for (const read of rowsIn(file)) {
    if (++rows > MOST_RECORDS || room <= 0) break;
    const key = String(read(0)[0]);
    if (HASH.test(key)) pictures.set(key, read);
    if (!Object.hasOwn(project, key)) continue;
    const [tbl = '', id = '', json = ''] = read(room).map(String);
    room -= json.length;
    keepWhatFits(project, { tbl, id, json });
  }
  return { project, image: (hash) => intactImage(hash, pictures.get(hash)) };
}

/** Hands the remains to `use`, or throws `failure` again if nothing is left. */
export async function withRemains<Result>(
  failure: ProjectError,
  use: (remains: Contents) => Result | Promise<Result>,
): Promise<Result> {
  const file = openSync(failure.path, 'r');
  try {
    const remains = gather(file);
    if (Object.values(remains.project).every((rows) => Object.keys(rows).length === 0)) throw failure;
    return await use(remains);
  } finally {
    closeSync(file);
  }
}

/** Such as "12 frames and 3 characters, less 1 picture". */
export function describeRemains(remains: Contents): string {
  const { frames, characters } = remains.project;
  const lost = hashesIn(remains.project).filter((hash) => !remains.image(hash)).length;
  const found = `${counted(Object.keys(frames).length, 'frame')} and ${counted(Object.keys(characters).length, 'character')}`;
  return lost > 0 ? `${found}, less ${counted(lost, 'picture')}` : found;
}
