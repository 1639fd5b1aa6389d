/** The keys and values of the tokens that left-to-right decoding has passed, and where those tokens sit. */
import type { Feeds } from '../tensor';
import { LAST_RANK } from './feeds';
import type { TransformerConfig } from './transformer';

const POSITIONS = ['tokenFrames', 'tokenSeats', 'tokenTracks', 'tokenRanks'];

export class KeyValueCache {
  /** Each is [rows, room, width]: a row for each head, or one row of positions. */
  private readonly stores: { name: string; rows: number; data: Float32Array | Int32Array }[];
  private length = 0;

  constructor(
    { width, tokenLayers }: TransformerConfig,
    heads: number,
    private readonly room: number,
  ) {
    const attentions = Array.from({ length: tokenLayers }, (_, layer) => `token.${layer}.attention`);
    this.stores = [
      // An empty place ranks last, so nothing attends to it.
      ...POSITIONS.map((name) => ({
        name,
        rows: 1,
        data: new Int32Array(room).fill(name === 'tokenRanks' ? LAST_RANK : 0),
      })),
      ...attentions
        .flatMap((name) => [`${name}.keys`, `${name}.values`])
        .map((name) => ({ name, rows: heads, data: new Float32Array(room * width) })),
    ];
  }

  get feeds(): Feeds {
    const stores = this.stores.map(({ name, data }) => [`past.${name}`, data] as const);
    return { ...Object.fromEntries(stores), 'past.length': Int32Array.of(this.length) };
  }

  /** Takes one token's inputs and outputs. */
  append(step: Feeds): void {
    for (const { name, rows, data } of this.stores) {
      const width = data.length / this.room / rows;
      for (let row = 0; row < rows; row++) {
        data.set(
          step[name]?.subarray(row * width, (row + 1) * width) ?? [],
          (row * this.room + this.length) * width,
        );
      }
    }
    this.length++;
  }
}
