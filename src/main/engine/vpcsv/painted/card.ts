/** What a painted world's weights say of themselves. It may come from anybody's file, so it is checked. */
import { z } from 'zod';
import { pointSchema } from '../../../../shared/document/basics';
import { stagedSchema } from '../../../../shared/document/painting';
import { MOST_CHARACTERS } from '../../../../shared/teaching/names';
import { Weights } from '../../tensor';
import type { ModelCard } from '../model';
import { presetSchema } from './presets';

const lengthOr = (usual: number): z.ZodDefault<z.ZodNumber> => z.number().positive().default(usual);

const paintedCardSchema = z.object({
  preset: presetSchema,
  /** `topTokens` are the ten codes that a character's plans most often hold. */
  cast: z.array(z.object({ name: z.string().min(1), topTokens: z.array(z.int()) })).max(MOST_CHARACTERS),
  /** The characters' middles and sizes in some taught frames, in cells. A new plan starts from one of these. */
  layouts: z.array(z.array(pointSchema.extend({ width: lengthOr(5), height: lengthOr(8) }))),
  /** It was told the spot of each figure that was rendered for it, and so paints figures on such spots. */
  hasSpots: z.boolean().default(false),
  /** Its taught figures are sound, so a painted one that is not is worth another try. */
  mends: z.boolean().default(false),
  staged: stagedSchema.nullable(),
  gamma: z.number(),
  /** How long each network was trained. */
  training: z.record(z.string(), z.object({ steps: z.number(), seconds: z.number() })),
});
export type PaintedCard = z.infer<typeof paintedCardSchema>;

export function cardOf({ metadata }: Weights): PaintedCard {
  try {
    return paintedCardSchema.parse(JSON.parse(metadata.painted ?? ''));
  } catch (cause) {
    throw new Error('These weights are not a painted world that this version can read.', { cause });
  }
}

/** Joins a world's networks into one set of weights. */
export function worldWeights(card: PaintedCard, networks: readonly Weights[]): Weights {
  const model: ModelCard = { config: card.preset.transformer, withheld: {} };
  const tensors = new Map(networks.flatMap((network) => [...network.tensors]));
  return new Weights(tensors, { painted: JSON.stringify(card), card: JSON.stringify(model) });
}
