/** The cut-out world: its weights and its text encoder, and how they stage one frame. */
import { readFile } from 'node:fs/promises';
import type { Wardrobe } from '../../../../shared/document/project';
import type { Staging } from '../../../../shared/document/staging';
import { Weights, type Device } from '../../tensor';
import type { TokenFrame } from '../codebook';
import { nameFeeds } from '../feeds';
import { Model } from '../model';
import { sample, type Sampling } from '../sampler';
import type { TextEncoder } from '../text';
import type { Beat } from './candidates';
import { CUTOUT } from './codebook';
import { stagingOf } from './staging';
import { recognising, tokenFrame, type CutoutFrame, type Showing } from './tokens';

export const SHIPPED_WEIGHTS = 'worlds/cutout.safetensors';

export class CutoutWorld {
  private constructor(
    readonly model: Model,
    readonly encoder: TextEncoder,
  ) {}

  static async of(weights: Weights, encoder: TextEncoder, device: Device): Promise<CutoutWorld> {
    const names = await nameFeeds(CUTOUT, (word) => encoder.embed(word));
    return new CutoutWorld(new Model(CUTOUT, weights, names, device), encoder);
  }

  static async load(file: string, encoder: TextEncoder, device: Device): Promise<CutoutWorld> {
    return CutoutWorld.of(Weights.fromSafetensors(await readFile(file)), encoder, device);
  }

  /** Stages the last of `beats` after the drawn frames before it, keeping what it is `showing`. */
  async stage(
    beats: readonly Beat[],
    showing: Showing,
    wardrobe: Wardrobe,
    sampling: Sampling,
  ): Promise<Staging> {
    const seen = beats.filter((beat) => beat.staging ?? beat === beats.at(-1));
    const context: TokenFrame[] = [];
    for (let count = 1; count < seen.length; count++) {
      context.push(await this.tokensOf(seen.slice(0, count), 'all', wardrobe));
    }
    const frame = await this.tokensOf(seen, showing, wardrobe);
    await sample(this.model, [...context, frame], sampling);
    return stagingOf(frame, seen.at(-1)?.staging ?? null, showing);
  }

  private async tokensOf(beats: Beat[], showing: Showing, wardrobe: Wardrobe): Promise<CutoutFrame> {
    const frame = await tokenFrame(beats, showing, wardrobe, this.encoder);
    return recognising(frame, this.model.card.familiar ?? [], this.encoder);
  }
}
