/** Tries an installed Panelwright from outside, as a user would: its fuses keep test drivers out. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../launcher/folders.js';

const NO_DISPLAY = { DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
const PATIENCE_MILLISECONDS = 120_000;
const TAUGHT_FRAMES = 10;

async function until(what: string, isSo: () => boolean): Promise<void> {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (!isSo()) {
    assert(Date.now() < deadline, `Waited in vain until ${what}.`);
    await sleep(1000);
  }
}

export class Trial {
  readonly env: NodeJS.ProcessEnv;
  /** What the desktop runs for a double-clicked file, once it knows of Panelwright. */
  doubleClick: string[] | undefined;

  constructor(readonly folder: string) {
    // A user's shell has none of what npm and the launcher set for a script of the checkout.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(npm_|INIT_CWD|ELECTRON_(RUN|OVERRIDE)|PANELWRIGHT_BUILD)/.test(name),
    );
    this.env = {
      ...Object.fromEntries(inherited),
      PANELWRIGHT_DATA: join(folder, 'data'),
      XDG_DATA_HOME: join(folder, 'share'),
    };
    writeFileSync(join(folder, 'package.json'), '{}');
    copyFileSync(join(ROOT, 'resources', 'examples', 'the-hat-thief.txt'), join(folder, 'story.txt'));
    mkdirSync(join(folder, 'cast'));
    copyFileSync(join(ROOT, 'resources', 'icon.png'), join(folder, 'cast', 'grandpa.png'));
  }

  run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): string {
    return execFileSync(program, args, {
      cwd: this.folder,
      env: { ...this.env, ...env },
      encoding: 'utf8',
      stdio: 'pipe',
    });
  }

  /** Between them, these use every native module, a font of each weight and the text model. */
  checkCommandLine(command: string): void {
    this.run(command, ['draw', 'story.txt', '--cast', 'cast', '-o', 'hat.panels'], NO_DISPLAY);
    this.run(command, ['draw', 'story.txt', '-o', 'hat.pdf'], NO_DISPLAY);
    assert.match(this.run('pdftotext', ['hat.pdf', '-']), /Stop,\s+thief!/);
    const fonts = this.run('pdffonts', ['hat.pdf']);
    for (const font of [/Bangers/, /ComicNeue/]) assert.match(fonts, font);
  }

  /** Teaching starts threads, which must find their code inside the installed application. */
  checkTeaching(command: string): void {
    const frames = join(this.folder, 'frames');
    mkdirSync(frames);
    for (let frame = 0; frame < TAUGHT_FRAMES; frame++) {
      copyFileSync(join(ROOT, 'resources', 'icon.png'), join(frames, `${frame}.png`));
      writeFileSync(join(frames, `${frame}.txt`), frame % 2 ? 'Ruby waves.' : 'Ruby meets Sky.');
    }
    // Teaching's own model is in no archive, so it may be downloaded.
    const { HF_ENDPOINT, PANELWRIGHT_MODELS } = process.env;
    const online = { ...NO_DISPLAY, HF_ENDPOINT, PANELWRIGHT_MODELS };
    this.run(command, ['teach', 'frames', '-o', 'world.panels', '--minutes', '0.1'], online);
    this.run(command, ['draw', 'story.txt', '-o', 'painted.pdf', '--world', 'world.panels'], NO_DISPLAY);
  }

  async checkWindow(command: string): Promise<void> {
    const options = { cwd: this.folder, env: this.env, stdio: 'ignore' } as const;
    const application = spawn(command, ['story.txt'], options);
    const ended = once(application, 'exit');
    try {
      await until('the window opens', () => this.#hasWindow('Untitled'));
      // It is the page that asks for frames to be drawn, so this shows that the page and the engine both work.
      await until('the window has drawn the story', () => this.#untitledFigures(command) > 0);
      const [opener = command, ...words] = this.doubleClick ?? [];
      execFileSync(opener, [...words, 'hat.panels'], options);
      await until('the project opens', () => this.#hasWindow('hat'));
    } finally {
      application.kill();
      await ended;
    }
  }

  #hasWindow(name: string): boolean {
    return new RegExp(`"${name} .*Panelwright"`).test(
      this.run('xwininfo', ['-root', '-tree'], { LC_ALL: 'C.UTF-8' }),
    );
  }

  #untitledFigures(command: string): number {
    const folder = join(this.folder, 'data', 'untitled');
    const file = existsSync(folder) && readdirSync(folder).find((name) => name.endsWith('.panels'));
    if (!file) return 0;
    const shown = this.run(command, ['show', join(folder, file), '--json']);
    return (JSON.parse(shown) as { frames: { figures: unknown[] }[] }).frames.flatMap(
      ({ figures }) => figures,
    ).length;
  }
}
