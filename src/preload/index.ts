import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CALL_CHANNEL, DROP_CHANNEL, EVENT_CHANNEL, type Bridge, type Events } from '../shared/ipc/bridge';

const bridge: Bridge = {
  isMac: process.platform === 'darwin',
  send: (request) => ipcRenderer.invoke(CALL_CHANNEL, request),
  admitDropped: (folder) => ipcRenderer.invoke(DROP_CHANNEL, webUtils.getPathForFile(folder as File)),
  listen(listener) {
    const relay = (_event: unknown, name: keyof Events, payload: unknown): void => listener(name, payload);
    ipcRenderer.on(EVENT_CHANNEL, relay);
    return () => void ipcRenderer.off(EVENT_CHANNEL, relay);
  },
};

contextBridge.exposeInMainWorld('panelwright', bridge);
