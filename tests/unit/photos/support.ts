import { Album } from '../../../src/renderer/photos/album.svelte';
import { Selection } from '../../../src/renderer/state/selection.svelte';
import { arrivalOf, type Arrival } from '../../../src/renderer/ui/arrivals';
import { featureSchema, photoSchema, type Feature, type Photo } from '../../../src/shared/document/photo';
import { emptyProject } from '../../../src/shared/document/project';
import type { Bridge } from '../../../src/shared/ipc/bridge';
import { Client } from '../../../src/shared/ipc/client';
import type { JobName, JobRequest, JobResult, Progress } from '../../../src/shared/ipc/jobs';
import { storeOf } from '../board/support';

export const PICTURE = { hash: 'a'.repeat(64), width: 4, height: 3 };

export function photoOf(file: string, fields: Partial<Photo> = {}): Photo {
  return photoSchema.parse({ file, width: 4, height: 3, ...fields });
}

export function featuresOf(nouns: string): Feature[] {
  return nouns.split(' ').map((noun) => featureSchema.parse({ noun }));
}

/** The scripted engine takes a file's contents for what its photo knows. */
export function fileOf(name: string, fields: Partial<Photo> = {}): Arrival {
  return arrivalOf(new File([JSON.stringify(fields)], name));
}

type Script = {
  [Name in JobName]?: (
    request: JobRequest<Name>,
    progress: (report: Progress) => void,
  ) => JobResult<Name> | Promise<JobResult<Name>>;
};

const CORPUS = { list: { subject: ['dog'], object: [], adjective: [] }, passages: [] };

/** An album in a store of its own, over an engine that follows a script. */
export class Studio {
  readonly store = storeOf(emptyProject());
  readonly album: Album;
  /** The jobs that were asked for. */
  readonly jobs: JobName[] = [];
  missingBytes = 0;
  /** Runs after each sentence that the engine sends. */
  afterSentence: (count: number) => void = () => undefined;
  #tellings = 0;

  readonly script: Script = {
    openPhoto({ name, bytes }) {
      if (bytes.length === 0) throw new Error(`${name}: the file is empty.`);
      const fields = JSON.parse(new TextDecoder().decode(bytes)) as Partial<Photo>;
      return { image: { bytes, mediaType: 'image/jpeg', width: 4, height: 3 }, photo: photoOf(name, fields) };
    },
    storyModels: () => ({
      folder: 'models',
      models: [{ name: 'A', bytes: 9, missingBytes: this.missingBytes }],
    }),
    captionPhoto: () => ({ caption: 'dog ball', features: featuresOf('dog ball'), glances: [] }),
    findFeatures: featuresOf,
    writeStory: ({ photos }, progress) => {
      const text = `Telling ${++this.#tellings}.`;
      const parts = photos
        .filter(({ kept }) => kept === null)
        .map(({ id }) => ({ id, text, draft: text, plot: '' }));
      for (const [done, part] of parts.entries()) {
        progress({ label: 'Writing', done, total: parts.length, story: { part } });
        this.afterSentence(done + 1);
      }
      return { title: `Title ${this.#tellings}`, corpus: CORPUS, parts };
    },
  };

  constructor() {
    this.album = new Album(new Client(this.#bridge()), this.store, new Selection(this.store));
  }

  get files(): (string | undefined)[] {
    return this.store.frames.map(({ photo }) => photo?.file);
  }

  get texts(): string[] {
    return this.store.frames.map(({ text }) => text);
  }

  idAt(index: number): string {
    return this.store.frameIds[index] ?? '';
  }

  #bridge(): Bridge {
    const listeners = new Set<Parameters<Bridge['listen']>[0]>();
    return {
      isMac: false,
      listen(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
      send: async ({ ticket, name, input }) => {
        if (name === 'chooseModelsFolder') this.missingBytes = 0;
        if (name !== 'runJob') return { value: name === 'addImage' ? PICTURE : 'chosen' };
        const job = input as { name: JobName; request: never };
        this.jobs.push(job.name);
        const progress = (report: Progress): void =>
          listeners.forEach((hear) => hear('progress', { ...report, ticket }));
        return { value: await this.script[job.name]?.(job.request, progress) };
      },
    };
  }
}
