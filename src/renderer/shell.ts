import type { Bridge } from '../shared/ipc/bridge';
import { Client } from '../shared/ipc/client';

declare global {
  interface Window {
    panelwright: Bridge;
  }
}

/** The main process: the project's file, dialogs and the engine. */
export const shell = new Client(window.panelwright);
