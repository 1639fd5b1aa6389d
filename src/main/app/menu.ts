import { Menu, type BaseWindow, type MenuItemConstructorOptions as Item } from 'electron';
import {
  acceleratorOf,
  APP_COMMANDS,
  COMMAND_NAMES,
  COMMANDS,
  MENUS,
  type Command,
  type MenuName,
} from '../../shared/ipc/commands';
import { isOneOf } from '../../shared/vocabulary';
import { showFailure } from './dialogs';
import type { Workspace } from './workspace';

const IS_MAC = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };

/** The system's own items, each list after the command or at the end of the menu that names it. */
const SYSTEM_ITEMS: Partial<Record<Command | MenuName, Item[]>> = {
  redo: [LINE, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  File: IS_MAC ? [LINE, { role: 'close' }] : [LINE, { role: 'close' }, { role: 'quit' }],
  View: [
    LINE,
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    LINE,
    { role: 'togglefullscreen' },
    { role: 'toggleDevTools', visible: Boolean(process.env.PANELWRIGHT_DEBUG) },
  ],
};

function onClick(action: (window: BaseWindow | undefined) => Promise<void>): Item['click'] {
  return (_item, window) => void action(window).catch((error: unknown) => showFailure(window, error));
}

function recentMenu(workspace: Workspace): Item {
  const projects = workspace.recent.list().map(({ name, path }) => ({
    // A single ampersand would mark the next letter as a shortcut.
    label: name.replaceAll('&', '&&'),
    toolTip: path,
    click: onClick((window) => workspace.open(path, workspace.editorOf(window))),
  }));
  return {
    label: 'Open Recent',
    enabled: projects.length > 0,
    submenu: [...projects, LINE, { label: 'Clear', click: onClick(() => workspace.recent.clear()) }],
  };
}

function itemsFor(command: Command, workspace: Workspace): Item[] {
  const { label, startsGroup } = COMMANDS[command];
  const click = onClick(async (window) => {
    const editor = workspace.editorOf(window);
    if (isOneOf(APP_COMMANDS, command)) await workspace.runCommand(command, editor);
    else editor?.send('command', command);
  });
  return [
    ...(startsGroup ? [LINE] : []),
    { id: command, label, accelerator: acceleratorOf(command, IS_MAC), click },
    ...(command === 'openProject' ? [recentMenu(workspace)] : []),
    ...(SYSTEM_ITEMS[command] ?? []),
  ];
}

export function showMenu(workspace: Workspace): void {
  const menus = MENUS.map((menu): Item => {
    const commands = COMMAND_NAMES.filter((command) => COMMANDS[command].menu === menu);
    return {
      label: `&${menu}`.replace('&Frame', 'F&rame'),
      role: menu === 'Help' ? 'help' : undefined,
      submenu: [
        ...commands.flatMap((command) => itemsFor(command, workspace)),
        ...(SYSTEM_ITEMS[menu] ?? []),
      ],
    };
  });
  const template: Item[] = IS_MAC
    ? [{ role: 'appMenu' }, ...menus.toSpliced(-1, 0, { role: 'windowMenu' })]
    : menus;
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
