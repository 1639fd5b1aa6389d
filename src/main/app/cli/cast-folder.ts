/** `--cast DIR`: the author's own characters, places and props. */
import { openAsBlob } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import {
  isJunk,
  MOST_ART_FILES,
  takeInArt,
  type ArtFile,
  type Artwork,
  type Intake,
} from '../../../shared/cast/intake';
import { namePattern } from '../../../shared/cast/names';
import { drawRequest } from '../../../shared/document/drawing';
import { applyEdit, put } from '../../../shared/document/edit';
import type { Project } from '../../../shared/document/project';
import { artEdit } from '../../../shared/edits/own-art';
import type { StoredImage } from '../../../shared/ipc/images';
import { asFileError, FileError, refuseIfOutside } from '../../files';
import { hashOf, type Contents } from '../../project/project-file';
import type { Invocation } from './command';

/** Also ends a loop of links. */
const DEEPEST_FOLDER = 4;

async function filesIn(root: string, folders: string[] = [], found: ArtFile[] = []): Promise<ArtFile[]> {
  for (const name of await readdir(join(root, ...folders))) {
    if (isJunk(name) || found.length > MOST_ART_FILES) continue;
    const parts = [...folders, name];
    const path = join(root, ...parts);
    // A link to nothing is listed all the same, so that it is named when it cannot be read.
    const entry = await stat(path).catch(() => null);
    if (entry?.isDirectory() && folders.length < DEEPEST_FOLDER) await filesIn(root, parts, found);
    const file = (): Promise<Blob> => refuseIfOutside(root, path).then(() => openAsBlob(path));
    if (!entry || entry.isFile()) found.push({ path: parts.join('/'), file });
  }
  return found;
}

/** A folder says nothing of who someone is, so the story supplies their pronoun, age and other names. */
async function describedByStory(project: Project, { engine, watcher, warn }: Invocation): Promise<Project> {
  const request = drawRequest(project, []);
  const open = request.characters.map((character) => ({ ...character, edited: false }));
  const { characters } = await engine.run('draw', { ...request, characters: open }, watcher);
  const edit = request.characters.map((own) => {
    const described = characters.find(({ id }) => id === own.id);
    // As an alias, even a noun such as "teapot" is read as this character.
    const character = described ?? { ...own, aliases: [own.name.toLowerCase()] };
    if (!described && !request.frames.some(({ text }) => text.search(namePattern(own.name)) >= 0))
      warn(`The story never names ${own.name}.`);
    return put(project, 'characters', { ...character, unknownKind: null, edited: true });
  });
  return applyEdit(project, edit);
}

function isUnplaced(artwork: Artwork, _index: number, all: Artwork[]): boolean {
  const { role, name, pose } = artwork;
  return (
    role === 'character' &&
    !pose &&
    all.some((other) => other !== artwork && other.role === role && other.name === name)
  );
}

export async function withCastFolder(
  project: Project,
  folder: string,
  invocation: Invocation,
): Promise<Contents> {
  const { engine, watcher, warn } = invocation;
  const images = new Map<string, StoredImage>();
  const intake: Intake = {
    open: (request) => engine.run('openArt', request, watcher),
    store({ bytes, mediaType, width, height }) {
      const hash = hashOf(bytes);
      images.set(hash, { bytes, mediaType });
      return { hash, width, height };
    },
    progress: (done, total) => watcher.progress({ label: 'Opening drawings', done, total }),
    signal: watcher.signal,
  };
  const { artworks, failures } = await filesIn(folder)
    .then((files) => takeInArt(files, intake))
    .catch((error: unknown) => Promise.reject(watcher.signal.aborted ? error : asFileError(folder, error)));
  if (artworks.length === 0)
    throw new FileError(folder, failures[0] ?? 'there are no pictures in this folder.');
  for (const failure of failures) warn(`${join(folder, '/')}${failure} It is skipped.`);
  for (const { path } of artworks.filter(isUnplaced))
    warn(`${join(folder, path)}: its name matches no pose.`);

  // Random ids would make two runs differ.
  const dressed = applyEdit(
    project,
    artEdit(project, artworks, ({ role, name }) => `${role}:${name.toLowerCase()}`),
  );
  return { project: await describedByStory(dressed, invocation), image: (hash) => images.get(hash) };
}
