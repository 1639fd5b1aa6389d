/** Brings a stored world up to today's network. */
import type { Weights } from '../../tensor';
import { TOKEN_BITS, tokenBits } from '../transformer';
import { cardOf } from './card';
import { paintedCodebook, TOKEN_FLAGS } from './codebook';

/** A flag that is newer than the world gets an embedding of zeros, and so changes nothing that it paints. */
export function upgraded(weights: Weights): Weights {
  const stored = weights.tensors.get(TOKEN_BITS);
  const [rows = 0, width = 0] = stored?.shape ?? [];
  const missing = tokenBits(paintedCodebook(cardOf(weights).preset)) - rows;
  if (!stored || missing <= 0 || missing > TOKEN_FLAGS.count) return weights;
  const known = (TOKEN_FLAGS.count - missing) * width;
  const data = new Float32Array((rows + missing) * width);
  data.set(stored.data.subarray(0, known));
  data.set(stored.data.subarray(known), TOKEN_FLAGS.count * width);
  weights.tensors.set(TOKEN_BITS, { shape: [rows + missing, width], data });
  return weights;
}
