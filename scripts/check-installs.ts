/**
 * Installs Panelwright outside the checkout in each way that docs/install.md gives, and tries it. Linux only.
 * Arguments choose among the ways: archive, tarball, git.
 */
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { ROOT } from './launcher/folders.js';
import { exitWith, say } from './launcher/run.js';
import { ARCHIVE, ARCHIVE_NAME } from './packaging/archive';
import { FUSES } from './packaging/config';
import { Trial } from './packaging/trial';

/** Nothing listens here, so any download fails. */
const NO_HUB = 'http://127.0.0.1:1';
const NO_CUDA = { ONNXRUNTIME_NODE_INSTALL: 'skip' };

async function checkFuses(program: string): Promise<void> {
  const wire: Record<string, unknown> = await getCurrentFuseWire(program);
  for (const [fuse, isOn] of Object.entries(FUSES)) {
    assert.equal(
      wire[fuse],
      (isOn ? '1' : '0').charCodeAt(0),
      `The fuse ${FuseV1Options[Number(fuse)]} is wrong.`,
    );
  }
}

/** Each gives the command that it has installed. */
const WAYS: Record<string, (trial: Trial) => Promise<string>> = {
  async archive(trial) {
    trial.run('npm', ['run', '--prefix', ROOT, 'package']);
    trial.run('tar', ['-xzf', ARCHIVE]);
    const folder = join(trial.folder, ARCHIVE_NAME);
    await checkFuses(join(folder, 'panelwright-bin'));
    Object.assign(trial.env, { HF_ENDPOINT: NO_HUB, PANELWRIGHT_MODELS: join(trial.folder, 'models') });
    trial.run(join(folder, 'add-to-desktop.sh'), []);
    trial.doubleClick = ['gio', 'open'];
    return join(folder, 'panelwright');
  },
  async tarball(trial) {
    trial.run('npm', ['run', '--prefix', ROOT, 'build']);
    const tarball = trial.run('npm', ['pack', '--silent', ROOT, '--ignore-scripts']).trim();
    trial.run('npm', ['install', '--global', '--prefix', trial.folder, `./${tarball}`], NO_CUDA);
    return join(trial.folder, 'bin', 'panelwright');
  },
  async git(trial) {
    trial.run('npm', ['install', `git+${pathToFileURL(resolve(ROOT)).href}`], NO_CUDA);
    return join(trial.folder, 'node_modules', '.bin', 'panelwright');
  },
};

await exitWith(async () => {
  const asked = process.argv.slice(2);
  for (const name of asked.length > 0 ? asked : Object.keys(WAYS)) {
    const install = WAYS[name];
    if (!install) throw new Error(`The ways to install are ${Object.keys(WAYS).join(', ')}.`);
    const scratch = mkdtempSync(join(tmpdir(), 'panelwright é '));
    try {
      say(`${name}: installing…`);
      const trial = new Trial(scratch);
      const command = await install(trial);
      trial.checkCommandLine(command);
      trial.checkTeaching(command);
      await trial.checkWindow(command);
      say(
        `${name}: draws a PDF, teaches a world, opens its window, and opens a project from a second start.`,
      );
    } finally {
      rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
  }
  return 0;
});
