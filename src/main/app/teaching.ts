/** The calls of the Teach tab. Each folder that one names is checked against those that the author has chosen. */
import type { Lesson, LessonSource, Taught } from '../../shared/teaching/lesson';
import { teachRequestSchema, type Source, type TeachResult } from '../../shared/teaching/teaching';
import type { World } from '../../shared/document/painting';
import { asStored, readWorldFile, storedWorld } from '../project/worlds';
import { chooseFramesFolder, chooseOtherProject } from './dialogs';
import type { Handlers } from './dispatch';
import type { Editor } from './editor';
import type { Workspace } from './workspace';

type TeachingHandlers = Pick<
  Handlers,
  | 'chooseFrames'
  | 'surveyFolder'
  | 'folderPictures'
  | 'surveyRegions'
  | 'teach'
  | 'pausedLesson'
  | 'resumeLesson'
  | 'discardLesson'
  | 'chooseWorld'
>;

export function teachingHandlers(editor: Editor, { classroom, engine }: Workspace): TeachingHandlers {
  function sourceOf(source: LessonSource): Source {
    if ('folder' in source) return classroom.chosen(source);
    const images = source.characters
      .flatMap(({ drawings }) => drawings)
      .flatMap(({ image: { hash } }) => {
        const stored = editor.file.image(hash);
        return stored ? [[hash, stored.bytes] as const] : [];
      });
    return { ...source, images: Object.fromEntries(images) };
  }

  function baseOf({ base }: Lesson): string | Uint8Array {
    return base === 'project' ? (storedWorld(editor.file).weights ?? 'starter') : base;
  }

  function store(world: World, weights: Uint8Array): World {
    return { ...world, weights: { hash: editor.file.addImage(asStored(weights)) } };
  }

  function stored({ world, weights, ...rest }: TeachResult): Taught {
    return { ...rest, world: store(world, weights) };
  }

  return {
    async chooseFrames() {
      const folder = await chooseFramesFolder(editor.window);
      return folder ? classroom.admit(folder) : null;
    },
    surveyFolder: (source, watcher) => engine.run('surveyFolder', classroom.chosen(source), watcher),
    folderPictures: (request, watcher) => engine.run('folderPictures', classroom.chosen(request), watcher),
    surveyRegions: (source, watcher) => classroom.engine.run('surveyRegions', sourceOf(source), watcher),

    async teach(lesson, watcher) {
      const request = { ...lesson, source: sourceOf(lesson.source), base: baseOf(lesson) };
      return stored(await classroom.begin(teachRequestSchema.parse(request), watcher));
    },
    pausedLesson: () => classroom.paused,
    resumeLesson: async (_nothing, watcher) => stored(await classroom.resume(watcher)),
    discardLesson: async (_nothing, watcher) => void (await classroom.discard(watcher)),

    async chooseWorld() {
      const path = await chooseOtherProject(editor.window);
      if (!path) return null;
      const { world, weights } = readWorldFile(path);
      return store(world, weights);
    },
  };
}
