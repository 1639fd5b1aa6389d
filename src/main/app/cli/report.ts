/** A project as the command line prints it. */
import type { Frame } from '../../../shared/document/frame';
import { framesInOrder, settingsOf, type Project } from '../../../shared/document/project';
import { clamp } from '../../../shared/geometry';
import { sceneOf } from '../../../shared/picture/scene';
import { ASPECTS } from '../../../shared/vocabulary';
import { printable } from './terminal';

type BoxReport = [x: number, y: number, width: number, height: number] | null;

interface FrameReport {
  heading: string;
  text: string;
  place: string | null;
  time: string | null;
  weather: string | null;
  shot: string | null;
  /** Only on a photo's frame. */
  photo?: { file: string; caption: string; features: string[]; width: number; height: number };
  figures: { character: string; pose: string; expression: string; box: BoxReport }[];
  props: { name: string; box: BoxReport }[];
  balloons: { speaker: string | null; kind: string; text: string }[];
}

function frameReport(
  { heading, text, staging, balloons, picture, painting, photo }: Frame,
  project: Project,
): FrameReport {
  const pieces = staging ? sceneOf(staging, project, ASPECTS[settingsOf(project).aspect]).pieces : [];
  const nameOf = (id: string): string => project.characters[id]?.name ?? id;

  /** Only the part that the frame shows. */
  function boxOf(id: string): BoxReport {
    const regions = picture && painting?.regions;
    const box = (
      regions
        ? regions.find(({ character }) => character === id)
        : pieces.find(({ piece }) => piece.id === id)
    )?.box;
    if (!box) return null;
    const inFrame = (fraction: number): number => Math.round(clamp(fraction, 0, 1) * 1000);
    const [x, y] = [inFrame(box.x), inFrame(box.y)];
    const [right, bottom] = [inFrame(box.x + box.width), inFrame(box.y + box.height)];
    return [x / 1000, y / 1000, (right - x) / 1000, (bottom - y) / 1000];
  }

  const { place = null, time = null, weather = null, shot = null, figures = [], props = [] } = staging ?? {};
  return {
    heading,
    text,
    place,
    time,
    weather,
    shot,
    ...(photo && {
      photo: {
        file: photo.file,
        caption: photo.caption,
        features: photo.features.filter(({ struck }) => !struck).map(({ noun }) => noun),
        width: photo.width,
        height: photo.height,
      },
    }),
    figures: figures.map(({ id, pose, expression }) => ({
      character: nameOf(id),
      pose,
      expression,
      box: boxOf(id),
    })),
    props: props.map(({ id, name }) => ({ name, box: boxOf(id) })),
    balloons: balloons.map(({ speaker, kind, text }) => ({
      speaker: speaker && nameOf(speaker),
      kind,
      text,
    })),
  };
}

/** By name, since a project's tables have no order. */
function castOf(project: Project): { name: string; aliases: string[]; kind: string }[] {
  return Object.values(project.characters)
    .map(({ name, aliases, puppet }) => ({ name, aliases, kind: puppet.kind }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export function jsonReport(project: Project): string {
  const frames = framesInOrder(project).map((frame) => frameReport(frame, project));
  return JSON.stringify({ title: settingsOf(project).title, cast: castOf(project), frames }, null, 2);
}

function frameLines(frame: FrameReport, number: number): string[] {
  const details = [
    frame.place
      ? `${frame.place}, ${frame.time}, ${frame.shot} shot`
      : (frame.photo?.file ?? 'not drawn yet'),
    ...frame.figures.map(({ character, pose, expression }) => `${character} (${pose}, ${expression})`),
    ...(frame.props.length > 0 ? [`props: ${frame.props.map(({ name }) => name).join(', ')}`] : []),
    ...frame.balloons.map(({ speaker, kind, text }) => `${speaker ?? kind}: ${text}`),
  ];
  return [
    '',
    ...(frame.heading ? [frame.heading] : []),
    `${number}. ${frame.text}`,
    ...details.map((line) => `   ${line}`),
  ];
}

export function textReport(project: Project): string {
  const cast = castOf(project).map(({ name }) => name);
  const lines = [
    settingsOf(project).title || 'Untitled',
    `Cast: ${cast.join(', ') || 'nobody'}`,
    ...framesInOrder(project).flatMap((frame, index) => frameLines(frameReport(frame, project), index + 1)),
  ];
  return lines.map(printable).join('\n');
}
