import { join } from 'node:path';
import { BrowserWindow, Menu, nativeTheme, screen, type ContextMenuParams } from 'electron';
import { BUILD_FOLDER, RESOURCES_FOLDER } from './folders';
import { checkSpelling } from './spelling';

const SIZE = { width: 1440, height: 900 };

function showTextMenu(window: BrowserWindow, { dictionarySuggestions, editFlags }: ContextMenuParams): void {
  Menu.buildFromTemplate([
    ...dictionarySuggestions.map((label) => ({
      label,
      click: () => window.webContents.replaceMisspelling(label),
    })),
    { type: 'separator' },
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    { role: 'selectAll' },
  ]).popup({ window });
}

export function createWindow(): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    width: Math.min(SIZE.width, room.width),
    height: Math.min(SIZE.height, room.height),
    minWidth: 960,
    minHeight: 600,
    icon: join(RESOURCES_FOLDER, 'icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1d1b22' : '#f4f1ec',
    webPreferences: {
      preload: join(BUILD_FOLDER, 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
    },
  });
  // The title names the file, which the page does not decide.
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('context-menu', (_event, params) => {
    if (params.isEditable) showTextMenu(window, params);
  });
  checkSpelling(window.webContents);
  return window;
}
