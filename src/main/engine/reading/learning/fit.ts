/** Finds the weights that give most chance to the right options. */
import { Random } from '../../../../shared/random';
import { chancesOf, slopeOf, sumOf, WIDTH } from '../judge/network';

export interface Example {
  story: number;
  /** The cues of each option. The last, that none is right, has no cues. */
  options: string[][];
  /** Any of these may be the right one. */
  isRight: boolean[];
}

const EPOCHS = 7;
const RATE = 0.035;
const DECAY = 0.004;
const SPREAD = 0.05;
/** This share of an example's cues is hidden at each step, so that none is relied on alone. */
const DROPOUT = 0.2;
/** A cue that fewer stories have is only a fact about them. */
const LEAST_STORIES = 6;
const PRECISION = 100;

interface Parameter {
  row: Float64Array;
  squares: Float64Array;
  isHidden: boolean;
}

function parametersOf(examples: Example[], random: Random): Map<string, Parameter> {
  const stories = new Map<string, Set<number>>();
  for (const { story, options } of examples) {
    for (const cue of options.flat()) stories.set(cue, (stories.get(cue) ?? new Set<number>()).add(story));
  }
  const cues = [...stories].filter(([, some]) => some.size >= LEAST_STORIES).map(([cue]) => cue);
  return new Map(
    cues.sort().map((cue) => {
      const row = Float64Array.from({ length: WIDTH }, () => SPREAD * random.normal());
      return [cue, { row, squares: new Float64Array(WIDTH).fill(1), isHidden: false }];
    }),
  );
}

/** One step of AdaGrad. */
function learn(all: Parameter[][], isRight: boolean[], random: Random): void {
  for (const option of all) for (const parameter of option) parameter.isHidden = random.next() < DROPOUT;
  const options = all.map((option) => option.filter(({ isHidden }) => !isHidden));
  const sums = options.map((option) => sumOf(option.map(({ row }) => row)));
  const chances = chancesOf(sums);
  const right = chances.reduce((sum, chance, index) => sum + (isRight[index] ? chance : 0), Number.MIN_VALUE);
  for (const [index, option] of options.entries()) {
    const chance = chances[index] ?? 0;
    const error = chance - (isRight[index] ? chance / right : 0);
    if (Math.abs(error) < 0.003) continue;
    const slopes = sums[index]?.map(slopeOf) ?? [];
    for (const { row, squares } of option) {
      for (let unit = 0; unit < WIDTH; unit++) {
        const weight = row[unit] ?? 0;
        const gradient = error * (slopes[unit] ?? 0) + DECAY * weight;
        const square = (squares[unit] = (squares[unit] ?? 0) + gradient * gradient);
        row[unit] = weight - (RATE * gradient) / Math.sqrt(square);
      }
    }
  }
}

export function fit(examples: Example[]): Record<string, number[]> {
  const random = new Random(1);
  const parameters = parametersOf(examples, random);
  const lessons = examples.map(({ options, isRight }) => ({
    isRight,
    options: options.map((cues) => cues.flatMap((cue) => parameters.get(cue) ?? [])),
  }));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { options, isRight } of random.shuffled(lessons)) learn(options, isRight, random);
  }
  // With none hidden, each cue counts for that much less.
  const shipped = (weight: number): number => Math.round(weight * (1 - DROPOUT) * PRECISION) / PRECISION;
  return Object.fromEntries([...parameters].map(([cue, { row }]) => [cue, [...row].map(shipped)]));
}
