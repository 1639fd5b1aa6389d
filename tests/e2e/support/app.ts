/** Starts the real application and drives what lies outside its page: menus and native dialogs. */
import { createRequire } from 'node:module';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { MAIN_SCRIPT } from '../../../scripts/launcher/folders.js';
import { SANDBOX_SWITCHES } from '../../../scripts/launcher/system.js';
import type { Bridge } from '../../../src/shared/ipc/bridge';
import type { CallInput, CallName, CallResult } from '../../../src/shared/ipc/calls';
import type { Command } from '../../../src/shared/ipc/commands';

/** Outside Electron, its package gives the path of its program. */
export const ELECTRON = createRequire(import.meta.url)('electron') as string;

export interface LaunchOptions {
  /** Projects or stories to open. */
  files?: string[];
  env?: Record<string, string>;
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
  const reply = await page.evaluate(
    (request) => (window as unknown as { panelwright: Bridge }).panelwright.send(request),
    { ticket: crypto.randomUUID(), name, input: input as unknown },
  );
  if ('failure' in reply) throw new Error(reply.failure);
  return reply.value as CallResult<Name>;
}

export class App {
  private constructor(
    readonly electron: ElectronApplication,
    /** The first window. */
    readonly page: Page,
  ) {}

  static async launch(dataFolder: string, options: LaunchOptions = {}): Promise<App> {
    const electron = await _electron.launch(commandFor(dataFolder, options));
    const app = new App(electron, await electron.firstWindow());
    await app.answerMessages('Don’t Save');
    await app.page.waitForURL(/index\.html/);
    return app;
  }

  /** Chooses a command from the native menu, over the newest window. */
  async menu(command: Command): Promise<void> {
    await this.electron.evaluate(({ Menu, BrowserWindow }, id) => {
      const [newest] = BrowserWindow.getAllWindows().sort((a, b) => b.id - a.id);
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      if (!item) throw new Error(`No menu has "${id}".`);
      item.click(undefined, newest, newest?.webContents);
    }, command);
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
  }

  async quit(): Promise<void> {
    await this.electron.close();
  }

  /** Ends the main process with no chance to tidy up. */
  async crash(): Promise<void> {
    const closed = this.electron.waitForEvent('close');
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL');
    await closed;
  }
}
