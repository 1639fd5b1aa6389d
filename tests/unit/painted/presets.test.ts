import { expect, test } from 'vitest';
import { compile, Weights, type Network } from '../../../src/main/engine/tensor';
import type { StoredTensor } from '../../../src/main/engine/tensor/safetensors';
import { alignmentLoss } from '../../../src/main/engine/vpcsv/alignment';
import { storyFeeds, tokenFeeds, tokensOf } from '../../../src/main/engine/vpcsv/feeds';
import { inOrder, shownAfter } from '../../../src/main/engine/vpcsv/left-to-right';
import { mean } from '../../../src/main/engine/vpcsv/metrics';
import { Model } from '../../../src/main/engine/vpcsv/model';
import { cardOf } from '../../../src/main/engine/vpcsv/painted/card';
import { paintedCodebook, TOKEN_FLAGS } from '../../../src/main/engine/vpcsv/painted/codebook';
import { ABLATION_PRESET, ablationRows } from '../../../src/main/engine/vpcsv/painted/judging/ablation';
import { paintFrames } from '../../../src/main/engine/vpcsv/painted/judging/attempts';
import { PRESETS } from '../../../src/main/engine/vpcsv/painted/presets';
import { runPhase } from '../../../src/main/engine/vpcsv/painted/teach/phase';
import { type Observer } from '../../../src/main/engine/vpcsv/painted/teach/teach';
import { tokenizerCourse } from '../../../src/main/engine/vpcsv/painted/teach/tokenizer-course';
import { upgraded } from '../../../src/main/engine/vpcsv/painted/upgrade';
import { windowFor } from '../../../src/main/engine/vpcsv/painted/windows';
import { readCaption } from '../../../src/main/engine/vpcsv/painted/words';
import { PaintedWorld } from '../../../src/main/engine/vpcsv/painted/world';
import { TOKEN_BITS, Transformer } from '../../../src/main/engine/vpcsv/transformer';
import { evaluate } from '../tensor/evaluate';
import { expectClose } from '../support/numbers';
import { temporaryFolder } from '../support/folder';
import { device, toyEncoder, workshop } from './support';
import { CAST, narrowed, taught } from './taught';

test.each([
  ['quick', narrowed(PRESETS.quick)],
  ['full', narrowed(PRESETS.full)],
  ['paper', narrowed(PRESETS.paper)],
])('%s trains and samples', async (_, preset) => {
  const losses: number[] = [];
  const { weights, frames } = await taught(preset, 40, workshop(), {
    afterStep: ({ loss }) => void losses.push(loss),
  });
  expect(mean(losses.slice(-10))).toBeLessThan(0.8 * mean(losses.slice(0, 10)));

  const world = await PaintedWorld.of(
    Weights.fromSafetensors(weights.toSafetensors('F16')),
    toyEncoder,
    device,
  );
  const attempts = await paintFrames(world, frames.slice(0, 5), new AbortController().signal);
  expect(attempts).toHaveLength(5);
  for (const { codes, owners, pixels, real } of attempts) {
    expect(codes.every((code) => code >= 1 && code <= preset.codes)).toBe(true);
    expect(pixels).toHaveLength(real.pixels.length);
    const named = real.figures.map(({ character }) => character + 1);
    if (preset.ownerMap) expect(new Set(owners.filter(Boolean))).toEqual(new Set(named));
  }
});

test('teaching that keeps the codes changes the decoder alone', async () => {
  const preset = narrowed(PRESETS.paper);
  const { groundwork, frames } = await taught(preset, 0);
  const course = tokenizerCourse(preset, [frames[0].pixels], true);
  const { tensors } = await runPhase(
    { name: 'more', seconds: 2, initial: groundwork.tokenizer, ...course },
    workshop(),
  );
  const changed = [...groundwork.tokenizer.tensors]
    .filter(([name, { data }]) => data.some((value, at) => value !== tensors.get(name)?.data[at]))
    .map(([name]) => name.split('.')[1]);
  expect(changed).toContain('out');
  expect(changed.filter((part) => ['in', 'hidden', 'encoding', 'codes'].includes(part))).toEqual([]);
});

test('the ablation’s four rows take equal steps, and only those that plan leave a plan', async () => {
  const { syllabus, groundwork, frames } = await taught(narrowed(ABLATION_PRESET), 0);
  const briefly = { ...syllabus, seconds: { ...syllabus.seconds, transformer: 3 } };
  const rows = [];
  for await (const { weights, steps } of ablationRows(
    briefly,
    groundwork,
    toyEncoder,
    workshop(),
    () => undefined,
  )) {
    const world = await PaintedWorld.of(weights, toyEncoder, device);
    const [{ owners }] = await paintFrames(world, frames.slice(0, 1), new AbortController().signal);
    rows.push([steps, owners.includes(1), world.card.preset.alignment]);
  }
  expect(rows).toEqual([
    [3, false, false],
    [3, true, false],
    [3, false, true],
    [3, true, true],
  ]);
});

test('the paper preset has the published sizes, and nothing beyond the paper', () => {
  const { columns, rows, patch, codes, together, transformer, scopes } = PRESETS.paper;
  expect([columns * patch, rows * patch, columns * rows * together, codes]).toEqual([64, 64, 320, 256]);
  expect([transformer.tokenLayers, transformer.width, scopes.length]).toEqual([6, 768, 6]);
  expect(PRESETS.paper).toMatchObject({
    leftToRight: true,
    ownerMap: false,
    guidance: false,
    dropout: 0.1,
    tokenizer: { backdrops: 0 },
  });
});

