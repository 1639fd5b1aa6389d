/** The author's changes to a frame's place, light and camera, and what a scene shares. */
import { BACKDROP } from '../art/stage';
import type { Edit } from '../document/edit';
import type { Frame } from '../document/frame';
import type { Project } from '../document/project';
import { SETTING_PINS, stagingSchema, type SettingPin, type Staging } from '../document/staging';
import { clamp } from '../geometry';
import { changeFrames } from './frames';
import { changePiece, putPiece } from './pieces';

type Camera = Staging['camera'];
export type SettingChange = Partial<Pick<Staging, SettingPin | 'location'>>;

const CAMERA_HEIGHTS = [120, 1400] as const;

const BARE_STAGE = stagingSchema.parse({});

/** A frame that has not been drawn yet can be staged by hand all the same. */
export function stagingIn(frame: Frame): Staging {
  return frame.staging ?? BARE_STAGE;
}

export function restage(
  project: Project,
  ids: readonly string[],
  change: (staging: Staging) => Staging,
): Edit {
  return changeFrames(project, ids, (frame) => ({ staging: change(stagingIn(frame)) }));
}

export function unpinSetting(staging: Staging, pin: SettingPin): Staging {
  return { ...staging, pins: staging.pins.filter((other) => other !== pin) };
}

/** Choosing a shot gives the camera back to it. */
export function changeSetting(staging: Staging, change: SettingChange): Staging {
  const { pins } = change.shot ? unpinSetting(staging, 'camera') : staging;
  return { ...staging, ...change, pins: SETTING_PINS.filter((pin) => pin in change || pins.includes(pin)) };
}

/** The nearest camera that sees no edge of the backdrop. */
export function withinBackdrop({ x, y, height }: Camera, aspectRatio: number): Camera {
  const [closest, widest] = CAMERA_HEIGHTS;
  const fitted = clamp(height, closest, Math.min(widest, BACKDROP.width / aspectRatio));
  const width = fitted * aspectRatio;
  return {
    x: clamp(x, BACKDROP.x + width / 2, BACKDROP.x + BACKDROP.width - width / 2),
    y: clamp(y, BACKDROP.y + fitted / 2, BACKDROP.y + BACKDROP.height - fitted / 2),
    height: fitted,
  };
}

/** How each thing that a scene can share is copied from one staging into another. */
export const SHARED = {
  place: ({ place, location, time, weather }, to) => changeSetting(to, { place, location, time, weather }),
  // What someone holds or wears belongs to the moment, not to the set.
  props: (from, to) =>
    from.props
      .filter(({ target }) => !from.figures.some(({ id }) => id === target))
      .reduce((staging, prop) => putPiece(staging, { ...prop, pins: ['position', 'scale', 'facing'] }), to),
  positions: (from, to) =>
    from.figures
      .filter(({ target }) => !target)
      .reduce(
        (staging, { id, x, y, depth, layer, anchor, target, facing, scale }) =>
          changePiece(staging, id, { x, y, depth, layer, anchor, target, facing, scale }),
        to,
      ),
} satisfies Record<string, (from: Staging, to: Staging) => Staging>;
export type Shared = keyof typeof SHARED;
