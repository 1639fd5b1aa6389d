/** Turns a token's state into each field's logits. B, L, N and P are as in the transformer. */
import { addAt, oneHot, where, type Graph, type Value } from '../tensor';
import { TEXT_WIDTH, type Field } from './codebook';
import { GAIN, type Inputs } from './inputs';
import type { Layers } from './layers';

/** Names that one value of a field can be pointed at by. */
export const NAMES_PER_VALUE = 2;

/** Keeps a vote's exponential in range. */
const LOUDEST_VOTE = 12;

export class Heads {
  constructor(
    private readonly g: Graph,
    private readonly layers: Layers,
    private readonly inputs: Inputs,
  ) {}

  /** As [B, P·N, size]. Any head can copy the value that its token had in the frame before. */
  logits(field: Field, x: Value, text: Value): Value {
    const { layers } = this;
    const { windows: B, tokens: N } = this.inputs.sizes;
    const name = `head.${field.name}`;
    const previous = this.inputs.eachPass(this.g.input(`previous.${field.name}`, [B, N], 'int32'), 1);
    const lasting = (logits: Value): Value => addAt(logits, previous, layers.linear(`${name}.lasts`, x, 1));
    const logits = layers.linear(name, x, field.size);
    if (field.namesSeat) return lasting(logits).add(this.pointAtSeats(name, x, text));
    if (!field.names) return lasting(logits);

    // A value that was never taught has only its names to go by; training hides some to practise that.
    const taught = this.g.input(`taught.${field.name}`, [field.size]).greater(0);
    return lasting(where(taught, logits, layers.linear(`${name}.untaught`, x, 1))).add(
      this.pointAtWords(field, x, text, taught),
    );
  }

  /**
   * Each word votes for the values that it stands for, and each token chooses whose votes to count. Summing
   * odds, not logits, lets one word of a long page decide, and sends the gradient straight to that word.
   */
  private pointAtWords(field: Field, x: Value, text: Value, taught: Value): Value {
    const { layers } = this;
    const name = `head.${field.name}.pointer`;
    const gain = (kind: string): Value => layers.linear(`${name}.${kind}`, text, 1).add(1).mul(GAIN);
    const { firstCue, size } = field;
    let votes = layers
      .linear(`${name}.votes`, text, size)
      .mul(taught.toFloat())
      .add(this.likeness(field).mul(gain('likeness')));
    if (firstCue !== undefined) {
      const cues = this.inputs.wordFlags().slice(2, firstCue, firstCue + size);
      votes = votes.add(cues.mul(gain('cue')));
    }
    const odds = votes.div(LOUDEST_VOTE).tanh().mul(LOUDEST_VOTE).exp();
    return this.attendToWords(name, x, text).matmul(odds).log();
  }

  /** Each token's shares of its own frame's words, as [B, P·N, L]. */
  private attendToWords(name: string, x: Value, text: Value): Value {
    const scores = this.layers.match(name, x, text);
    return scores.add(this.inputs.textBias(`${name}.ties`, 1).reshape([...scores.shape])).softmax();
  }

  /** How near each word's meaning is to a name of each value, from 0 to 1, as [B, L, size]. */
  private likeness({ name, size }: Field): Value {
    const names = this.g.input(`names.${name}`, [size * NAMES_PER_VALUE, TEXT_WIDTH]).transpose([1, 0]);
    const cosines = this.inputs.meanings().matmul(names);
    const nearest = cosines.reshape([...cosines.shape.slice(0, 2), size, NAMES_PER_VALUE]).max(-1, false);
    // Unrelated words have cosines up to about 0.4.
    return nearest.sub(0.4).relu().div(0.6);
  }

  /** Matches the frame's other tokens, and points at the words that mention them. */
  private pointAtSeats(name: string, x: Value, text: Value): Value {
    const { windows: B, tokens: N, passes: P } = this.inputs.sizes;
    const tokens = x.reshape([B * P, N, -1]);
    const frames = this.inputs.tokenFrames();
    const ownFrame = frames.reshape([B, 1, N, 1]).equal(frames.reshape([B, 1, 1, N]));
    const scores = this.layers.match(`${name}.pointer`, tokens, tokens).reshape([B, P, N, N]);
    const mentioned = this.attendToWords(`${name}.words`, x, text).matmul(
      this.inputs.tie(0).transpose([0, 2, 1]),
    );
    const seats = oneHot(this.g.input('tokenSeats', [B, N], 'int32'), this.inputs.codebook.seats);
    return scores
      .mul(ownFrame.toFloat())
      .reshape([B, P * N, N])
      .add(mentioned.mul(this.layers.linear(`${name}.gain`, x, 1).add(1).mul(GAIN)))
      .matmul(seats);
  }
}
