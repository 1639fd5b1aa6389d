import { z } from 'zod';
import { POSES, PRONOUNS } from '../vocabulary';
import { colourSchema, idSchema, imageSchema } from './basics';

// prettier-ignore
export const KINDS = [
  'human', 'robot', 'monster', 'alien', 'ghost', 'dragon', 'dinosaur', 'unicorn',
  'hare', 'mouse', 'squirrel', 'monkey', 'bear', 'frog', 'cat', 'dog', 'fox', 'wolf', 'hyena', 'lion', 'tiger',
  'pig', 'warthog', 'goat', 'sheep', 'cow', 'horse', 'zebra', 'deer', 'giraffe', 'elephant', 'hippo',
  'crocodile', 'tortoise', 'snake', 'bird', 'owl', 'hen', 'duck', 'penguin', 'fish', 'spider', 'insect',
  'leopard', 'donkey', 'camel', 'rhino', 'crab', 'octopus',
] as const;
export type Kind = (typeof KINDS)[number];

export const AGES = ['toddler', 'child', 'teen', 'adult', 'old'] as const;
export const BUILDS = ['average', 'thin', 'stout', 'tall', 'short'] as const;

// prettier-ignore
export const HAIRS = [
  'short', 'cropped', 'spiky', 'curly', 'afro', 'locs', 'bald', 'bob', 'long', 'ponytail', 'pigtails', 'braids',
  'bun', 'puffs', 'hijab', 'headwrap', 'turban', 'cap', 'crown', 'pointedHat',
] as const;

// prettier-ignore
export const OUTFITS = [
  'tshirt', 'jumper', 'shorts', 'dress', 'skirt', 'coat', 'suit', 'robe', 'sari', 'pyjamas', 'overalls',
  'apron', 'labCoat', 'uniform', 'spacesuit', 'cape',
] as const;

export const puppetSchema = z.object({
  kind: z.enum(KINDS),
  age: z.enum(AGES),
  build: z.enum(BUILDS),
  /** Skin, fur, feathers or metal. */
  skin: colourSchema,
  hair: z.enum(HAIRS),
  hairColour: colourSchema,
  outfit: z.enum(OUTFITS),
  /** The outfit's main colour; a creature wears it as a scarf or collar. */
  topColour: colourSchema,
  bottomColour: colourSchema,
  glasses: z.boolean(),
  beard: z.boolean(),
  wheelchair: z.boolean(),
});
export type Puppet = z.infer<typeof puppetSchema>;

export const characterSchema = z.object({
  id: idSchema,
  name: z.string().min(1),
  aliases: z.array(z.string()).default([]),
  pronoun: z.enum(PRONOUNS),
  /** The story's "I". */
  narrator: z.boolean().default(false),
  /** Many people under one name, such as "the villagers". */
  crowd: z.boolean().default(false),
  /** A species that the text names and no puppet shows, so that the author can be told. */
  unknownKind: z.string().nullable().default(null),
  /** Until the author edits a character, the text may still redescribe or drop it. */
  edited: z.boolean().default(false),
  puppet: puppetSchema,
  /** The author's own art, which takes the puppet's place. */
  drawings: z.array(z.object({ pose: z.enum(POSES), image: imageSchema })).default([]),
});
export type Character = z.infer<typeof characterSchema>;
