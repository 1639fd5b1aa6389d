/** The ways in which files reach the window. */
import { isJunkFile, MOST_PHOTOS } from '../../shared/photos/album';

/** A file that is not read until its turn comes. */
export interface Arrival {
  name: string;
  /** With the folders that it came in. */
  path: string;
  file(): Promise<File>;
}

export function arrivalOf(file: File): Arrival {
  return { name: file.name, path: file.webkitRelativePath || file.name, file: () => Promise.resolve(file) };
}

async function* filesIn(entry: FileSystemEntry): AsyncGenerator<Arrival> {
  const { name } = entry;
  if (isJunkFile(name)) return;
  if (entry.isFile) {
    return yield {
      name,
      path: entry.fullPath.slice(1),
      file: () => new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)),
    };
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, () => reject(new Error(`${name}: this folder cannot be read.`))),
    );
    if (batch.length === 0) return;
    for (const child of batch) yield* filesIn(child);
  }
}

export function holdsFolder({ items }: DataTransfer): boolean {
  return [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
}

/** Systems that have no decoder for HEIC give it no type. */
export function holdsPhoto({ files }: DataTransfer): boolean {
  return [...files].some(({ name, type }) => type.startsWith('image/') || /\.hei[cf]$/i.test(name));
}

/** Looks into folders, but stops just past the limit, since a whole disk can be dropped. */
export async function droppedFiles({ items }: DataTransfer): Promise<Arrival[]> {
  // The items are emptied as soon as their event is over.
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const arrivals: Arrival[] = [];
  for (const { entry, file } of dropped) {
    const inside = entry?.isDirectory ? filesIn(entry) : file ? [arrivalOf(file)] : [];
    for await (const arrival of inside) if (arrivals.push(arrival) > MOST_PHOTOS) return arrivals;
  }
  return arrivals;
}

/** Gives none if the author cancels. */
export function pickFiles(
  options: Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>>,
): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

export async function pickPhotos(what: 'files' | 'folder'): Promise<Arrival[]> {
  const files = await pickFiles({
    accept: 'image/*,.heic,.heif',
    multiple: true,
    webkitdirectory: what === 'folder',
  });
  const isInHiddenFolder = (file: File): boolean =>
    file.webkitRelativePath.split('/').slice(1).some(isJunkFile);
  return files.filter((file) => !isInHiddenFolder(file)).map(arrivalOf);
}
