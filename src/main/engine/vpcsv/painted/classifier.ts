/** A multi-label classifier on frozen ResNet features, and Grad-CAM through it. */
import { RGB } from '../../../images';
import { featureWidth, RESNET_STRIDE, resNetFeatures, type ResNetStages } from '../../pretrained/resnet';
import {
  compile,
  concat,
  where,
  type Device,
  type Graph,
  type Program,
  type Value,
  type Weights,
} from '../../tensor';
import { Layers } from '../layers';
import { range, unstack } from './batches';
import { cellsOf, type Grid } from './presets';

const HIDDEN_WIDTH = 64;
/** A label is about as likely as not once this share of the cells vote for it. */
const ENOUGH_CELLS = 0.045;
/** Cells start out voting against. */
const PRIOR_LOGIT = -2;

/** How frames are looked at. */
export interface Sight extends Grid {
  stages: ResNetStages;
}

/** Gives a frame's ResNet features, [cells, featureWidth]. */
export class Backbone {
  private constructor(private readonly program: Program) {}

  static async of(
    { rows, columns, patch, stages }: Sight,
    resNet: Weights,
    device: Device,
  ): Promise<Backbone> {
    const network = (g: Graph): Record<string, Value> => {
      // Small patches are enlarged, so that the features have the token grid's cells.
      const times = RESNET_STRIDE / patch;
      const pixels = g
        .input('pixels', [rows * patch, 1, columns * patch, 1, RGB])
        .broadcastTo([1, times, 1, times, 1])
        .reshape([1, rows * RESNET_STRIDE, columns * RESNET_STRIDE, RGB]);
      return { features: resNetFeatures(g, pixels, stages) };
    };
    return new Backbone(await compile(network, resNet, device));
  }

  async features(pixels: Uint8Array): Promise<Float32Array> {
    return (await this.program.run({ pixels: new Float32Array(pixels) })).features ?? new Float32Array();
  }

  dispose(): Promise<void> {
    return this.program.dispose();
  }
}

/** The `features` input, each cell's at the same length. */
export function featuresInput(g: Graph, sight: Sight, frames: number): Value {
  const width = featureWidth(sight.stages);
  return g
    .input('features', [frames, cellsOf(sight), width])
    .rmsNorm(g.constant(range(width).fill(1), [width]));
}

/**
 * Each cell votes for each label, [B, cells, labels], and a label's probability is 1 − exp(−evidence). A vote is
 * at most 1, so a face cannot carry the label alone, and the classifier learns the whole figure.
 */
function classify(
  g: Graph,
  sight: Sight,
  frames: number,
  labels: number,
): { votes: Value; evidence: Value; probabilities: Value } {
  const layers = new Layers(g, 1);
  const hidden = layers.linear('classifier.hidden', featuresInput(g, sight, frames), HIDDEN_WIDTH).relu();
  const votes = layers.linear('classifier.votes', hidden, labels).add(PRIOR_LOGIT).sigmoid();
  const evidence = votes.mean(1).mul(Math.LN2 / ENOUGH_CELLS);
  return { votes, evidence, probabilities: evidence.neg().exp().neg().add(1) };
}

/** Binary cross-entropy against the `labels` input. */
export function classifierLoss(g: Graph, sight: Sight, frames: number, labels: number): Value {
  const { evidence, probabilities } = classify(g, sight, frames, labels);
  const present = g.input('labels', [frames, labels]).greater(0);
  return where(present, probabilities.add(1e-6).log().neg(), evidence).mean();
}

/** Each channel of the last map counts by the mean gradient of the label's score. Gives [labels, cells], each at most 1. */
function gradCam(g: Graph, map: Value, scores: Value): Value {
  const heats = range(scores.shape[1] ?? 0).map((label) => {
    const [gradient = map] = g.gradients(scores.slice(1, label, label + 1), [map]);
    return map.matmul(gradient.mean(1).reshape([-1, 1])).reshape([1, -1]);
  });
  const heat = concat(heats, 0).relu();
  return heat.div(heat.max(-1, true).add(1e-12));
}

export interface Sighting {
  /** For each label. */
  probabilities: number[];
  heats: Float32Array[];
}

export class Classifier {
  private constructor(
    private readonly program: Program,
    private readonly labels: number,
  ) {}

  static async of(sight: Sight, labels: number, weights: Weights, device: Device): Promise<Classifier> {
    const network = (g: Graph): Record<string, Value> => {
      const { votes, evidence, probabilities } = classify(g, sight, 1, labels);
      return { probabilities, heats: gradCam(g, votes, evidence) };
    };
    return new Classifier(await compile(network, weights, device), labels);
  }

  async look(features: Float32Array): Promise<Sighting> {
    const { probabilities = [], heats = new Float32Array() } = await this.program.run({ features });
    return { probabilities: [...probabilities], heats: unstack(heats, this.labels) };
  }

  dispose(): Promise<void> {
    return this.program.dispose();
  }
}
