/** The captions of rendered frames: "Ada runs and Ben waves in the forest." */
import type { Place, Pose } from '../vocabulary';

/** A world that is taught in minutes can learn only so many. */
export const RENDERED_POSES = [
  'stand',
  'walk',
  'run',
  'jump',
  'sit',
  'wave',
  'cheer',
  'point',
] as const satisfies Pose[];
export const RENDERED_PLACES = [
  'meadow',
  'forest',
  'beach',
  'street',
  'room',
  'arctic',
] as const satisfies Place[];

const LIST = new Intl.ListFormat('en-GB');

const verbOf = (pose: string): string => pose.replace(/(?<=[^aeiou])y$/, 'ie').replace(/[cs]h$/, '$&e') + 's';

export function stagedCaption(figures: readonly { name: string; pose: string }[], place?: string): string {
  const doings = LIST.format(figures.map(({ name, pose }) => `${name} ${verbOf(pose)}`));
  return `${doings || 'Nobody is'} ${place ? `${place === 'beach' ? 'on' : 'in'} the ${place}` : 'there'}.`;
}
