/** A project is a few tables of records, each keyed by its id. Records are never changed in place. */
import { z } from 'zod';
import { ASPECTS, LOOKS, PLACES, type Aspect } from '../vocabulary';
import { idSchema, imageSchema } from './basics';
import { characterSchema } from './character';
import { frameSchema, takeSchema, type Frame } from './frame';
import { pageSetupSchema } from './page-setup';
import { paintSettingsSchema } from './painting';
import { tellingSchema } from './photo';

export const settingsSchema = z.object({
  id: z.literal('project').default('project'),
  title: z.string().default(''),
  author: z.string().default(''),
  seed: z.int().default(1),
  /** The cut-out world's weights as they have learned from this project's corrections. */
  learned: imageSchema.pick({ hash: true }).nullable().default(null),
  look: z.enum(LOOKS).default('colour'),
  aspect: z.enum(Object.keys(ASPECTS) as Aspect[]).default('16:9'),
  pages: pageSetupSchema.prefault({}),
  painting: paintSettingsSchema.prefault({}),
  telling: tellingSchema.prefault({}),
});
export type Settings = z.infer<typeof settingsSchema>;

/** A named place, such as "Turtle's house": a variant of a starter place, or the author's picture. */
export const locationSchema = z.object({
  id: idSchema,
  name: z.string().min(1),
  place: z.enum(PLACES),
  variant: z.int().min(0).default(0),
  image: imageSchema.nullable().default(null),
});
export type Location = z.infer<typeof locationSchema>;

export const MOST_METRES = 500;

/** What the author has picked, drawn or dropped for a noun. */
export const ownPropSchema = z.object({
  id: idSchema,
  name: z.string().min(1),
  /** A picture, or the name of the catalogue's prop that stands in. */
  art: z.union([imageSchema, z.string()]),
  metres: z.number().positive().max(MOST_METRES).default(0.5),
});
export type OwnProp = z.infer<typeof ownPropSchema>;

export const TABLES = {
  settings: settingsSchema,
  characters: characterSchema,
  locations: locationSchema,
  props: ownPropSchema,
  frames: frameSchema,
  takes: takeSchema,
} as const;
export type Table = keyof typeof TABLES;
export type Row<T extends Table> = z.infer<(typeof TABLES)[T]>;

export type Project = { readonly [T in Table]: Readonly<Record<string, Row<T>>> };

/** All that drawing a frame needs to know of its project. */
export type Wardrobe = Pick<Project, 'characters' | 'locations' | 'props'>;

const DEFAULT_SETTINGS = settingsSchema.parse({});

export function emptyProject(): Project {
  return { settings: {}, characters: {}, locations: {}, props: {}, frames: {}, takes: {} };
}

export function settingsOf(project: Project): Settings {
  return project.settings.project ?? DEFAULT_SETTINGS;
}

/** The pictures and weights that any of these records refers to. */
export function hashesIn(records: Partial<Project>): string[] {
  return [...new Set(JSON.stringify(records).match(/(?<="hash":")[0-9a-f]{64}/g))];
}

export function framesInOrder(project: Project): Frame[] {
  return Object.values(project.frames).sort((a, b) => (a.order < b.order ? -1 : 1));
}
