import type { DeviceReport } from '../../../shared/devices';
import type { Watcher } from '../../../shared/ipc/jobs';
import { forgetMeasurements } from '../device-settings';
import type { Engine } from '../engine';
import type { CliCommand } from './command';
import { columns } from './terminal';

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

function inWords({ preference, gpus, models }: DeviceReport): string {
  return [
    `Device: ${preference}`,
    ...(gpus.length > 0 ? ['', 'GPUs'] : []),
    ...columns(gpus.map(({ name, verdict, reason }) => [name, verdict, reason])),
    '',
    'Models',
    ...columns(models.map(({ name, device, reason }) => [name, device ?? '-', reason])),
  ].join('\n');
}
