/** Timing two programs in turn, and printing how they compare. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Device } from '../../src/main/engine/tensor';

/** Processor time on one thread still means something on a busy computer. */
export const CLOCKS = ['wall', 'processor'] as const;

export interface Setting {
  device: Device & { threads: number };
  rounds: number;
  clock: (typeof CLOCKS)[number];
  /** For files that both sides read. */
  folder: string;
}

export interface Row {
  work: string;
  /** How many times faster ours should be. */
  target: number;
  /** The tokens in a round, where the row is about tokens a second. */
  tokens?: number;
}

/** The seconds that each side took in one round. */
export interface Round {
  ours: number;
  peer: number;
}

/** PyTorch's threads spin for a fifth of a second after their work, and would slow whoever came next. */
const SETTLING_MILLISECONDS = 250;

export const settle = (): Promise<void> => sleep(SETTLING_MILLISECONDS);

export function secondsNow({ clock }: Setting): number {
  const { user, system } = process.cpuUsage();
  return clock === 'wall' ? performance.now() / 1e3 : (user + system) / 1e6;
}

export async function timed(setting: Setting, work: () => Promise<unknown>): Promise<number> {
  const start = secondsNow(setting);
  await work();
  return secondsNow(setting) - start;
}

/** Each side gives its seconds for a round. Round 0 warms both up, and does not count. */
export async function inTurns(
  rounds: number,
  sides: Record<keyof Round, (round: number) => Promise<number>>,
): Promise<Round[]> {
  const taken: Round[] = [];
  for (let round = 0; round <= rounds; round++) {
    taken.push({ ours: await sides.ours(round), peer: await sides.peer(round) });
    await settle();
  }
  return taken.slice(1);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

export function spread(values: readonly number[], show: (value: number) => string): string {
  return `${show(median(values))} (${show(Math.min(...values))} to ${show(Math.max(...values))})`;
}

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function report({ work, target, tokens }: Row, rounds: readonly Round[]): void {
  const show = (side: keyof Round): string => {
    const seconds = median(rounds.map((round) => round[side]));
    if (tokens) return `${(tokens / seconds).toFixed(0)} tokens/s`;
    return seconds < 1 ? `${(seconds * 1e3).toFixed(0)} ms` : `${seconds.toFixed(1)} s`;
  };
  const ratios = rounds.map(({ ours, peer }) => peer / ours);
  printRow(
    work,
    show('ours'),
    show('peer'),
    spread(ratios, (ratio) => `${ratio.toFixed(2)}×`),
    `${target}×`,
  );
}

/** A peer that gives another answer is not doing the same work. */
export function expectSame(what: string, ours: number, peers: number, tolerance: number): void {
  if (Math.abs(ours / peers - 1) <= tolerance) return;
  throw new Error(`${what} is ${ours} here and ${peers} in the peer, so the two networks differ.`);
}
