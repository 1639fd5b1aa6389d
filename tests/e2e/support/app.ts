/** Starts the real application and drives what lies outside its page: menus and native dialogs. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { MAIN_SCRIPT } from '../../../scripts/launcher/folders.js';
import { SANDBOX_SWITCHES } from '../../../scripts/launcher/system.js';
import type { Bridge } from '../../../src/shared/ipc/bridge';
import type { CallInput, CallName, CallResult } from '../../../src/shared/ipc/calls';
import { APP_COMMANDS, type Command } from '../../../src/shared/ipc/commands';
import { isOneOf } from '../../../src/shared/vocabulary';

type EditorWindow = typeof window & { panelwright: Bridge };

/** Outside Electron, its package gives the path of its program. */
export const ELECTRON = createRequire(import.meta.url)('electron') as string;

export interface LaunchOptions {
  /** Projects or stories to open. */
  files?: string[];
  env?: Record<string, string>;
  /** A command that is given the application's own to run, such as `strace`. */
  under?: string[];
}

function wrapperFor(dataFolder: string, under: string[]): string {
  const path = join(dataFolder, 'start.sh');
  const words = [...under, ELECTRON].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  mkdirSync(dataFolder, { recursive: true });
  writeFileSync(path, `#!/bin/sh\nexec ${words.join(' ')} "$@"\n`, { mode: 0o755 });
  return path;
}

export function commandFor(
  dataFolder: string,
  { files = [], env }: LaunchOptions,
): { args: string[]; env: Record<string, string> } {
  const { ELECTRON_RUN_AS_NODE, ...inherited } = process.env as Record<string, string>;
  return {
    args: [...SANDBOX_SWITCHES, MAIN_SCRIPT, ...files],
    env: { ...inherited, PANELWRIGHT_DATA: dataFolder, ...env },
  };
}

/** Sends a call as the page itself would. */
export async function call<Name extends CallName>(
  page: Page,
  name: Name,
  input?: CallInput<Name>,
): Promise<CallResult<Name>> {
  const reply = await page.evaluate((request) => (window as EditorWindow).panelwright.send(request), {
    ticket: crypto.randomUUID(),
    name,
    input: input as unknown,
  });
  if ('failure' in reply) throw new Error(reply.failure);
  return reply.value as CallResult<Name>;
}

/** A page has loaded some time before it has fetched its project and listens for commands. */
async function untilReady(page: Page): Promise<Page> {
  await page.getByRole('banner').waitFor();
  return page;
}

/** Until the main process has answered for every edit, whether or not it could write them. */
export async function untilCommitted(page: Page): Promise<void> {
  await page.locator('[aria-label=Saving][aria-busy=false]').waitFor({ state: 'attached' });
}

export class App {
  private constructor(
    readonly electron: ElectronApplication,
    /** The first window. */
    readonly page: Page,
  ) {}

  static async launch(dataFolder: string, options: LaunchOptions = {}): Promise<App> {
    const electron = await _electron.launch({
      ...commandFor(dataFolder, options),
      executablePath: options.under && wrapperFor(dataFolder, options.under),
    });
    const app = new App(electron, await electron.firstWindow());
    await app.answerMessages('Don’t Save');
    await untilReady(app.page);
    return app;
  }

  /** Chooses a command from the native menu. If it is one for the page, waits until the page has had it. */
  async menu(command: Command, page = this.page): Promise<void> {
    const listener = isOneOf(APP_COMMANDS, command)
      ? undefined
      : await page.evaluateHandle(() => ({
          heard: new Promise<void>((resolve) =>
            (window as EditorWindow).panelwright.listen((name) => name === 'command' && resolve()),
          ),
        }));
    await this.electron.evaluate(
      ({ Menu }, { id, own }) => {
        const item = Menu.getApplicationMenu()?.getMenuItemById(id);
        if (!item) throw new Error(`No menu has "${id}".`);
        item.click(undefined, own, own.webContents);
      },
      { id: command, own: await this.electron.browserWindow(page) },
    );
    await listener?.evaluate(({ heard }) => heard);
  }

  /** Gives the window that an action opens, once it is ready. */
  async windowFrom(action: () => Promise<unknown>): Promise<Page> {
    const [page] = await Promise.all([this.electron.waitForEvent('window'), action()]);
    return untilReady(page);
  }

  /** Shows what has been committed behind the page's back. */
  async reload(): Promise<void> {
    await untilCommitted(this.page);
    await this.page.reload();
    await untilReady(this.page);
  }

  /** From now on, Open and Save dialogs answer with this path; with null they are cancelled. */
  async chooseFile(path: string | null): Promise<void> {
    await this.electron.evaluate(({ dialog }, chosen) => {
      const canceled = chosen === null;
      dialog.showOpenDialog = async () => ({ canceled, filePaths: canceled ? [] : [chosen] });
      dialog.showSaveDialog = async () => ({ canceled, filePath: chosen ?? '' });
    }, path);
  }

  /** From now on, native message boxes are answered with this button, and recorded for `messages`. */
  async answerMessages(button: string): Promise<void> {
    await this.electron.evaluate(({ dialog }, label) => {
      const shown: string[] = [];
      Object.assign(globalThis, { shown });
      dialog.showMessageBox = async (...args: unknown[]) => {
        const { message, buttons = [] } = args.at(-1) as Electron.MessageBoxOptions;
        shown.push(message);
        return { response: Math.max(buttons.indexOf(label), 0), checkboxChecked: false };
      };
    }, button);
  }

  messages(): Promise<string[]> {
    return this.electron.evaluate(() => Reflect.get(globalThis, 'shown') as string[]);
  }

  /** The titles of all windows, in alphabetical order. */
  titles(): Promise<string[]> {
    return this.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .map((window) => window.getTitle())
        .sort(),
    );
  }

  /** Sets the size of the first window's page. */
  async resize(width: number, height: number): Promise<void> {
    const window = await this.electron.browserWindow(this.page);
    await window.evaluate((own, size) => own.setContentSize(size.width, size.height), { width, height });
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width);
  }

  async saveAs(path: string): Promise<void> {
    await this.chooseFile(path);
    await call(this.page, 'runCommand', 'saveAs');
  }

  async quit(): Promise<void> {
    await this.electron.close();
  }

  /** Ends all its processes at once, whatever they are in the middle of. Playwright starts them as one group. */
  async crash(): Promise<void> {
    const closed = this.electron.waitForEvent('close');
    const { pid = NaN } = this.electron.process();
    process.kill(-pid, 'SIGKILL');
    await closed;
  }
}
