/** Edits to the frames that were made from photos. */
import type { Image } from '../document/basics';
import type { Edit } from '../document/edit';
import type { Frame } from '../document/frame';
import { featureSchema, type Feature, type Photo } from '../document/photo';
import { framesInOrder, type Project } from '../document/project';
import { layoutChange } from '../document/story';
import { compareInAlbum } from '../photos/album';
import { changeFrames, indexAfter, insertFrames } from './frames';

export type PhotoFrame = Frame & { picture: Image; photo: Photo };

export function isPhotoFrame(frame: Frame | undefined): frame is PhotoFrame {
  return Boolean(frame?.photo && frame.picture);
}

function isInCaptureOrder(album: readonly PhotoFrame[]): boolean {
  return album.toSorted((a, b) => compareInAlbum(a.photo, b.photo)).every((frame, at) => frame === album[at]);
}

/**
 * Puts a photo in its place by capture time. Once the author has reordered the album, it is sorted only among
 * those that came `together` with it. A project that begins with a photo is a picture book.
 */
export function addPhoto(
  project: Project,
  added: Pick<PhotoFrame, 'picture' | 'photo'>,
  together: readonly string[],
): Edit {
  const frames = framesInOrder(project);
  const album = frames.filter(isPhotoFrame);
  const peers = isInCaptureOrder(album) ? album : album.filter(({ id }) => together.includes(id));
  const next = peers.find(({ photo }) => compareInAlbum(added.photo, photo) < 0);
  const index = next ? frames.indexOf(next) : indexAfter(project, (album.at(-1) ?? frames.at(-1))?.id);
  const edit = insertFrames(project, index, [added]);
  return frames.length > 0 ? edit : [...edit, layoutChange(project, 'book')];
}

export function changePhoto(project: Project, id: string, change: (photo: Photo) => Partial<Photo>): Edit {
  const photo = project.frames[id]?.photo;
  return photo ? changeFrames(project, [id], { photo: { ...photo, ...change(photo) } }) : [];
}

const isSameNoun = (a: Feature, b: Feature): boolean => a.noun.toLowerCase() === b.noun.toLowerCase();

/** A new caption's features, with all that the author had added or struck out. */
export function refreshedFeatures(old: readonly Feature[], found: readonly Feature[]): Feature[] {
  const added = old.filter((feature) => feature.added);
  const isStruck = (feature: Feature): boolean => old.some((one) => one.struck && isSameNoun(one, feature));
  return [
    ...found
      .filter((feature) => !added.some((one) => isSameNoun(one, feature)))
      .map((feature) => ({ ...feature, struck: isStruck(feature) })),
    ...added,
  ];
}

/** One that the photo has already is brought back, if it was struck out, and is not listed twice. */
export function withFeature(features: readonly Feature[], words: string): Feature[] {
  const noun = words.trim().replace(/^(?:an?|the)\s+/i, '');
  const { data: added } = featureSchema.safeParse({ noun, added: true });
  if (!added) return [...features];
  if (!features.some((one) => isSameNoun(one, added))) return [...features, added];
  return features.map((one) => (isSameNoun(one, added) ? { ...one, struck: false } : one));
}

/** Strikes a feature out or brings it back. One that the author added is simply removed. */
export function withFeatureToggled(features: readonly Feature[], feature: Feature): Feature[] {
  if (feature.added) return features.filter((one) => one !== feature);
  return features.map((one) => (one === feature ? { ...one, struck: !one.struck } : one));
}

/** Frames to be drawn from the photos' text. A photo with no text gives none, and is never replaced. */
export function drawStory(project: Project, where: 'after' | 'instead'): Edit {
  const frames = framesInOrder(project);
  const told = frames.filter((frame) => isPhotoFrame(frame) && frame.text.trim());
  if (where === 'instead') {
    const ids = told.map(({ id }) => id);
    return changeFrames(project, ids, { picture: null, photo: null });
  }
  const copies = told.map(({ heading, text, seconds }) => ({ heading, text, seconds }));
  return insertFrames(project, frames.length, copies);
}
