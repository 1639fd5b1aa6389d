import { beforeAll, describe, expect, it } from 'vitest';
import { CPU, Trainer, Weights } from '../../../src/main/engine/tensor';
import { EMPTY, HIDDEN } from '../../../src/main/engine/vpcsv/codebook';
import { Model } from '../../../src/main/engine/vpcsv/model';
import { sample } from '../../../src/main/engine/vpcsv/sampler';
import { OPTIMISER, teach } from '../../../src/main/engine/vpcsv/training';
import { Random } from '../../../src/shared/random';
import { CONFIG, MOODS, TOY, toyCourse, toyFrame, toyNames } from './toy-world';

async function taught(steps, device) {
  const card = JSON.stringify({ config: CONFIG, withheld: {} });
  const trainer = new Trainer(new Weights(new Map(), { card }, 1), device, OPTIMISER);
  const losses = [];
  for await (const report of teach(trainer, await toyCourse(steps))) losses.push(report.losses.loss);
  const weights = await trainer.weights();
  await trainer.dispose();
  return { losses, model: new Model(TOY, weights, await toyNames(), device) };
}

describe('a taught transformer', () => {
  let model;
  beforeAll(async () => {
    ({ model } = await taught(200, CPU));
  });

  async function decoded(frame, rules = () => true) {
    await sample(model, [toyFrame('calm'), frame], { rules, random: new Random(1), firstTake: true });
    return frame.tokens.map((token) => token.values);
  }

  it.each(MOODS)('plans and completes "%s"', async (word) => {
    const mood = MOODS.indexOf(word);
    expect(await decoded(toyFrame(word, { hidden: true }))).toEqual([
      { which: 1, mood, friend: 1 },
      { pattern: mood },
    ]);
  });

  it('decodes nothing more of an empty token', async () => {
    const [cat] = await decoded(toyFrame('gone', { hidden: true }));
    expect(cat).toEqual({ which: EMPTY, mood: HIDDEN, friend: HIDDEN });
  });

  it('keeps a pinned field against the text', async () => {
    const frame = toyFrame('glad', { hidden: true });
    frame.tokens[0].values.mood = 2;
    expect((await decoded(frame))[0].mood).toBe(2);
  });

  it('takes only values that the rules allow', async () => {
    const rules = (_frame, _token, field, value) => field.name !== 'mood' || value !== 1;
    expect([0, 2]).toContain((await decoded(toyFrame('glad', { hidden: true }), rules))[0].mood);
  });

  it('lets no frame see a later one', async () => {
    const firstMoods = async (next) => {
      const { predict } = await model.read([toyFrame('glad', { hidden: true }), toyFrame(next)]);
      return [...(await predict()).mood.subarray(0, MOODS.length)].map((logit) => logit.toFixed(4));
    };
    expect(await firstMoods('calm')).toEqual(await firstMoods('cross'));
  });
});
