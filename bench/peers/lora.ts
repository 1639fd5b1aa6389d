/** A step of teaching the writer's LoRA, beside transformers with peft. */
import { openRelease } from '../../src/main/engine/pretrained/causal';
import { defaultModelsFolder } from '../../src/main/engine/pretrained/download';
import { SMOLLM } from '../../src/main/engine/pretrained/smollm';
import { LESSON_TOKENS } from '../../src/main/engine/storygen/lessons';
import { teachLora } from '../../src/main/engine/storygen/lora';
import { Weights } from '../../src/main/engine/tensor';
import { expectSame, report, secondsNow, settle, type Round, type Setting } from './compare';
import { peerFolderOf, withPeer } from './peer';
import { shared } from './tensors';
import { prose } from './writing';

const LEARNING_RATE = 1e-4;
/** The first step makes the LoRA that both go on from, and the second warms the peer. */
const UNTIMED_STEPS = 2;
/** Our frozen matrices are rounded to bytes. */
const LOSS_TOLERANCE = 0.05;

export async function lora(setting: Setting): Promise<void> {
  const { weights, vocabulary } = await openRelease(SMOLLM, defaultModelsFolder());
  const tokens = vocabulary.encode(prose()).slice(0, LESSON_TOKENS);
  const lesson = { opening: [], exercises: [{ prompt: tokens.slice(0, 1), answer: tokens.slice(1) }] };
  const folder = await peerFolderOf(setting, SMOLLM);
  const rounds: Round[] = [];

  await withPeer(setting, 'lora', async (ask) => {
    let start = NaN;
    await teachLora(new Weights(weights.tensors, {}, 1), setting.device, {
      lessons: Array.from({ length: UNTIMED_STEPS + setting.rounds }, () => lesson),
      learningRate: LEARNING_RATE,
      async onStep(step, loss, snapshot) {
        const ours = secondsNow(setting) - start;
        if (step === 1) {
          const adapter = await shared(setting, 'lora', await snapshot());
          await ask('load', { folder, adapter, rate: LEARNING_RATE });
        } else {
          const { result, seconds } = await ask<number>('step', { tokens });
          if (step === UNTIMED_STEPS) expectSame('The loss', loss, result, LOSS_TOLERANCE);
          else rounds.push({ ours, peer: seconds });
        }
        await settle();
        start = secondsNow(setting);
      },
    });
  });
  report({ work: `a LoRA step, ${LESSON_TOKENS} tokens`, target: 2 }, rounds);
}
