import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../support/folder';

/** Runs the packaged command through a link, beside a program that prints its arguments. */
function start(args: string[], display = '') {
  const link = join(temporaryFolder(), 'link');
  const folder = `${link} target`;
  mkdirSync(folder);
  copyFileSync('scripts/packaging/panelwright.sh', join(folder, 'panelwright'));
  writeFileSync(join(folder, 'panelwright-bin'), '#!/bin/sh\nprintf "%s\\n" "$@"\n', { mode: 0o755 });
  symlinkSync(join(folder, 'panelwright'), link);
  const env = { PATH: process.env.PATH, DISPLAY: display };
  const { status, stdout, stderr } = spawnSync(link, args, { env, encoding: 'utf8' });
  const words = stdout.trimEnd().split('\n');
  const end = words.indexOf('--');
  return { status, stderr, switches: words.slice(0, end), own: words.slice(end + 1) };
}

describe.runIf(process.platform === 'linux')('the packaged command', () => {
  test('runs a command with no display, and passes its words as they are', () => {
    const args = ['draw', 'my story.txt', '--title', '* $HOME'];
    expect(start(args)).toMatchObject({
      switches: expect.arrayContaining(['--ozone-platform=headless']),
      own: args,
    });
  });

  test.each([[[]], [['My kite.panels']]])('opens a window for %j, or says that it cannot', (files) => {
    const { switches, own } = start(files, ':0');
    expect(switches).not.toContain('--ozone-platform=headless');
    expect(own).toEqual(files);
    expect(start(files)).toMatchObject({ status: 1, stderr: expect.stringContaining('no display') });
  });

  test('gives a leading --no-sandbox to Chromium', () => {
    expect(start(['--no-sandbox', 'a.panels'], ':0')).toMatchObject({
      switches: expect.arrayContaining(['--no-sandbox']),
      own: ['a.panels'],
    });
  });
});
