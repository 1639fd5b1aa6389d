/** Takes in the author's art, for the window and the command line alike: whose is each file, and what does it show? */
import type { Image } from '../document/basics';
import { isJunkFile, readPictureFile } from '../photos/album';
import type { Pose } from '../vocabulary';
import { capitalised, inNaturalOrder } from '../words';
import { tidyName } from './names';
import { poseNamed } from './pose-names';

export const MOST_ART_FILES = 500;

export type Role = 'character' | 'place' | 'prop';

/** What the author has dropped files on. With no name, the files name their own subjects. */
export interface Recipient {
  role: Role;
  name?: string;
}

export interface ArtFile {
  /** From the folder that was given, with forward slashes. */
  path: string;
  file(): Promise<Blob>;
}

export interface Subject extends Required<Recipient> {
  /** Null where the file's name does not say. */
  pose: Pose | null;
}

export interface Artwork extends Subject {
  path: string;
  image: Image;
}

/** The size of a cut-out is in its original's pixels, so that one character's drawings keep their proportions. */
export interface OpenedArt extends Omit<Image, 'hash'> {
  bytes: Uint8Array<ArrayBuffer>;
  mediaType: 'image/png' | 'image/jpeg';
}

export interface Intake {
  open(request: { name: string; bytes: Uint8Array<ArrayBuffer>; cutOut: boolean }): Promise<OpenedArt>;
  store(art: OpenedArt): Promise<Image> | Image;
  progress(done: number, total: number): void;
  signal?: AbortSignal;
}

const ROLE_FOLDERS: [Role, RegExp][] = [
  ['place', /^(?:places?|locations?|backgrounds?)$/i],
  ['prop', /^props?$/i],
];
/** Folders that sort one character's drawings, and name nobody. */
const PLAIN_FOLDER = /^(?:poses?|drawings?|sprites?|images?|pictures?|png|svg|jpe?g)(?: hd)?$/i;
const NOT_ART =
  /\.(?:txt|md|rtf|docx?|json|xml|ya?ml|csv|html?|url|ini|db|log|bak|tmp|zip|panels|fountain)$|~$|^(?:licen[cs]e|readme)$/i;

export function isJunk(name: string): boolean {
  return isJunkFile(name) || name === '__MACOSX' || NOT_ART.test(name);
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
const spaced = (name: string): string => tidyName(name.replace(/_+|(?<=^\S+)-(?=\S+$)/g, ' ')) || 'Unnamed';

/** "ada" and "ADA" are Ada; "McKay" stays as it is. */
function properName(name: string): string {
  const isOneCase = name === name.toLowerCase() || name === name.toUpperCase();
  return isOneCase ? name.toLowerCase().split(' ').map(capitalised).join(' ') : name;
}

/** A folder is one character, unless it has folders beside its files: then each of those files is one. */
export function subjectOf(path: string, all: readonly string[], recipient?: Recipient): Subject {
  const folders = path.split('/');
  const stem = (folders.pop() ?? '').replace(/\.\w+$/, '');
  const [folder, neighbours] = [folderOf(path), all.map(folderOf)];
  const [filed] = ROLE_FOLDERS.find(([, pattern]) => folders.some((one) => pattern.test(one))) ?? [];
  // A folder with folders in it is a whole cast, wherever it is dropped.
  const given =
    neighbours.every((other) => other === folder) && (filed ?? recipient?.role) === recipient?.role
      ? recipient
      : undefined;
  const role = filed ?? given?.role ?? 'character';
  if (role !== 'character') return { role, name: given?.name ?? spaced(stem), pose: null };

  const ownerOf = (parts: string[]): string | undefined =>
    parts.findLast((one) => one && !PLAIN_FOLDER.test(one));
  const owner = ownerOf(folders);
  const isLoose = neighbours.some((other) => other.startsWith(folder) && ownerOf(other.split('/')) !== owner);
  const name = given?.name ?? properName(spaced((!isLoose && owner) || stem));
  return { role, name, pose: poseNamed(stem, name) };
}

async function take({ path, file }: ArtFile, subject: Subject, intake: Intake): Promise<Artwork> {
  const bytes = await readPictureFile(path, file);
  const opened = await intake.open({ name: path, bytes, cutOut: subject.role !== 'place' });
  return { ...subject, path, image: await intake.store(opened) };
}

/** One file at a time, so that memory stays flat. A file that will not open costs only itself, and is named in `failures`. */
export async function takeInArt(
  files: readonly ArtFile[],
  intake: Intake,
  recipient?: Recipient,
): Promise<{ artworks: Artwork[]; failures: string[] }> {
  const wanted = files
    .filter(({ path }) => !path.split('/').some(isJunk))
    .sort((a, b) => inNaturalOrder(a.path, b.path));
  if (wanted.length > MOST_ART_FILES)
    throw new Error(`there are over ${MOST_ART_FILES} pictures, which is the limit.`);
  const paths = wanted.map(({ path }) => path);
  const artworks: Artwork[] = [];
  const failures: string[] = [];
  for (const [done, file] of wanted.entries()) {
    intake.progress(done, wanted.length);
    const subject = subjectOf(file.path, paths, recipient);
    // A place or a prop has one picture.
    if (
      subject.role !== 'character' &&
      artworks.some(({ role, name }) => role === subject.role && name === subject.name)
    )
      continue;
    await take(file, subject, intake).then(
      (artwork) => artworks.push(artwork),
      (error: Error) => failures.push(error.message),
    );
    intake.signal?.throwIfAborted();
  }
  return { artworks, failures };
}