test('the key-value cache gives what one pass over the whole sequence gives', async () => {
  const preset = narrowed(PRESETS.paper, { columns: 4, rows: 2 });
  const { weights, groundwork } = await taught(preset, 10);
  const codebook = paintedCodebook(preset);
  const model = new Model(codebook, weights, {}, device);
  const canvases = await Promise.all(
    groundwork.examples.slice(0, 3).map(async (example) => ({
      ...example,
      caption: await readCaption(example.caption, CAST, toyEncoder),
    })),
  );
  const window = windowFor(cardOf(weights), ['plan', 'completion'], canvases);
  const order = inOrder(codebook, window);
  const shown = new Map(order.map(({ token }, rank) => [token, shownAfter(order[rank - 1]?.token, token)]));
  const whole = await (
    await model.read(
      window.map((frame) => ({ ...frame, tokens: frame.tokens.map((token) => shown.get(token) ?? token) })),
    )
  ).predict();

  const predictNext = await model.readInOrder(window);
  for (const { token, frameIndex } of order) {
    const { code } = await predictNext(shown.get(token) ?? token, frameIndex);
    const start = tokensOf(window).indexOf(token) * code.length;
    expectClose(code, whole.code.subarray(start, start + code.length), 1e-3);
  }
});

test('attention in tiles gives what masks on all of it give', async () => {
  const preset = narrowed(PRESETS.full);
  const { weights, groundwork } = await taught(preset, 10);
  const codebook = paintedCodebook(preset);
  const canvases = await Promise.all(
    groundwork.examples.slice(0, 3).map(async (example) => ({
      ...example,
      caption: await readCaption(example.caption, CAST, toyEncoder),
    })),
  );
  const window = windowFor(cardOf(weights), ['completion'], canvases);
  // With room for a fourth frame, which is padding.
  const sizes = { windows: 1, words: 64, tokens: 4 * codebook.seats, passes: 1 };
  const feeds = {
    ...storyFeeds(codebook, [window], sizes),
    ...tokenFeeds(codebook, [tokensOf(window)], sizes),
  };
  const logitsOf = async (wholeFrames?: number): Promise<Float32Array> => {
    const network: Network = (g) => {
      const transformer = new Transformer(g, preset.transformer, codebook, { ...sizes, wholeFrames });
      return transformer.decode(transformer.encode());
    };
    const { code } = await evaluate(network, feeds, device, weights);
    return code.subarray(0, (3 * code.length) / 4);
  };
  expectClose(await logitsOf(4), await logitsOf(), 1e-4);
});

test('a world from before the last flags paints as it would with embeddings of zeros for them', async () => {
  const { weights } = await taught(narrowed(PRESETS.quick), 2);
  const {
    shape: [rows, width],
    data,
  } = weights.tensors.get(TOKEN_BITS) as StoredTensor;
  const [start, end] = [TOKEN_FLAGS.below * width, TOKEN_FLAGS.count * width];
  const older = Float32Array.from([...data.subarray(0, start), ...data.subarray(end)]);
  weights.tensors.set(TOKEN_BITS, { shape: [older.length / width, width], data: older });
  expect(upgraded(weights).tensors.get(TOKEN_BITS)).toEqual({
    shape: [rows, width],
    data: data.slice().fill(0, start, end),
  });
});

test('token alignment is the likelihood of being in T, or not, as the truth is', async () => {
  const program = await compile(
    (g) => ({ loss: alignmentLoss(g, g.input('p', [1, 3, 3]).log()) }),
    Weights.random(1),
    device,
  );
  const { loss } = await program.run({
    p: Float32Array.of(0.5, 0.3, 0.2, 0.1, 0.1, 0.8, 0.2, 0.2, 0.6),
    'alignment.expected': Float32Array.of(1, 1, 0),
    'alignment.inside': Float32Array.of(1, 0, 1),
    'alignment.weight': Float32Array.of(1, 1, 0),
  });
  expect(loss[0]).toBeCloseTo(-Math.log(0.8 * 0.8), 4);
});

test('a run that is stopped and resumed ends with exactly the weights of an unbroken one', async () => {
  const preset = narrowed(PRESETS.quick, { dropout: 0.1, ownerMap: false });
  const folder = temporaryFolder();
  const controller = new AbortController();
  const stopAtSeven: Observer = {
    afterStep: ({ seconds }) => (seconds === 7 ? controller.abort() : undefined),
  };
  await expect(
    taught(preset, 12, workshop({ folder, signal: controller.signal }), stopAtSeven),
  ).rejects.toThrow();

  const resumedAt: number[] = [];
  const resumed = await taught(preset, 12, workshop({ folder }), {
    afterStep: ({ seconds }) => void resumedAt.push(seconds),
  });
  const unbroken = await taught(preset, 12);
  expect(resumedAt).toEqual([8, 9, 10, 11, 12]);
  expect(Buffer.compare(resumed.weights.toSafetensors('F32'), unbroken.weights.toSafetensors('F32'))).toBe(0);
});
