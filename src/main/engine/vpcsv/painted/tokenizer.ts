import type { Pixels } from '../../../images';
import { compile, type Device, type Program, type Weights } from '../../tensor';
import { cellsOf, frameSize, type Preset } from './presets';
import { VqVae } from './vq-vae';

/** A taught VQ-VAE. A token's value is its code's index plus one, since 0 is [EMPTY]. */
export class Tokenizer {
  private constructor(
    private readonly preset: Preset,
    private readonly encoder: Program,
    private readonly decoder: Program,
  ) {}

  static async of(preset: Preset, weights: Weights, device: Device): Promise<Tokenizer> {
    const encoder = await compile(
      (g) => {
        const network = new VqVae(g, preset, 1);
        return { codes: network.encode(network.patches()).indices.add(1) };
      },
      weights,
      device,
    );
    const decoder = await compile(
      (g) => ({
        pixels: new VqVae(g, preset, 1).picture(g.input('codes', [1, cellsOf(preset)], 'int32').sub(1)),
      }),
      weights,
      device,
    );
    return new Tokenizer(preset, encoder, decoder);
  }

  async encode(pixels: Uint8Array): Promise<number[]> {
    const { codes = [] } = await this.encoder.run({ pixels: new Float32Array(pixels) });
    return [...codes];
  }

  async decode(codes: readonly number[]): Promise<Pixels> {
    const { pixels = [] } = await this.decoder.run({ codes: Int32Array.from(codes) });
    return { data: new Uint8Array(new Uint8ClampedArray(pixels).buffer), ...frameSize(this.preset) };
  }

  async dispose(): Promise<void> {
    await this.encoder.dispose();
    await this.decoder.dispose();
  }
}
