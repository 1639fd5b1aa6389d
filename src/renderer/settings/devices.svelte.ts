import type { DevicePreference, DeviceReport } from '../../shared/devices';
import { shell } from '../shell';
import { messageOf } from '../state/notices.svelte';

/** Where the models run, as the engine last told it. */
class Devices {
  report = $state.raw<DeviceReport>();
  failure = $state<string>();
  isBusy = $state(false);
  #latest: Promise<DeviceReport> | undefined;

  async refresh(change?: Promise<unknown>): Promise<void> {
    const asked = (this.#latest = Promise.resolve(change).then(() => shell.run('devices')));
    this.isBusy = true;
    const [outcome] = await Promise.allSettled([asked]);
    if (asked !== this.#latest) return;
    this.isBusy = false;
    this.failure = outcome.status === 'rejected' ? messageOf(outcome.reason) : undefined;
    if (outcome.status === 'fulfilled') this.report = outcome.value;
  }

  choose(preference: DevicePreference): Promise<void> {
    return this.refresh(shell.call('chooseDevice', preference));
  }

  measureAgain(): Promise<void> {
    return this.refresh(shell.call('forgetMeasurements'));
  }
}

export const devices = new Devices();
