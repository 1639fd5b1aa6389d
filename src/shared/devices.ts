/** Where the models run, as Settings and `panelwright devices` tell it. */

export const DEVICE_PREFERENCES = ['auto', 'cpu', 'gpu'] as const;
export type DevicePreference = (typeof DEVICE_PREFERENCES)[number];

/** Each is given a device of its own. */
export const MODEL_NAMES = {
  staging: 'Cut-out world',
  learning: 'Learning from your boards',
  painting: 'Painted worlds',
  teaching: 'Teaching a world',
  judging: 'Scoring a world',
  captions: 'Photo captions',
  writer: 'Story writer',
};
export type ModelId = keyof typeof MODEL_NAMES;

export interface GpuReport {
  name: string;
  /** Only a quick one is considered by `auto`. */
  verdict: 'quick' | 'slow' | 'unusable';
  reason: string;
}

export interface ModelReport {
  id: ModelId | 'text';
  name: string;
  /** Null until the model has been timed, which happens when it is first used. */
  device: string | null;
  reason: string;
}

export interface DeviceReport {
  preference: DevicePreference;
  /** All that a model may be put on. */
  candidates: string[];
  gpus: GpuReport[];
  models: ModelReport[];
}
