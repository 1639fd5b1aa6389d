/** The frozen ResNet-18 that the character classifiers look through, up to its third stage. */
import { readFile } from 'node:fs/promises';
import { concat, convolve, maxPool, Weights, type Graph, type Value } from '../tensor';
import { downloadModelFile, type DownloadOptions, type ModelFile } from './download';

const RESNET: ModelFile = {
  repo: 'timm/resnet18.a1_in1k',
  revision: '491b427b45c94c7fb0e78b5474cc919aff584bbf',
  path: 'model.safetensors',
  size: 46_807_446,
  sha256: '80c49dee3da4822c009c5a7fe591e9223c5a2cfcf95a4067ca4dfb5a7b89c612',
};

/** Pixels to one cell of the features. */
export const RESNET_STRIDE = 16;

const STAGE_WIDTHS = { 1: 64, 2: 128, 3: 256 };

/** Early stages see little beyond their own cell; later ones know more of what they see. */
export type ResNetStages = readonly (keyof typeof STAGE_WIDTHS)[];

export const featureWidth = (stages: ResNetStages): number =>
  stages.reduce((sum, stage) => sum + STAGE_WIDTHS[stage], 0);

/** A strided kernel is centred on its window's corner; moving the picture this far centres the features on their cells. */
const CENTRING = 3;
const IMAGENET = { mean: [0.485, 0.456, 0.406], deviation: [0.229, 0.224, 0.225] };
const BATCH_NORM_EPSILON = 1e-5;
const STORED = { fill: 0 };

export async function loadResNet(modelsFolder: string, options: DownloadOptions = {}): Promise<Weights> {
  return Weights.fromSafetensors(await readFile(await downloadModelFile(RESNET, modelsFolder, options)));
}

/** From RGB bytes [N, H, W, 3] to the stages' means over each cell, [N, H/16 · W/16, featureWidth]. */
export function resNetFeatures(g: Graph, pixels: Value, stages: ResNetStages): Value {
  const normalised = (
    conv: string,
    norm: string,
    x: Value,
    width: number,
    side: number,
    stride: number,
  ): Value => {
    const stored = (part: string): Value =>
      g.weight(`${norm}.${part}`, [width], STORED).reshape([width, 1, 1]);
    const scale = stored('weight').div(stored('running_var').add(BATCH_NORM_EPSILON).sqrt());
    const kernels = g.weight(`${conv}.weight`, [width, x.shape[1] ?? 0, side, side], STORED);
    const maps = convolve(x, kernels.mul(scale.reshape([width, 1, 1, 1])), {
      stride,
      padding: (side - 1) / 2,
    });
    return maps.add(stored('bias').sub(stored('running_mean').mul(scale)));
  };
  const block = (name: string, x: Value, width: number, stride: number): Value => {
    const first = normalised(`${name}.conv1`, `${name}.bn1`, x, width, 3, stride).relu();
    const second = normalised(`${name}.conv2`, `${name}.bn2`, first, width, 3, 1);
    const shortcut =
      stride === 1 ? x : normalised(`${name}.downsample.0`, `${name}.downsample.1`, x, width, 1, stride);
    return second.add(shortcut).relu();
  };
  const stage = (name: string, x: Value, width: number, stride: number): Value =>
    block(`${name}.1`, block(`${name}.0`, x, width, stride), width, 1);

  const perChannel = (values: number[]): Value => g.constant(values, [3, 1, 1]).mul(255);
  const pictures = pixels
    .transpose([0, 3, 1, 2])
    .sub(perChannel(IMAGENET.mean))
    .div(perChannel(IMAGENET.deviation));
  const centred = [2, 3].reduce(
    (x, axis) => x.slice(axis, CENTRING, x.shape[axis] ?? 0).pad(axis, 0, CENTRING),
    pictures,
  );
  const stem = maxPool(normalised('conv1', 'bn1', centred, 64, 7, 2).relu(), 3, { stride: 2, padding: 1 });
  const first = stage('layer1', stem, STAGE_WIDTHS[1], 1);
  const second = stage('layer2', first, STAGE_WIDTHS[2], 2);
  const maps = { 1: first, 2: second, 3: stage('layer3', second, STAGE_WIDTHS[3], 2) };

  const cellMeans = (map: Value): Value => {
    const side = (map.shape[2] ?? 0) / (maps[3].shape[2] ?? 1);
    const box = g.constant(Array<number>(side ** 2).fill(side ** -2), [1, 1, side, side]);
    const means =
      side === 1 ? map : convolve(map.reshape([-1, 1, ...map.shape.slice(2)]), box, { stride: side });
    return means.reshape([...map.shape.slice(0, 2), -1]);
  };
  return concat(
    stages.map((index) => cellMeans(maps[index])),
    1,
  ).transpose([0, 2, 1]);
}
