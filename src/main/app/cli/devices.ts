import type { DeviceReport } from '../../../shared/devices';
import type { Watcher } from '../../../shared/ipc/jobs';
import { forgetMeasurements } from '../device-settings';
import type { Engine } from '../engine';
import type { CliCommand } from './command';

export const devices: CliCommand = {
  usage: '',
  summary: 'Say where each model runs, and why',
  inputs: { least: 0, most: 0 },
  options: ['device', 'measure', 'json'],
  async run({ options, engine, watcher }) {
    if (options.measure) forgetMeasurements();
    const report = await engine.run('devices', undefined, watcher);
    return options.json ? JSON.stringify(report, null, 2) : inWords(report);
  },
};

/** Whoever types `--device gpu` would not want to wait for the CPU. */
export async function requireGpu(engine: Engine, watcher: Watcher): Promise<void> {
  const { gpus } = await engine.run('devices', undefined, watcher);
  if (gpus.every(({ verdict }) => verdict === 'unusable')) {
    throw new Error('there is no usable GPU. "panelwright devices" says why.');
  }
}

function table(rows: [name: string, state: string, reason: string][]): string[] {
  const widthOf = (column: 0 | 1): number => Math.max(...rows.map((row) => row[column].length));
  return rows.map(
    ([name, state, reason]) => `  ${name.padEnd(widthOf(0))}   ${state.padEnd(widthOf(1))}   ${reason}`,
  );
}

function inWords({ preference, gpus, models }: DeviceReport): string {
  return [
    `Device: ${preference}`,
    ...(gpus.length > 0 ? ['', 'GPUs'] : []),
    ...table(gpus.map(({ name, verdict, reason }) => [name, verdict, reason])),
    '',
    'Models',
    ...table(models.map(({ name, device, reason }) => [name, device ?? '-', reason])),
  ].join('\n');
}
