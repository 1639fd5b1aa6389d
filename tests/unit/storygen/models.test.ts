/** With the real models, which are downloaded if need be. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import type { JobContext } from '../../../src/main/engine/job';
import { defaultModelsFolder } from '../../../src/main/engine/pretrained/download';
import { featuresOf } from '../../../src/main/engine/storygen/features';
import { captionPhoto, storyModels, writeStory } from '../../../src/main/engine/storygen/jobs';
import { teachLora } from '../../../src/main/engine/storygen/lora';
import { sentencesOf } from '../../../src/main/engine/storygen/sentences';
import { CPU } from '../../../src/main/engine/tensor';
import { tellingSchema } from '../../../src/shared/document/photo';
import type { WriteRequest, WrittenPart } from '../../../src/shared/photos/telling';
import { DATA_FOLDER, HAS_DATA } from '../support/data';
import { temporaryFolder } from '../support/folder';

vi.mock('../../../src/main/engine/storygen/lora', { spy: true });
vi.setConfig({ testTimeout: 600_000 });

const job: JobContext = {
  signal: new AbortController().signal,
  progress: () => undefined,
  device: () => Promise.resolve(CPU),
  modelsFolder: defaultModelsFolder(),
  resourcesFolder: 'resources',
};

const CAPTIONS = { otter: 'An otter on a rock.', tram: 'A yellow tram.', lantern: 'A paper lantern.' };

function requestFor(telling: object): WriteRequest {
  const photos = Object.entries(CAPTIONS).map(([id, caption]) => ({
    id,
    features: featuresOf(caption),
    kept: null,
    told: null,
  }));
  return { photos, telling: tellingSchema.parse({ k: 1, ...telling }), seed: 1 };
}

it('knows the downloads’ size beforehand', async () => {
  const { models } = await storyModels('taught', { ...job, modelsFolder: temporaryFolder() });
  expect(models.map(({ missingBytes }) => Math.round(missingBytes / 1e6))).toEqual([517, 271]);
});

it.skipIf(!HAS_DATA)('captions a photo, and looks at what it names (needs ../shared/data)', async () => {
  const picture = readFileSync(join(DATA_FOLDER, 'photos/captioned/000000122745.jpg'));
  const { caption, features, glances } = await captionPhoto(picture, job);
  expect(caption).toMatch(/^A .*stop sign.*\.$/);
  expect(features[0]).toMatchObject({ noun: 'stop sign', role: 'subject' });
  // The sign fills rows 1 to 3 and columns 3 to 5 of the grid.
  const light = Array.from(glances.find(({ word }) => word === 'stop')?.cells ?? '', Number);
  const middle = (of: (cell: number) => number): number =>
    Math.round(
      light.reduce((sum, each, cell) => sum + each * of(cell), 0) / light.reduce((sum, each) => sum + each),
    );
  expect([1, 2, 3]).toContain(middle((cell) => Math.floor(cell / 8)));
  expect([3, 4, 5]).toContain(middle((cell) => cell % 8));
});

describe('the taught writer', () => {
  it('tells each photo in order, of the people and place given, and rewrites one part alone', async () => {
    const request = requestFor({ who: [{ name: 'Ana', pronoun: 'she' }], where: 'Porto' });
    const { title, parts, corpus } = await writeStory(request, job);
    expect(title).toMatch(/^[A-Z].{2,50}$/);
    expect(corpus.passages).toHaveLength(1);
    expect(parts.map(({ id }) => id)).toEqual(Object.keys(CAPTIONS));
    expect(parts[0]?.text).toMatch(/Ana.*in Porto|in Porto.*Ana/);
    for (const { id, text } of parts) {
      expect(text).toContain(id);
      expect(text).not.toMatch(/\b(?:we|our)\b/i);
      expect(sentencesOf(text)).toEqual([
        expect.stringMatching(/[.!?]"?$/),
        expect.stringMatching(/[.!?]"?$/),
      ]);
    }

    const photos = request.photos.map((photo, at) => ({
      ...photo,
      told: parts[at] ?? null,
      kept: at === 1 ? null : (parts[at]?.draft ?? ''),
    }));
    const again = await writeStory({ ...request, photos, seed: 2 }, job);
    expect(again.parts).toMatchObject([
      { id: 'tram', plot: parts[0]?.plot, text: expect.stringContaining('tram') },
    ]);
    expect(again.parts[0]?.text).not.toBe(parts[1]?.text);
  });

  it('has sent what it wrote before it is stopped', async () => {
    const controller = new AbortController();
    const sent: WrittenPart[] = [];
    const progress: JobContext['progress'] = ({ story }) => {
      if (story && 'part' in story && sent.push(story.part) === 1) controller.abort();
    };
    await expect(writeStory(requestFor({}), { ...job, progress, signal: controller.signal })).rejects.toThrow(
      /abort/i,
    );
    expect(sent).toMatchObject([{ id: 'otter', text: expect.stringMatching(/\w/) }]);
  });
});

it('teaches a LoRA on the album’s corpus, and writes with it', async () => {
  const losses: number[] = [];
  const actual = await vi.importActual<{ teachLora: typeof teachLora }>(
    '../../../src/main/engine/storygen/lora',
  );
  vi.mocked(teachLora).mockImplementationOnce((start, device, course) =>
    actual.teachLora(start, device, { ...course, onStep: (_, loss) => void losses.push(loss) }),
  );
  const { parts, corpus } = await writeStory(requestFor({ writer: 'corpus' }), job);
  expect(corpus.passages).toHaveLength(16);
  // The second epoch repeats the first.
  expect(losses[losses.length / 2]).toBeLessThan(losses[0] ?? 0);
  expect(parts.map(({ id, text }) => text.includes(id))).toEqual([true, true, true]);
});

it('writes by the published recipe', async () => {
  const { parts, corpus } = await writeStory(requestFor({ writer: 'recipe', length: 'short' }), job);
  expect(corpus.passages[0]?.length).toBeGreaterThan(1);
  expect(parts).toHaveLength(3);
  // A network with a wrong layer writes no English.
  expect(parts.map(({ text }) => text).join(' ')).toMatch(/\b(?:the|and|was)\b.*\b(?:the|a|to|of)\b/i);
});
