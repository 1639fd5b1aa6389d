/** Every network of the application, at small size. The language models' decoders are in state.test.ts. */
import { describe, expect, it } from 'vitest';
import { smolVlmEncoder } from '../../../src/main/engine/pretrained/smolvlm';
import { lossNetwork } from '../../../src/main/engine/storygen/lora';
import { Trainer, Weights, type Network } from '../../../src/main/engine/tensor';
import { CUTOUT } from '../../../src/main/engine/vpcsv/cutout/codebook';
import { Bench } from '../../../src/main/engine/vpcsv/painted/judging/bench';
import { paintFrames } from '../../../src/main/engine/vpcsv/painted/judging/attempts';
import { teachCaptioner, teachMatcher } from '../../../src/main/engine/vpcsv/painted/judging/readers';
import { PRESETS } from '../../../src/main/engine/vpcsv/painted/presets';
import { renderStories } from '../../../src/main/engine/vpcsv/painted/rendered/stories';
import { PaintedWorld } from '../../../src/main/engine/vpcsv/painted/world';
import { OPTIMISER } from '../../../src/main/engine/vpcsv/training';
import { Transformer } from '../../../src/main/engine/vpcsv/transformer';
import { blocks, device, toyEncoder } from '../painted/support';
import { narrowed, taught } from '../painted/taught';
import { HAS_SOFTWARE_GPU } from '../support/gpu';
import { evaluate } from '../tensor/evaluate';
import { keepDriverLoaded, noiseFor, NoisyWeights, shadowOnGpu, SMALL_LLAMA } from './support';

const { signal } = new AbortController();

async function step(network: Network, weights: Weights): Promise<void> {
  const trainer = new Trainer(weights, device, OPTIMISER);
  await trainer.step('', network, noiseFor(network), 0.01);
  await trainer.dispose();
}

describe.runIf(HAS_SOFTWARE_GPU)('WebGPU agrees with the CPU on', { timeout: 300_000 }, () => {
  keepDriverLoaded();

  it('the cut-out world: staging, and a step of teaching or learning', async () => {
    const outputs = shadowOnGpu();
    const config = { width: 8 * CUTOUT.scopes.length, textLayers: 1, tokenLayers: 1 };
    const sizes = { windows: 1, words: 8, tokens: 8, passes: 1 };
    const staging: Network = (g) => {
      const transformer = new Transformer(g, config, CUTOUT, sizes);
      return transformer.decode(transformer.encode());
    };
    await evaluate(staging, noiseFor(staging), device);
    await step((g) => new Transformer(g, config, CUTOUT, { ...sizes, passes: 2 }).loss(), Weights.random(1));
    expect(outputs).toEqual(
      expect.arrayContaining([...CUTOUT.fields.map(({ name }) => name), 'gradientNorm']),
    );
  });

  it.each(['quick', 'full', 'paper'] as const)(
    'a painted world (%s): its tokenizer, teaching and painting',
    async (name) => {
      const outputs = shadowOnGpu();
      const transformer = { width: 8 * PRESETS[name].scopes.length, textLayers: 1, tokenLayers: 1 };
      const preset = narrowed(PRESETS[name], {
        columns: 4,
        rows: 2,
        transformer,
        batchSize: 48,
        dropout: 0.1,
      });
      const { weights, frames } = await taught(preset, 1);
      const world = await PaintedWorld.of(weights, toyEncoder, device);
      await paintFrames(world, frames.slice(0, 1), signal);
      await world.dispose();
      expect(outputs).toEqual(expect.arrayContaining(['reconstruction', 'codes', 'loss', 'code', 'pixels']));
    },
  );

  it('ResNet, the classifier with Grad-CAM, and the judges, taught and asked', async () => {
    const outputs = shadowOnGpu();
    const grid = narrowed(PRESETS.quick, { columns: 4, rows: 2 });
    const real = renderStories(blocks(grid), grid, { stories: 1, seed: 'test' });
    const bench = await Bench.of(grid, real, 2, { resNet: new NoisyWeights(), device, signal });
    const [{ features, caption }] = bench.frames;
    await (await bench.classifier(2, () => [0], 1)).look(features);
    const [captioner, matcher] = [await teachCaptioner(bench, 1), await teachMatcher(bench, 1)];
    await Promise.all([captioner(features), matcher.picture(features), matcher.text(caption)]);
    await bench.dispose();
    expect(outputs).toEqual(expect.arrayContaining(['features', 'heats', 'logits', 'vector']));
    expect(outputs.filter((name) => name === 'gradientNorm')).toHaveLength(3);
  });

  it('the captioner’s picture encoder', async () => {
    const outputs = shadowOnGpu();
    const network: Network = (g) => smolVlmEncoder(g, { side: 64, layers: 1, width: 128, hiddenWidth: 64 });
    const pixels = Float32Array.from(noiseFor(network).pixels, (noise) => noise * 1000);
    await evaluate(network, { pixels }, device, new NoisyWeights());
    expect(outputs).toEqual(['embeddings']);
  });

  it('a step of the writer’s LoRA', async () => {
    const outputs = shadowOnGpu();
    await step(lossNetwork(8, SMALL_LLAMA), new NoisyWeights());
    expect(outputs).toContain('gradientNorm');
  });
});
