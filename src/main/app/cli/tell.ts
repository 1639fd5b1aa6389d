import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applyEdit, put } from '../../../shared/document/edit';
import {
  LENGTHS,
  MOST_PEOPLE,
  MOST_WORDING_LENGTH,
  tellingSchema,
  TONES,
  WRITERS,
  type Person,
  type Telling,
} from '../../../shared/document/photo';
import { framesInOrder, settingsSchema, type Project, type Settings } from '../../../shared/document/project';
import type { StoryFrame } from '../../../shared/document/story';
import type { StoredImage } from '../../../shared/ipc/images';
import { withPart, writeRequest } from '../../../shared/photos/telling';
import { hashOf } from '../../project/project-file';
import { readAlbum } from './album';
import { seedOf } from './arguments';
import { UsageError, type CliCommand, type Invocation, type Options } from './command';
import { newProject } from './new-project';
import { drawAndWrite, outputOf } from './output';
import { PAGE_OPTION_NAMES } from './page-options';

/** "Ana:she:girl" is Ana, who is "she", and whom the captions call a girl. */
function personOf(entry: string): Partial<Record<keyof Person, string>> {
  const [name, pronoun, seenAs] = entry.split(':').map((field) => field.trim());
  return { name, pronoun: pronoun || undefined, seenAs };
}

function tellingOf({ who, where, tone, length, alpha, writer }: Options): Telling {
  const people = who?.split(',').map(personOf);
  const { data, error } = tellingSchema.safeParse({
    who: people,
    where,
    tone,
    length,
    writer,
    alpha: alpha && Number(alpha),
  });
  if (data) return data;
  const expected: Record<string, string> = {
    who: `up to ${MOST_PEOPLE} of NAME[:she|he|they[:NOUN]], with commas between`,
    where: `at most ${MOST_WORDING_LENGTH} characters`,
    tone: `one of ${TONES.join(', ')}`,
    length: `one of ${Object.keys(LENGTHS).join(', ')}`,
    writer: `one of ${Object.keys(WRITERS).join(', ')}`,
    alpha: 'a number from 0 to 1',
  };
  const option = String(error.issues[0]?.path[0]);
  throw new UsageError(`--${option} must be ${expected[option]}.`);
}

/** The stored copies wait in `folder`, so that memory does not grow with the album. */
async function tellPhotos(invocation: Invocation, settings: Settings, folder: string): Promise<Project> {
  const { engine, watcher, warn } = invocation;
  const album = await readAlbum(invocation, ({ bytes }) => {
    const hash = hashOf(bytes);
    writeFileSync(join(folder, hash), bytes);
    return hash;
  });
  const { models } = await engine.run('storyModels', settings.telling.writer, watcher);
  const missing = models.reduce((sum, { missingBytes }) => sum + missingBytes, 0);
  if (missing > 0) warn(`the models are downloaded once: ${Math.ceil(missing / 1e6)} MB.`);

  const frames: StoryFrame[] = [];
  for (const { picture, photo } of album) {
    watcher.progress({ label: 'Captioning', done: frames.length, total: album.length });
    const caption = await engine.run('captionPhoto', readFileSync(join(folder, picture.hash)), watcher);
    frames.push({ heading: '', text: '', picture, photo: { ...photo, ...caption } });
  }
  const project = newProject(settings, { title: '', frames });

  const { title, parts } = await engine.run('writeStory', writeRequest(project, settings.seed), watcher);
  const told = framesInOrder(project).flatMap((frame) =>
    parts.filter(({ id }) => id === frame.id).map((part) => withPart(frame, part)),
  );
  return applyEdit(project, [
    put(project, 'settings', { ...settings, title }),
    ...told.map((frame) => put(project, 'frames', frame)),
  ]);
}

export const tell: CliCommand = {
  usage: 'PHOTO…|DIR -o OUT',
  summary: 'Tell a story from photos',
  inputs: { least: 1, most: Infinity },
  options: [
    'output',
    'who',
    'where',
    'tone',
    'length',
    'alpha',
    'writer',
    ...PAGE_OPTION_NAMES,
    'seed',
    'device',
    'force',
    'json',
  ],
  async run(invocation) {
    const settings = settingsSchema.parse({
      seed: seedOf(invocation.options),
      telling: tellingOf(invocation.options),
      pages: { layout: 'book' },
    });
    const output = outputOf(invocation);
    const folder = mkdtempSync(join(tmpdir(), 'panelwright-'));
    const image = (hash: string): StoredImage | undefined =>
      hash && existsSync(join(folder, hash))
        ? {
            mediaType: 'image/jpeg',
            bytes: readFileSync(join(folder, hash)),
          }
        : undefined;
    try {
      return await drawAndWrite(
        { project: await tellPhotos(invocation, settings, folder), image },
        output,
        invocation,
      );
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  },
};
