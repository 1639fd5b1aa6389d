/** What the window and the command line ask of the engine to get photos told, and what it answers. */
import { z } from 'zod';
import { idSchema } from '../document/basics';
import type { Frame } from '../document/frame';
import { featureSchema, partSchema, tellingSchema, type Part, type Photo } from '../document/photo';
import { framesInOrder, settingsOf, type Project } from '../document/project';
import type { StoredImage } from '../ipc/images';

export interface OpenedPhoto {
  /** Upright, no larger than print needs, and with no EXIF data. */
  image: StoredImage & { width: number; height: number };
  photo: Photo;
}

export type Caption = Pick<Photo, 'caption' | 'features' | 'glances'>;

export interface ModelStatus {
  name: string;
  bytes: number;
  /** What is still to be downloaded. */
  missingBytes: number;
}

export const writeRequestSchema = z.object({
  /** In the story's order. A part that is `kept` is read as it is, and the others are written. */
  photos: z.array(
    z.object({
      id: idSchema,
      features: z.array(featureSchema),
      kept: z.string().nullable(),
      told: partSchema.nullable(),
    }),
  ),
  telling: tellingSchema,
  seed: z.int(),
});
export type WriteRequest = z.infer<typeof writeRequestSchema>;

export type WordKind = 'subject' | 'object' | 'adjective';

/** The relational generator's list L. */
export type FeatureList = Record<WordKind, string[]>;

/** A passage of the corpus. The pieces join with nothing between them; one with `was` replaced that word. */
export type Passage = { text: string; was?: string }[];

export interface Corpus {
  list: FeatureList;
  passages: Passage[];
}

export type WrittenPart = Part & { id: string };

/** Sent with progress: the corpus once, then a part again each time that it grows by a sentence. */
export type StoryNews = { corpus: Corpus } | { part: WrittenPart };

export interface WriteResult {
  title: string;
  corpus: Corpus;
  parts: WrittenPart[];
}

export function isEditedByAuthor({ text, photo }: Frame): boolean {
  return text.trim() !== '' && text !== photo?.told?.text;
}

/** Asks for the parts that `wanted` picks, but never for one that the author has edited. */
export function writeRequest(
  project: Project,
  seed: number,
  wanted: (frame: Frame) => boolean = () => true,
): WriteRequest {
  const photos = framesInOrder(project).flatMap((frame) => {
    const { id, text, photo } = frame;
    if (!photo) return [];
    const asWritten = wanted(frame) ? null : text && (photo.told?.draft ?? '');
    return [
      { id, features: photo.features, told: photo.told, kept: isEditedByAuthor(frame) ? text : asWritten },
    ];
  });
  return { photos, telling: settingsOf(project).telling, seed };
}

/** The frame with its new part, unless the author has typed in it meanwhile. */
export function withPart(frame: Frame, { text, draft, plot }: Part): Frame {
  if (!frame.photo || isEditedByAuthor(frame)) return frame;
  return { ...frame, text, photo: { ...frame.photo, told: { text, draft, plot } } };
}
