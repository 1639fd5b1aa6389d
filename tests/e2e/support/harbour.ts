/** A drawn project with all that an export could get wrong: markup, seven scripts, every balloon and a picture. */
import { put } from '../../../src/shared/document/edit';
import { balloonSchema } from '../../../src/shared/document/balloon';
import { emptyProject, framesInOrder, type Project } from '../../../src/shared/document/project';
import { sharp } from '../../../src/main/images';
import { projectOf, told } from '../../unit/pages/stories';
import { call, type App } from './app';

export const MARKUP = '<script>alert(1)</script> ]]> & =SUM(A1)';
export const SCRIPTS = ['مرحبا', 'שלום', '你好', 'こんにちは', 'नमस्ते', 'Łódź', '🎉'];
export const SECONDS = [1, 2.5, 0.5, 1];

/** The colour of the last frame's own picture. */
export const PICTURE_COLOUR = { r: 0, g: 200, b: 0 };

/** Puts it into the window's empty project. */
export async function addHarbour({ page }: App): Promise<Project> {
  const size = { width: 400, height: 300 };
  const webp = await sharp({ create: { ...size, channels: 3, background: PICTURE_COLOUR } })
    .webp({ lossless: true })
    .toBuffer();
  const picture = await call(page, 'addImage', {
    bytes: new Uint8Array(webp),
    mediaType: 'image/webp',
    ...size,
  });
  const splash = balloonSchema.parse({ kind: 'sound', speaker: null, text: 'Splash', quoted: false });
  const frames = [
    told('The boats came in. "Look!" said Mia.'),
    told(`${SCRIPTS.join(' ')}.`),
    told(MARKUP, { balloons: [splash] }),
    told('They went home.', { picture }),
  ].map((frame, index) => ({ ...frame, seconds: SECONDS[index] ?? 1 }));
  const project = projectOf(frames, {}, { title: 'Harbour <b> & co', author: 'Class 3' });
  const empty = emptyProject();
  const { Mia, Theo } = project.characters;
  await call(page, 'commit', [
    ...Object.values(project.settings).map((settings) => put(empty, 'settings', settings)),
    ...[Mia, Theo].flatMap((character) => (character ? put(empty, 'characters', character) : [])),
    ...framesInOrder(project).map((frame) => put(empty, 'frames', frame)),
  ]);
  return project;
}
